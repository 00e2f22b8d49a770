#include "core/neural/operations.h"
#include "core/neural/tokens.h"

namespace wb::neural {
namespace {

/// Liu et al. 2024: an encoder whose tokens are the channels, each embedded from its whole window and
/// projected to the leads. A load is spread over several channels, so its head is a weighted sum of the
/// projections.
class InvertedTransformer : public Network {
public:
    explicit InvertedTransformer(const Blueprint& plan)
        : channels_(plan.shape.channels), dropout_(plan.settings.dropout),
          embedding_(plan.parameters, "embedding", plan.shape.steps, plan.settings.tokenWidth),
          projection_(plan.parameters, "projection", plan.settings.tokenWidth, plan.shape.leads),
          heads_(plan.parameters, "heads", channels_, plan.shape.tasks) {
        for (int layer = 0; layer < plan.settings.encoderLayers; ++layer) {
            encoder_.emplace_back(TransformerLayer(plan, "encoder" + std::to_string(layer), Side::Encoder,
                                                   scaledDotProduct(Sight::All), Activation::Gelu));
        }
    }

    Tensor forward(const Tensor& windows, Pass& pass) const override {
        const Tensor embedded = dropped(embedding_(windows.permute({1, 2, 0})), pass.nextMask(dropout_));
        return byTask(heads_(projection_(throughAll(encoder_, embedded, pass)).transpose(1, 2)));
    }

    Index tokens() const override { return channels_; }

private:
    Index channels_;
    double dropout_;
    Dense embedding_;
    Dense projection_;
    Dense heads_;
    std::vector<Stage> encoder_;
};

} // namespace

std::unique_ptr<Network> invertedTransformer(const Blueprint& plan) {
    return std::make_unique<InvertedTransformer>(plan);
}

} // namespace wb::neural
