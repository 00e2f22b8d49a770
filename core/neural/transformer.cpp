#include "core/neural/operations.h"
#include "core/neural/tokens.h"

namespace wb::neural {
namespace {

class EncoderDecoder : public Network {
public:
    EncoderDecoder(const Blueprint& plan, const EncoderDecoderDesign& design)
        : shape_(plan.shape), dropout_(plan.settings.dropout),
          encoderEmbedding_(design.embedding("encoderEmbedding")),
          decoderEmbedding_(design.embedding("decoderEmbedding")),
          heads_(plan.parameters, "heads", plan.settings.tokenWidth, shape_.tasks) {
        for (int layer = 0; layer < plan.settings.encoderLayers; ++layer) {
            const std::string name = "encoder" + std::to_string(layer);
            if (layer > 0 && design.betweenEncoderLayers) {
                encoder_.push_back(design.betweenEncoderLayers(name + ".entry"));
            }
            encoder_.emplace_back(TransformerLayer(plan, name, Side::Encoder,
                                                   design.selfAttention(Sight::All), design.activation));
        }
        for (int layer = 0; layer < plan.settings.decoderLayers; ++layer) {
            decoder_.emplace_back(plan, "decoder" + std::to_string(layer), Side::Decoder,
                                  design.selfAttention(Sight::UpToItself), design.activation);
        }
    }

    Tensor forward(const Tensor& windows, Pass& pass) const override {
        const auto embedded = [&](const Stage& embedding, const Tensor& values) {
            return dropped(withPositions(embedding(values, pass)), pass.nextMask(dropout_));
        };
        const Tensor steps = windows.transpose(0, 1);
        const Tensor encoded = throughAll(encoder_, embedded(encoderEmbedding_, steps), pass);
        Tensor decoded = embedded(decoderEmbedding_, decoderStart(steps, shape_.leads));
        for (const TransformerLayer& layer : decoder_) {
            decoded = layer(decoded, pass, encoded);
        }
        return byTask(heads_(decoded.slice(1, -shape_.leads)));
    }

    Index tokens() const override { return mostTokens(shape_); }

private:
    SampleShape shape_;
    double dropout_;
    Stage encoderEmbedding_;
    Stage decoderEmbedding_;
    Dense heads_;
    std::vector<Stage> encoder_;
    std::vector<TransformerLayer> decoder_;
};

} // namespace

std::unique_ptr<Network> encoderDecoder(const Blueprint& plan, const EncoderDecoderDesign& design) {
    return std::make_unique<EncoderDecoder>(plan, design);
}

/// Vaswani et al. 2017, with a step as a token.
std::unique_ptr<Network> transformer(const Blueprint& plan) {
    const auto embedding = [&](const std::string& name) -> Stage {
        const Dense dense(plan.parameters, name, plan.shape.channels, plan.settings.tokenWidth);
        return [dense](const Tensor& steps, Pass&) { return dense(steps); };
    };
    return encoderDecoder(plan, {embedding, scaledDotProduct, Activation::Relu});
}

} // namespace wb::neural
