#pragma once

#include "core/neural/attention.h"

// The parts that the Transformers share. Tokens are [sample][token][channel].

namespace wb::neural {

class LayerNorm {
public:
    LayerNorm(const Blueprint& plan, const std::string& name);
    Tensor operator()(const Tensor& tokens) const;

private:
    Tensor gain_;
    Tensor bias_;
};

/// Two dense layers on each token.
class FeedForward {
public:
    FeedForward(const Blueprint& plan, const std::string& name, Activation activation);
    Tensor operator()(const Tensor& tokens) const;

private:
    Dense first_;
    Dense second_;
    Activation activation_;
};

/// Each token beside the one before and the one after, wrapping round. A dense layer on this is a circular
/// convolution of kernel 3.
Tensor withNeighbours(const Tensor& tokens);

/// Adds sines and cosines of the position.
Tensor withPositions(const Tensor& tokens);

/// What a decoder starts from: the later half of the window, then zeros for each lead.
Tensor decoderStart(const Tensor& tokens, Index leads);

/// The most tokens in an encoder or a decoder.
Index mostTokens(const SampleShape& shape);

/// From one token per lead, with a channel per task, to [sample][tasks * leads].
inline Tensor byTask(const Tensor& tokens) {
    return tokens.transpose(1, 2).flatten(1);
}

enum class Side { Encoder, Decoder };

/// Self-attention, in a decoder attention to the encoder's tokens, and a feed-forward network. Each is
/// dropped out, added to its input and normalised.
class TransformerLayer {
public:
    TransformerLayer(const Blueprint& plan, const std::string& name, Side side, AttentionRule selfRule,
                     Activation activation);
    Tensor operator()(const Tensor& input, Pass& pass, const Tensor& encoded = {}) const;

private:
    Attention self_;
    LayerNorm selfNorm_;
    FeedForward feedForward_;
    LayerNorm feedForwardNorm_;
    std::optional<Attention> cross_;
    std::optional<LayerNorm> crossNorm_;
    double dropout_;
};

/// What sets Transformer and Informer apart.
struct EncoderDecoderDesign {
    std::function<Stage(const std::string& name)> embedding;
    std::function<AttentionRule(Sight)> selfAttention;
    Activation activation;
    std::function<Stage(const std::string& name)> betweenEncoderLayers; ///< May be empty.
};

/// Its decoder gives all leads in one pass.
std::unique_ptr<Network> encoderDecoder(const Blueprint& plan, const EncoderDecoderDesign& design);

} // namespace wb::neural
