#include "core/neural/attention.h"
#include "core/neural/operations.h"

namespace wb::neural {
namespace {

/// A front end, recurrent layers, a summary of the sequence, and the tasks' dense heads side by side.
class ComposedNetwork : public Network {
public:
    ComposedNetwork(const Blueprint& plan, Composition composition) : width_(plan.shape.channels) {
        if (composition.front == Composition::Front::Tcn) {
            addResidualBlocks(plan);
        } else if (composition.front == Composition::Front::Cnn) {
            addConvolutionsAndPooling(plan);
        } else if (composition.front == Composition::Front::Graph) {
            add(GraphConvolutions(plan.parameters, "graph", width_, plan.settings.graphFeatures));
            width_ *= plan.settings.graphFeatures;
        }
        if (composition.memory != Composition::Memory::None) {
            addRecurrentLayers(plan, composition.memory);
        }
        addSummary(plan, composition.summary);
        add(Dense(plan.parameters, "heads", width_, plan.shape.outputSize()));
    }

    Tensor forward(const Tensor& windows, Pass& pass) const override {
        return throughAll(stages_, windows, pass);
    }

private:
    void add(const auto& layer) {
        stages_.emplace_back([layer](const Tensor& input, Pass&) { return layer(input); });
    }

    void addResidualBlocks(const Blueprint& plan) {
        const NetworkSettings& settings = plan.settings;
        require(settings.kernels.size() == settings.dilations.size(), "each kernel needs one dilation");
        for (std::size_t block = 0; block < settings.kernels.size(); ++block) {
            const ConvolutionShape shape{width_, settings.convolutionChannels, settings.kernels[block],
                                         settings.dilations[block]};
            stages_.emplace_back(
                ResidualBlock(plan.parameters, "block" + std::to_string(block), shape, settings.dropout));
            width_ = shape.outputs;
        }
    }

    void addConvolutionsAndPooling(const Blueprint& plan) {
        const Index outputs = plan.settings.convolutionChannels;
        for (const Index kernel : plan.settings.cnnKernels) {
            const std::string name = "convolution" + std::to_string(stages_.size());
            const Tensor weights =
                plan.parameters.declare(name + ".weights", {kernel, width_, outputs}, kernel * width_);
            const Tensor bias = plan.parameters.declare(name + ".bias", {outputs}, kernel * width_);
            stages_.emplace_back(
                [weights, bias, rate = plan.settings.dropout](const Tensor& input, Pass& pass) {
                    return causalConvolution(input, weights, bias, 1, pass.nextMask(rate));
                });
            width_ = outputs;
        }
        add([](const Tensor& sequence) { // An odd window loses its oldest step.
            return largestAlongRows(sequence.slice(0, sequence.size(0) % 2).transpose(0, 1), 2)
                .transpose(0, 1);
        });
    }

    void addRecurrentLayers(const Blueprint& plan, Composition::Memory memory) {
        const Cell cell = memory == Composition::Memory::BiGru ? Cell::Gru : Cell::Lstm;
        const Directions directions =
            memory == Composition::Memory::Lstm ? Directions::Forward : Directions::Both;
        int layer = 0;
        for (const Index units : plan.settings.lstmUnits) {
            const std::string name = (cell == Cell::Gru ? "gru" : "lstm") + std::to_string(layer++);
            add(Recurrent(plan.parameters, name, cell, width_, units, directions));
            width_ = static_cast<Index>(directions) * units;
            backwardWidth_ = width_ - units;
        }
    }

    void addSummary(const Blueprint& plan, Composition::Summary summary) {
        if (summary == Composition::Summary::PatternAttention) {
            const PatternAttention attention(plan.parameters, "attention", plan.shape.steps, width_,
                                             plan.settings.attentionFilters);
            stages_.emplace_back([attention](const Tensor& sequence, Pass& pass) {
                if (pass.wantsAttention()) {
                    pass.noteAttention(attention.weights(sequence));
                }
                return attention(sequence);
            });
        } else if (summary == Composition::Summary::SelfAttention) {
            // The heads read the last step, so only its query is formed.
            const Attention attention(plan.parameters, "attention", width_, plan.settings.attentionHeads,
                                      scaledDotProduct(Sight::All));
            stages_.emplace_back([attention](const Tensor& sequence, Pass& pass) {
                const Tensor tokens = sequence.transpose(0, 1).contiguous();
                return attention(tokens.slice(1, -1), tokens, pass).squeeze(1);
            });
        } else { // The backward direction ends at the first step.
            add([split = width_ - backwardWidth_](const Tensor& sequence) {
                return at::cat({sequence[-1].slice(1, 0, split), sequence[0].slice(1, split)}, 1);
            });
        }
    }

    std::vector<Stage> stages_;
    Index width_;
    Index backwardWidth_ = 0;
};

} // namespace

std::unique_ptr<Network> composedNetwork(const Blueprint& plan, Composition composition) {
    return std::make_unique<ComposedNetwork>(plan, composition);
}

} // namespace wb::neural
