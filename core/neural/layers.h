#pragma once

#include "core/neural/kernels.h"
#include "core/neural/parameters.h"

#include <functional>
#include <optional>

// Layers hold weights and nothing else, so several threads can run one at once.
// Sequences are [step][sample][channel].

namespace wb::neural {

/// One run of a network. Only a training pass drops values, and the same seed drops the same ones.
class Pass {
public:
    static Pass prediction() { return {}; }
    static Pass training(std::uint64_t seed);
    /// A prediction that leaves the weights of the first attention layer in `attention`.
    static Pass watching(Tensor& attention);

    /// A seed for one random choice; always 0 in prediction.
    std::uint64_t nextSeed() { return keys_ ? (*keys_)() : 0; }
    DropoutMask nextMask(double rate);

    bool wantsAttention() const { return attention_ != nullptr && !attention_->defined(); }
    /// Returns `weights`, which are [sample and head][query][key].
    Tensor noteAttention(Tensor weights);

private:
    std::optional<std::mt19937_64> keys_;
    Tensor* attention_ = nullptr;
};

/// A layer with its weights bound.
using Stage = std::function<Tensor(const Tensor&, Pass&)>;

Tensor throughAll(const std::vector<Stage>& stages, Tensor values, Pass& pass);

/// On a sequence, this is a 1x1 convolution.
class Dense {
public:
    Dense(Parameters& parameters, const std::string& name, Index inputs, Index outputs);
    Tensor operator()(const Tensor& input) const;

private:
    Tensor weights_;
    Tensor bias_;
};

struct ConvolutionShape {
    Index inputs = 0;
    Index outputs = 0;
    Index kernel = 0;
    Index dilation = 0;
};

/// A dilated causal convolution with weight norm, ReLU and dropout.
class CausalConvolution {
public:
    CausalConvolution(Parameters& parameters, const std::string& name, const ConvolutionShape& shape,
                      double dropout);
    Tensor operator()(const Tensor& sequence, Pass& pass) const;

private:
    Tensor direction_;
    Tensor lengths_;
    Tensor bias_;
    Index dilation_;
    double dropout_;
};

/// Two causal convolutions, plus a 1x1 convolution of the block's input.
class ResidualBlock {
public:
    ResidualBlock(Parameters& parameters, const std::string& name, const ConvolutionShape& shape,
                  double dropout);
    Tensor operator()(const Tensor& sequence, Pass& pass) const;

private:
    CausalConvolution first_;
    CausalConvolution second_;
    Dense shortcut_;
};

enum class Directions { Forward = 1, Both = 2 };

/// Its value is the number of gates.
enum class Cell { Gru = 3, Lstm = 4 };

/// Gives `units` channels for each direction.
class Recurrent {
public:
    Recurrent(Parameters& parameters, const std::string& name, Cell cell, Index inputs, Index units,
              Directions directions);
    Tensor operator()(const Tensor& sequence) const;

private:
    Tensor inputWeights_;
    Tensor hiddenWeights_;
    Tensor bias_;
};

/// Temporal pattern attention (Shih, Sun and Lee 2019). Sums a sequence up as [sample][width].
class PatternAttention {
public:
    PatternAttention(Parameters& parameters, const std::string& name, Index steps, Index width,
                     Index filters);
    Tensor operator()(const Tensor& sequence) const;
    /// [sample][1][width]: the weight that `operator()` gives to each unit.
    Tensor weights(const Tensor& sequence) const;

private:
    Tensor queriesOf(const Tensor& last) const;

    Tensor filters_;
    Tensor scoreWeights_;
    Tensor stateWeights_;
    Tensor contextWeights_;
};

/// Two graph convolutions (Kipf and Welling 2017) at each step, with the channels as nodes and learned edges.
/// Gives `features` channels for each node.
class GraphConvolutions {
public:
    GraphConvolutions(Parameters& parameters, const std::string& name, Index nodes, Index features);
    Tensor operator()(const Tensor& sequence) const;

private:
    Tensor edges_;
    Tensor firstWeights_;
    Tensor firstBias_;
    Dense second_;
};

} // namespace wb::neural
