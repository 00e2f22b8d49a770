#pragma once

#include "core/learners/network_engine.h"
#include "core/neural/tensor.h"

#include <map>

// The same network from LibTorch's stock operations, in double precision, written the way the papers give
// it. Sequences are [step][sample][channel].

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

    at::Tensor attention(const std::string& name, const at::Tensor& sequence) const {
        const at::Tensor last = sequence[-1];
        const at::Tensor earlier = sequence.slice(0, 0, -1).permute({1, 2, 0}); // [sample][unit][step]
        const at::Tensor patterns = at::linear(earlier, weights(name, "filters"));
        const at::Tensor scores = patterns.matmul(last.matmul(weights(name, "scoreWeights")).unsqueeze(2));
        const at::Tensor context = (scores.sigmoid() * patterns).sum(1);
        return last.matmul(weights(name, "stateWeights")) + context.matmul(weights(name, "contextWeights"));
    }

    at::Tensor network(const NetworkSettings& settings, at::Tensor sequence) const {
        for (std::size_t index = 0; index < settings.kernels.size(); ++index) {
            sequence = block("block" + std::to_string(index), sequence, settings.dilations[index]);
        }
        for (std::size_t index = 0; index < settings.lstmUnits.size(); ++index) {
            sequence = lstm("lstm" + std::to_string(index), sequence);
        }
        return dense("heads", attention("attention", sequence));
    }

    std::vector<at::Tensor> tensors; ///< In the state's order.

private:
    at::Tensor weights(const std::string& layer, const char* part) const {
        return named_.at(layer + "." + part);
    }

    std::map<std::string, at::Tensor> named_;
};

} // namespace wb::test
