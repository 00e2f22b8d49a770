#include "core/forecast/blend.h"

#include "core/forecast/bands.h"
#include "core/forecast/models.h"
#include "core/stats/metrics.h"

#include <algorithm>
#include <optional>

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

/// Samples, with the model's outputs for them.
struct Rehearsal {
    const EncodedSamples& encoded;
    std::vector<float> outputs;

    /// The errors of one load and lead, in units of the spread. A load at rest has no spread to speak of, so
    /// its errors would say nothing of those that it makes when it runs.
    Series errorsAt(const Fitted& fitted, Index load, Index lead) const {
        const Samples& samples = encoded.samples;
        const Scaler& scaler = fitted.targetScalers[load];
        Series errors;
        for (const Index at : knownAt(samples, {load, {lead, lead + 1}})) {
            if (const Index slot = at / samples.shape.leads; encoded.atRest[slot] == 0) {
                const float output = encoded.staysOff(fitted, slot, lead)
                                         ? static_cast<float>(-scaler.offset / scaler.size)
                                         : outputs[at];
                const double unit = scaler.size * encoded.anchors[slot].scale;
                errors.push_back((output - samples.targets[at]) * unit / encoded.spreads[at]);
            }
        }
        return errors;
    }
};

bool isMostlyAtRest(const EncodedSamples& encoded, Index load) {
    Index resting = 0;
    for (Index slot = load; slot < std::ssize(encoded.atRest); slot += encoded.samples.shape.tasks) {
        resting += encoded.atRest[slot];
    }
    return 2 * resting > encoded.samples.count;
}

} // namespace

float footingOf(const Member& member) {
    // Trees on the whole of a linear fit keep its faults, and trees alone draw straight lines badly.
    return forecastModel(member.model).isNetwork ? 1 : 0.5F;
}

std::vector<float> blendedOutputs(const Fitted& fitted, const EncodedSamples& encoded) {
    return weighted(fitted, outputsOfMembers(fitted, encoded));
}

void calibrate(Fitted& fitted, const EncodedSamples& validation,
               const std::function<EncodedSamples()>& earlier) {
    const SampleShape shape = validation.samples.shape;
    const MemberOutputs outputs = outputsOfMembers(fitted, validation);
    weighMembers(fitted, outputs, validation.samples);
    const Rehearsal unseen{validation, weighted(fitted, outputs)};
    EncodedSamples training;
    std::optional<Rehearsal> seen;
    for (Index load = 0; load < shape.tasks; ++load) {
        const bool needsMore = isMostlyAtRest(validation, load);
        if (needsMore && !seen) {
            training = earlier();
            seen.emplace(training, blendedOutputs(fitted, training));
        }
        for (Index lead = 0; lead < shape.leads; ++lead) {
            Series errors = unseen.errorsAt(fitted, load, lead);
            if (needsMore && seen) {
                errors.append_range(seen->errorsAt(fitted, load, lead));
            }
            // A lead without errors takes the width of the one before it; a load that never stirs, its
            // unrest.
            fitted.halfWidths.push_back(!errors.empty()
                                            ? conformalHalfWidth(errors, fitted.intervalLevel / 100)
                                        : lead > 0 ? fitted.halfWidths.back()
                                                   : 1);
        }
    }
}

} // namespace wb
