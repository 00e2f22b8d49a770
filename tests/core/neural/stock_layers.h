#pragma once

#include "core/learners/network_engine.h"
#include "core/neural/tensor.h"

#include <map>

// The same networks from LibTorch's stock operations, in double precision, written the way the papers give
// them. Sequences are [step][sample][channel].

namespace wb::test {

class StockLayers {
public:
    explicit StockLayers(const ModelState& state) {
        for (const NamedArray& array : state) {
            tensors.push_back(at::tensor(array.values).view(array.shape).to(at::kDouble).requires_grad_());
            named_[array.name] = tensors.back();
        }
    }

    at::Tensor dense(const std::string& name, const at::Tensor& input) const {
        return at::linear(input, weights(name, "weights").t(), weights(name, "bias"));
    }

    at::Tensor convolution(const std::string& name, const at::Tensor& sequence, Index dilation) const {
        const at::Tensor direction = weights(name, "direction").flip(0).permute({2, 1, 0}).contiguous();
        const at::Tensor kernel = at::_weight_norm(direction, weights(name, "lengths").view({-1, 1, 1}), 0);
        const at::Tensor padded =
            at::constant_pad_nd(sequence.permute({1, 2, 0}), {(kernel.size(2) - 1) * dilation, 0});
        return at::conv1d(padded, kernel, weights(name, "bias"), 1, at::IntArrayRef{0}, dilation)
            .relu()
            .permute({2, 0, 1});
    }

    at::Tensor block(const std::string& name, const at::Tensor& sequence, Index dilation) const {
        const at::Tensor shortcut =
            at::conv1d(sequence.permute({1, 2, 0}), weights(name, "shortcut.weights").t().unsqueeze(2),
                       weights(name, "shortcut.bias"));
        return convolution(name + ".second", convolution(name + ".first", sequence, dilation), dilation) +
               shortcut.permute({2, 0, 1});
    }

    at::Tensor lstm(const std::string& name, const at::Tensor& sequence) const {
        const at::Tensor bias = weights(name, "bias");
        std::vector<at::Tensor> all;
        for (Index direction = 0; direction < bias.size(0); ++direction) {
            all.insert(all.end(), {weights(name, "inputWeights")[direction].t(),
                                   weights(name, "hiddenWeights")[direction].t(), bias[direction],
                                   at::zeros_like(bias[direction])});
        }
        const at::Tensor start = at::zeros({bias.size(0), sequence.size(1), bias.size(1) / 4}, at::kDouble);
        return std::get<0>(
            at::lstm(sequence, {start, start}, all, true, 1, 0, true, bias.size(0) == 2, false));
    }

    at::Tensor patterns(const std::string& name, const at::Tensor& sequence) const {
        const at::Tensor earlier = sequence.slice(0, 0, -1).permute({1, 2, 0}); // [sample][unit][step]
        return at::linear(earlier, weights(name, "filters"));
    }

    at::Tensor attentionWeights(const std::string& name, const at::Tensor& sequence) const {
        return patterns(name, sequence)
            .matmul(sequence[-1].matmul(weights(name, "scoreWeights")).unsqueeze(2))
            .sigmoid();
    }

    at::Tensor attention(const std::string& name, const at::Tensor& sequence) const {
        const at::Tensor last = sequence[-1];
        const at::Tensor context = (attentionWeights(name, sequence) * patterns(name, sequence)).sum(1);
        return last.matmul(weights(name, "stateWeights")) + context.matmul(weights(name, "contextWeights"));
    }

    at::Tensor gru(const std::string& name, const at::Tensor& sequence) const {
        const at::Tensor bias = weights(name, "bias");
        const Index units = bias.size(1) / 4;
        std::vector<at::Tensor> all;
        for (Index direction = 0; direction < bias.size(0); ++direction) {
            const at::Tensor own = bias[direction];
            all.insert(all.end(), {weights(name, "inputWeights")[direction].t().roll(-units, 0),
                                   weights(name, "hiddenWeights")[direction].t(),
                                   own.slice(0, 0, 3 * units).roll(-units),
                                   at::constant_pad_nd(own.slice(0, 3 * units), {2 * units, 0})});
        }
        const at::Tensor start = at::zeros({bias.size(0), sequence.size(1), units}, at::kDouble);
        return std::get<0>(at::gru(sequence, start, all, true, 1, 0, true, bias.size(0) == 2, false));
    }

    static at::Tensor dotProduct(const at::Tensor& q, const at::Tensor& k, const at::Tensor& v, bool causal) {
        const at::Tensor powers = (q.matmul(k.mT()) / std::sqrt(q.size(-1))).exp();
        const at::Tensor seen = causal ? powers.tril() : powers;
        return (seen / seen.sum(-1, true)).matmul(v);
    }

    static at::Tensor fullAttention(const at::Tensor& q, const at::Tensor& k, const at::Tensor& v) {
        return dotProduct(q, k, v, false);
    }

    /// On [...][token][channel].
    at::Tensor multiHead(const std::string& name, const at::Tensor& tokens, const at::Tensor& sources,
                         Index heads, const auto& rule) const {
        std::vector<at::Tensor> results;
        for (Index head = 0; head < heads; ++head) {
            const auto part = [&](const char* role, const at::Tensor& x) {
                return dense(name + role, x).chunk(heads, -1)[head];
            };
            results.push_back(rule(part(".query", tokens), part(".key", sources), part(".value", sources)));
        }
        return dense(name + ".output", at::cat(results, -1));
    }

    at::Tensor graph(const at::Tensor& sequence) const {
        const at::Tensor edges = weights("graph", "edges");
        const at::Tensor links = (edges + edges.t()).sigmoid() + at::eye(edges.size(0), at::kDouble);
        const at::Tensor degrees = links.sum(1).pow(-0.5).diag();
        const at::Tensor adjacency = degrees.mm(links).mm(degrees);
        const at::Tensor hidden =
            at::linear(adjacency.matmul(sequence.unsqueeze(3)), weights("graph.first", "weights"),
                       weights("graph.first", "bias").flatten());
        return dense("graph.second", adjacency.matmul(hidden.relu())).flatten(2);
    }

    at::Tensor cnn(const NetworkSettings& settings, const at::Tensor& sequence) const {
        at::Tensor x = sequence.permute({1, 2, 0});
        for (std::size_t index = 0; index < settings.cnnKernels.size(); ++index) {
            const std::string name = "convolution" + std::to_string(index);
            x = at::conv1d(at::constant_pad_nd(x, {settings.cnnKernels[index] - 1, 0}),
                           weights(name, "weights").flip(0).permute({2, 1, 0}), weights(name, "bias"))
                    .relu();
        }
        return at::max_pool1d(x.flip(2), 2).flip(2).permute({2, 0, 1});
    }

    /// A recurrent or convolutional network, whose parts are read off its name.
    at::Tensor network(const NetworkSettings& settings, at::Tensor sequence) const {
        const auto has = [&](const char* part) {
            return settings.architecture.find(part) != std::string::npos;
        };
        sequence = has("gcn") ? graph(sequence) : has("cnn") ? cnn(settings, sequence) : sequence;
        for (std::size_t index = 0; has("tcn") && index < settings.kernels.size(); ++index) {
            sequence = block("block" + std::to_string(index), sequence, settings.dilations[index]);
        }
        for (std::size_t index = 0; index < settings.lstmUnits.size(); ++index) {
            const std::string number = std::to_string(index);
            sequence = has("lstm")  ? lstm("lstm" + number, sequence)
                       : has("gru") ? gru("gru" + number, sequence)
                                    : sequence;
        }
        if (has("tpa")) {
            return dense("heads", attention("attention", sequence));
        }
        if (has("attention")) {
            const at::Tensor tokens = sequence.transpose(0, 1);
            return dense(
                "heads",
                multiHead("attention", tokens, tokens, settings.attentionHeads, fullAttention).select(1, -1));
        }
        return dense("heads", has("bi")
                                  ? at::cat({sequence[-1].chunk(2, 1)[0], sequence[0].chunk(2, 1)[1]}, 1)
                                  : sequence[-1]);
    }

    at::Tensor weights(const std::string& layer, const char* part) const {
        return named_.at(layer + "." + part);
    }

    std::vector<at::Tensor> tensors; ///< In the state's order.

private:
    std::map<std::string, at::Tensor> named_;
};

} // namespace wb::test
