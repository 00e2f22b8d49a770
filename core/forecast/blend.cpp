#include "core/forecast/blend.h"

#include "core/forecast/bands.h"
#include "core/forecast/models.h"
#include "core/stats/metrics.h"

#include <algorithm>

namespace wb {
namespace {

using MemberOutputs = std::vector<std::vector<float>>;

MemberOutputs outputsOfMembers(const Fitted& fitted, const EncodedSamples& encoded) {
    MemberOutputs outputs;
    for (const Member& member : fitted.members) {
        std::vector<float>& own = outputs.emplace_back(learnerOf(member).outputs(fitted, member, encoded));
        if (outputs.size() > 1) {
            std::ranges::transform(
                own, outputs.front(), own.begin(),
                [footing = footingOf(member)](float rest, float first) { return rest + footing * first; });
        }
    }
    return outputs;
}

std::vector<float> weighted(const Fitted& fitted, const MemberOutputs& outputs) {
    std::vector<float> blend(outputs.front().size());
    for (std::size_t member = 0; member < outputs.size(); ++member) {
        const Series& weights = fitted.members[member].weights;
        for (std::size_t at = 0; at < blend.size(); ++at) {
            blend[at] += static_cast<float>(weights[at % weights.size()]) * outputs[member][at];
        }
    }
    return blend;
}

/// Caruana's ensemble selection on absolute error. Every member starts with a vote, because a few weeks of
/// validation cannot show that one is useless in the next season; the first starts with `headStart` more.
Series votesOn(const MemberOutputs& outputs, const std::vector<float>& targets,
               const std::vector<Index>& positions, double headStart) {
    constexpr int contestedVotes = 12;
    Series votes(outputs.size(), 1);
    votes.front() += headStart;
    const auto errorWith = [&](std::size_t favoured, double total) {
        double sum = 0;
        for (const Index at : positions) {
            double blend = outputs[favoured][at];
            for (std::size_t member = 0; member < outputs.size(); ++member) {
                blend += votes[member] * outputs[member][at];
            }
            sum += std::abs(blend / total - targets[at]);
        }
        return sum;
    };
    double total = static_cast<double>(outputs.size()) + headStart;
    for (int round = 0; round < contestedVotes; ++round) {
        total += 1;
        Series errors(outputs.size());
        for (std::size_t member = 0; member < outputs.size(); ++member) {
            errors[member] = errorWith(member, total);
        }
        votes[std::ranges::min_element(errors) - errors.begin()] += 1;
    }
    std::ranges::transform(votes, votes.begin(), [total](double count) { return count / total; });
    return votes;
}

/// The positions of one load's known targets at some leads.
std::vector<Index> knownAt(const Samples& samples, const LeadBand& band) {
    std::vector<Index> positions = outputsIn(samples, band);
    std::erase_if(positions, [&](Index at) { return isMissing(samples.targets[at]); });
    return positions;
}

void weighMembers(Fitted& fitted, const MemberOutputs& outputs, const Samples& validation) {
    for (const LeadBand& band : fourfoldBands(validation.shape)) {
        // Errors at far leads overlap from origin to origin, so validation says less about them.
        const double headStart = band.leads.begin == 0 ? 0 : 8;
        const Series shares = votesOn(outputs, validation.targets, knownAt(validation, band), headStart);
        for (std::size_t member = 0; member < shares.size(); ++member) {
            Series& weights = fitted.members[member].weights;
            weights.insert(weights.end(), band.leads.size(), shares[member]);
        }
    }
}

} // namespace

float footingOf(const Member& member) {
    // Trees on the whole of a linear fit keep its faults, and trees alone draw straight lines badly.
    return forecastModel(member.model).isNetwork ? 1 : 0.5F;
}

std::vector<float> blendedOutputs(const Fitted& fitted, const EncodedSamples& encoded) {
    return weighted(fitted, outputsOfMembers(fitted, encoded));
}

void calibrate(Fitted& fitted, const EncodedSamples& validation) {
    const Samples& samples = validation.samples;
    const SampleShape shape = samples.shape;
    const MemberOutputs outputs = outputsOfMembers(fitted, validation);
    weighMembers(fitted, outputs, samples);
    const std::vector<float> blend = weighted(fitted, outputs);
    for (Index output = 0; output < shape.outputSize(); ++output) {
        const auto [load, lead] = std::div(output, shape.leads);
        Series errors;
        for (const Index at : knownAt(samples, {load, {lead, lead + 1}})) {
            const double unit = fitted.targetScalers[load].size * validation.anchors[at / shape.leads].scale;
            errors.push_back((blend[at] - samples.targets[at]) * unit / validation.spreads[at]);
        }
        // A lead that validation never reaches takes the width of the one before it.
        fitted.halfWidths.push_back(errors.empty() && lead > 0
                                        ? fitted.halfWidths.back()
                                        : conformalHalfWidth(errors, fitted.intervalLevel / 100));
    }
}

} // namespace wb
