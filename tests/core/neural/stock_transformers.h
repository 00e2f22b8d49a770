#pragma once

#include "core/base/random.h"
#include "tests/core/neural/stock_layers.h"

// The four Transformers, restated from their papers with stock operations: Fourier transforms, rolls, padded
// convolutions, and one sample at a time. Tokens are [token][channel].

namespace wb::test {

class StockTransformers {
public:
    StockTransformers(const StockLayers& stock, NetworkSettings settings, Index leads)
        : stock_(stock), settings_(std::move(settings)), leads_(leads) {}

    at::Tensor operator()(const at::Tensor& windows) const {
        std::vector<at::Tensor> outputs;
        for (const at::Tensor& window : windows.unbind(1)) {
            const at::Tensor byLead = is("autoformer")     ? autoformer(window)
                                      : is("itransformer") ? inverted(window)
                                                           : encoderDecoder(window);
            outputs.push_back(byLead.slice(0, -leads_).t().flatten());
        }
        return at::stack(outputs);
    }

private:
    bool is(const char* architecture) const { return settings_.architecture == architecture; }

    at::Tensor norm(const std::string& name, const at::Tensor& x) const {
        const at::Tensor centred = x - x.mean(1, true);
        return centred / (centred.square().mean(1, true) + 1e-5).sqrt() * stock_.weights(name, "gain") +
               stock_.weights(name, "bias");
    }

    at::Tensor feedForward(const std::string& layer, const at::Tensor& x) const {
        const at::Tensor hidden = stock_.dense(layer + ".feedForward.first", x);
        return stock_.dense(layer + ".feedForward.second",
                            is("transformer") ? hidden.relu() : at::gelu(hidden));
    }

    at::Tensor circularConvolution(const std::string& name, const at::Tensor& x) const {
        const at::Tensor kernel = stock_.weights(name, "weights").view({3, x.size(1), -1}).permute({2, 1, 0});
        return at::conv1d(at::cat({x.slice(0, -1), x, x.slice(0, 0, 1)}).t(), kernel,
                          stock_.weights(name, "bias"))
            .t();
    }

    at::Tensor embedded(const std::string& name, const at::Tensor& x) const {
        const Index width = settings_.tokenWidth;
        std::vector<double> positions;
        for (Index at = 0; at < x.size(0) * width; ++at) {
            const Index step = at / width;
            const Index even = at % width - at % width % 2;
            const double angle = static_cast<double>(step) /
                                 std::pow(1e4, static_cast<double>(even) / static_cast<double>(width));
            positions.push_back(at % width == even ? std::sin(angle) : std::cos(angle));
        }
        return (is("informer") ? circularConvolution(name, x) : stock_.dense(name, x)) +
               at::tensor(positions).view({-1, width});
    }

    at::Tensor probSparse(const at::Tensor& q, const at::Tensor& k, const at::Tensor& v, bool causal) const {
        const Index count = q.size(0);
        const Index kept = std::clamp<Index>(
            settings_.attentionFactor * static_cast<Index>(std::ceil(std::log(count))), 1, count);
        std::vector<std::int64_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        Random(0).shuffle(order);
        const at::Tensor scores = q.mm(k.index_select(0, at::tensor(order).slice(0, 0, kept)).t());
        const at::Tensor sparsity = scores.amax(1) - scores.mean(1);
        const at::Tensor active = sparsity.argsort(0, true).argsort() < kept;
        return at::where(active.unsqueeze(1), StockLayers::dotProduct(q, k, v, causal),
                         causal ? v.cumsum(0) : v.mean(0));
    }

    at::Tensor autoCorrelation(const at::Tensor& q, const at::Tensor& k, const at::Tensor& v) const {
        const Index count = q.size(0);
        const auto resized = [&](const at::Tensor& x) {
            return at::cat({at::zeros_like(q), x}).slice(0, -count);
        };
        const at::Tensor spectrum = at::fft_rfft(q, count, 0) * at::fft_rfft(resized(k), count, 0).conj();
        const Index kept =
            std::clamp<Index>(static_cast<Index>(settings_.attentionFactor * std::log(count)), 1, count);
        const auto [largest, delays] = at::fft_irfft(spectrum, count, 0).mean(1).topk(kept);
        at::Tensor sum = at::zeros_like(q);
        for (Index rank = 0; rank < kept; ++rank) {
            sum = sum + largest.softmax(0)[rank] * resized(v).roll(-delays[rank].item<std::int64_t>(), 0);
        }
        return sum;
    }

    at::Tensor layer(const std::string& name, at::Tensor x, const at::Tensor& encoded = {}) const {
        const bool causal = encoded.defined();
        const auto self = [&](const at::Tensor& q, const at::Tensor& k, const at::Tensor& v) {
            return is("informer") ? probSparse(q, k, v, causal) : StockLayers::dotProduct(q, k, v, causal);
        };
        x = norm(name + ".selfNorm",
                 x + stock_.multiHead(name + ".self", x, x, settings_.attentionHeads, self));
        if (encoded.defined()) {
            x = norm(name + ".crossNorm",
                     x + stock_.multiHead(name + ".cross", x, encoded, settings_.attentionHeads,
                                          StockLayers::fullAttention));
        }
        return norm(name + ".feedForwardNorm", x + feedForward(name, x));
    }

    at::Tensor encoder(at::Tensor x) const {
        for (int index = 0; index < settings_.encoderLayers; ++index) {
            const std::string name = "encoder" + std::to_string(index);
            if (index > 0 && is("informer")) {
                x = at::max_pool1d(at::elu(circularConvolution(name + ".entry", x)).t(), 3, 2, 1).t();
            }
            x = layer(name, x);
        }
        return x;
    }

    at::Tensor startTokens(const at::Tensor& x) const {
        return at::cat({x.slice(0, x.size(0) / 2), at::zeros({leads_, x.size(1)}, at::kDouble)});
    }

    at::Tensor encoderDecoder(const at::Tensor& window) const {
        const at::Tensor encoded = encoder(embedded("encoderEmbedding", window));
        at::Tensor x = embedded("decoderEmbedding", startTokens(window));
        for (int index = 0; index < settings_.decoderLayers; ++index) {
            x = layer("decoder" + std::to_string(index), x, encoded);
        }
        return stock_.dense("heads", x);
    }

    at::Tensor inverted(const at::Tensor& window) const {
        return stock_.dense("heads",
                            stock_.dense("projection", encoder(stock_.dense("embedding", window.t()))).t());
    }

    /// Leaves the seasonal part in `x`.
    at::Tensor takeTrend(at::Tensor& x) const {
        const Index span = settings_.trendSteps;
        const at::Tensor padded = at::cat({x[0].repeat({span / 2, 1}), x, x[-1].repeat({(span - 1) / 2, 1})});
        at::Tensor trend = at::avg_pool1d(padded.t(), span, 1).t();
        x = x - trend;
        return trend;
    }

    at::Tensor decomposingLayer(const std::string& name, at::Tensor& x,
                                const at::Tensor& encoded = {}) const {
        const auto rule = std::bind_front(&StockTransformers::autoCorrelation, this);
        x = x + stock_.multiHead(name + ".self", x, x, 1, rule);
        at::Tensor trend = takeTrend(x);
        if (encoded.defined()) {
            x = x + stock_.multiHead(name + ".cross", x, encoded, 1, rule);
            trend = trend + takeTrend(x);
        }
        x = x + feedForward(name, x);
        return trend + takeTrend(x);
    }

    at::Tensor autoformer(const at::Tensor& window) const {
        at::Tensor encoded = circularConvolution("encoderEmbedding", window);
        for (int index = 0; index < settings_.encoderLayers; ++index) {
            decomposingLayer("encoder" + std::to_string(index), encoded);
        }
        encoded = norm("encoderNorm", encoded);
        encoded = encoded - encoded.mean(0);
        at::Tensor x = window;
        takeTrend(x);
        x = circularConvolution("decoderEmbedding", startTokens(x));
        at::Tensor trend = stock_.dense("firstTrend", window.mean(0));
        for (int index = 0; index < settings_.decoderLayers; ++index) {
            const std::string name = "decoder" + std::to_string(index);
            trend = trend + circularConvolution(name + ".trend", decomposingLayer(name, x, encoded));
        }
        x = norm("decoderNorm", x);
        return trend + stock_.dense("heads", x - x.mean(0));
    }

    const StockLayers& stock_;
    NetworkSettings settings_;
    Index leads_;
};

} // namespace wb::test
