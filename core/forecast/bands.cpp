#include "core/forecast/bands.h"

namespace wb {

std::vector<LeadBand> fourfoldBands(const SampleShape& shape) {
    std::vector<LeadBand> bands;
    for (Index load = 0; load < shape.tasks; ++load) {
        for (Rows leads{0, 1}; leads.begin < shape.leads;
             leads = {leads.end, std::min(4 * leads.end, shape.leads)}) {
            bands.push_back({load, leads});
        }
    }
    return bands;
}

std::vector<Index> outputsIn(const Samples& samples, const LeadBand& band) {
    std::vector<Index> outputs;
    for (Index sample = 0; sample < samples.count; ++sample) {
        for (Index lead = band.leads.begin; lead < band.leads.end; ++lead) {
            outputs.push_back((sample * samples.shape.tasks + band.load) * samples.shape.leads + lead);
        }
    }
    return outputs;
}

Eigen::MatrixXd inputsAt(const EncodedSamples& encoded, std::span<const Index> outputs) {
    using Floats = Eigen::Map<const Eigen::RowVectorXf>;
    Eigen::MatrixXd inputs(std::ssize(outputs), encoded.rowWidth());
    for (Index row = 0; row < inputs.rows(); ++row) {
        const std::span<const float> shared =
            encoded.shared(outputs[row] / encoded.samples.shape.outputSize());
        const std::span<const float> own = encoded.leadInputs.row(outputs[row]);
        inputs.row(row) << Floats(shared.data(), std::ssize(shared)).cast<double>(),
            Floats(own.data(), std::ssize(own)).cast<double>();
    }
    return inputs;
}

} // namespace wb
