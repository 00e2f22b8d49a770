#include "core/neural/operations.h"
#include "core/neural/tokens.h"

namespace wb::neural {
namespace {

/// The matrix of a centred moving average over `span` of `count` steps, with the first and last repeated.
Tensor movingAverageMatrix(Index count, Index span) {
    Tensor weights = at::zeros({count, count});
    const Matrix matrix = matrixOf(weights);
    for (Index step = 0; step < count; ++step) {
        for (Index tap = 0; tap < span; ++tap) {
            matrix.row(step)[std::clamp<Index>(step + tap - span / 2, 0, count - 1)] += 1;
        }
    }
    return weights / static_cast<double>(span);
}

/// Like a Transformer layer, but each sum is decomposed where that would normalise it.
class DecomposingLayer {
public:
    DecomposingLayer(const Blueprint& plan, const std::string& name, Side side)
        : self_(correlation(plan, name + ".self")),
          feedForward_(plan, name + ".feedForward", Activation::Gelu), dropout_(plan.settings.dropout) {
        if (side == Side::Decoder) {
            cross_ = correlation(plan, name + ".cross");
        }
    }

    /// Leaves the seasonal part in `tokens`, and returns the trends that were taken out of it.
    Tensor operator()(Tensor& tokens, const Tensor& average, Pass& pass, const Tensor& encoded = {}) const {
        const auto add = [&](const Tensor& change) {
            const Tensor sum = tokens + dropped(change, pass.nextMask(dropout_));
            Tensor trend = products(average, sum);
            tokens = sum - trend;
            return trend;
        };
        Tensor trends = add(self_(tokens, tokens, pass));
        if (cross_) {
            trends = trends + add((*cross_)(tokens, encoded, pass));
        }
        return trends + add(feedForward_(tokens));
    }

private:
    /// The correlation is averaged over all channels, so more heads would change nothing.
    static Attention correlation(const Blueprint& plan, const std::string& name) {
        return {plan.parameters, name, plan.settings.tokenWidth, 1,
                autoCorrelation(plan.settings.attentionFactor)};
    }

    Attention self_;
    FeedForward feedForward_;
    std::optional<Attention> cross_;
    double dropout_;
};

/// Wu et al. 2021. The forecast is the decoder's seasonal part plus the trends that it gathers on the way.
class Autoformer : public Network {
public:
    explicit Autoformer(const Blueprint& plan)
        : shape_(plan.shape), dropout_(plan.settings.dropout),
          encoderAverage_(movingAverageMatrix(shape_.steps, plan.settings.trendSteps)),
          decoderAverage_(
              movingAverageMatrix((shape_.steps + 1) / 2 + shape_.leads, plan.settings.trendSteps)),
          encoderEmbedding_(plan.parameters, "encoderEmbedding", 3 * shape_.channels,
                            plan.settings.tokenWidth),
          decoderEmbedding_(plan.parameters, "decoderEmbedding", 3 * shape_.channels,
                            plan.settings.tokenWidth),
          encoderNorm_(plan, "encoderNorm"), decoderNorm_(plan, "decoderNorm"),
          firstTrend_(plan.parameters, "firstTrend", shape_.channels, shape_.tasks),
          heads_(plan.parameters, "heads", plan.settings.tokenWidth, shape_.tasks) {
        for (int layer = 0; layer < plan.settings.encoderLayers; ++layer) {
            encoder_.emplace_back(plan, "encoder" + std::to_string(layer), Side::Encoder);
        }
        for (int layer = 0; layer < plan.settings.decoderLayers; ++layer) {
            const std::string name = "decoder" + std::to_string(layer);
            decoder_.emplace_back(plan, name, Side::Decoder);
            trendHeads_.emplace_back(plan.parameters, name + ".trend", 3 * plan.settings.tokenWidth,
                                     shape_.tasks);
        }
    }

    Tensor forward(const Tensor& windows, Pass& pass) const override {
        const Tensor steps = windows.transpose(0, 1).contiguous();
        Tensor encoded = dropped(encoderEmbedding_(withNeighbours(steps)), pass.nextMask(dropout_));
        for (const DecomposingLayer& layer : encoder_) {
            layer(encoded, encoderAverage_, pass);
        }
        encoded = centred(encoderNorm_(encoded));

        const Tensor start = decoderStart(steps - products(encoderAverage_, steps), shape_.leads);
        Tensor seasonal = dropped(decoderEmbedding_(withNeighbours(start)), pass.nextMask(dropout_));
        Tensor trend = firstTrend_(meanOfRows(steps));
        for (std::size_t layer = 0; layer < decoder_.size(); ++layer) {
            const Tensor found = decoder_[layer](seasonal, decoderAverage_, pass, encoded);
            trend = trend + trendHeads_[layer](withNeighbours(found).slice(1, -shape_.leads));
        }
        return byTask(trend + heads_(centred(decoderNorm_(seasonal)).slice(1, -shape_.leads)));
    }

    Index tokens() const override { return mostTokens(shape_); }

private:
    static Tensor centred(const Tensor& sequence) { return sequence - meanOfRows(sequence); }

    SampleShape shape_;
    double dropout_;
    Tensor encoderAverage_;
    Tensor decoderAverage_;
    Dense encoderEmbedding_;
    Dense decoderEmbedding_;
    LayerNorm encoderNorm_;
    LayerNorm decoderNorm_;
    Dense firstTrend_;
    Dense heads_;
    std::vector<DecomposingLayer> encoder_;
    std::vector<DecomposingLayer> decoder_;
    std::vector<Dense> trendHeads_;
};

} // namespace

std::unique_ptr<Network> autoformer(const Blueprint& plan) {
    return std::make_unique<Autoformer>(plan);
}

} // namespace wb::neural
