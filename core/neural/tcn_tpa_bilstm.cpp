#include "core/neural/network.h"

namespace wb::neural {
namespace {

class TcnTpaBiLstm : public Network {
public:
    TcnTpaBiLstm(const NetworkSettings& settings, const SampleShape& shape, Parameters& parameters) {
        require(settings.kernels.size() == settings.dilations.size(), "each kernel needs one dilation");
        Index width = shape.channels;
        for (std::size_t block = 0; block < settings.kernels.size(); ++block) {
            const ConvolutionShape convolution{width, settings.convolutionChannels, settings.kernels[block],
                                               settings.dilations[block]};
            blocks_.emplace_back(parameters, "block" + std::to_string(block), convolution, settings.dropout);
            width = convolution.outputs;
        }
        for (const Index units : settings.lstmUnits) {
            lstms_.emplace_back(parameters, "lstm" + std::to_string(lstms_.size()), width, units,
                                Directions::Both);
            width = 2 * units;
        }
        attention_.emplace(parameters, "attention", shape.steps, width, settings.attentionFilters);
        heads_.emplace(parameters, "heads", width, shape.outputSize());
    }

    Tensor forward(const Tensor& windows, Pass& pass) const override {
        Tensor sequence = windows;
        for (const ResidualBlock& block : blocks_) {
            sequence = block(sequence, pass);
        }
        for (const Lstm& layer : lstms_) {
            sequence = layer(sequence);
        }
        return (*heads_)((*attention_)(sequence));
    }

private:
    std::vector<ResidualBlock> blocks_;
    std::vector<Lstm> lstms_;
    std::optional<PatternAttention> attention_;
    std::optional<Dense> heads_; ///< Side by side: each task has its own columns.
};

} // namespace

std::unique_ptr<Network> tcnTpaBiLstm(const NetworkSettings& settings, const SampleShape& shape,
                                      Parameters& parameters) {
    return std::make_unique<TcnTpaBiLstm>(settings, shape, parameters);
}

} // namespace wb::neural
