#include "core/forecast/adaptation.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/forecast/bands.h"
#include "core/forecast/blend.h"
#include "core/stats/summary.h"
#include "core/table/resample.h"

#include <Eigen/Cholesky>

#include <map>
#include <numbers>
#include <ranges>

// The errors are regressed on the model's own inputs. The slopes are a Gaussian process over time: they drift
// over weeks, and part of them depends on the time of day.

namespace wb {
namespace {

constexpr Index kMostRecentErrors = 504;
constexpr Index kFewestRecentErrors = 20;

Index firstRowOfDay(const Table& table, Index row) {
    return std::ranges::lower_bound(table.time, floorTo(table.time[row], kDay)) - table.time.begin();
}

/// The model run again at earlier origins.
struct Hindcasts {
    std::vector<Index> origins;
    EncodedSamples encoded;
    std::vector<float> outputs;
};

Hindcasts hindcastsIn(Rows rows, const Fitted& fitted, const Table& table, const History& history,
                      const Control& control) {
    // Neighbouring origins share most of a long horizon's errors, so a few a day say as much as all.
    const Index perDay = std::clamp(192 / fitted.horizon, 1, 24);
    const Index stride = (stepsIn(kDay, fitted.step) + perDay - 1) / perDay;
    Hindcasts hindcasts;
    for (Index row = std::max<Index>(rows.begin, 0); row < rows.end; ++row) {
        // Chosen by the time and not by the row, so that any file gives the same; a step earlier each day.
        const Seconds time = table.time[row];
        if ((time / fitted.step + time / kDay) % stride == 0 && history.isComplete(row)) {
            hindcasts.origins.push_back(row);
        }
    }
    if (!hindcasts.origins.empty()) {
        hindcasts.encoded = encodeSamples(fitted, history, hindcasts.origins, control);
        applyScalers(fitted, hindcasts.encoded);
        hindcasts.outputs = blendedOutputs(fitted, hindcasts.encoded);
    }
    return hindcasts;
}

/// The prior covariance of the slopes at two rows, by their distance, in units of the errors' noise.
Series slopeCovariances(const Fitted& fitted) {
    const Index day = stepsIn(kDay, fitted.step);
    const Index reach = History::reach(fitted.step);
    Series covariances(reach + 2 * day + fitted.horizon);
    for (auto [distance, covariance] : std::views::enumerate(covariances)) {
        const auto steps = static_cast<double>(distance);
        const double sameHour =
            std::exp(3.6 * (std::cos(2 * std::numbers::pi * steps / static_cast<double>(day)) - 1));
        covariance = (0.13 + 0.2 * sameHour) * std::exp(-steps / static_cast<double>(reach));
    }
    return covariances;
}

struct RecentError {
    Index output = 0; ///< Its position among the hindcasts' outputs.
    Index row = 0;    ///< The row that was forecast.
    double size = 0;  ///< The scaled reading less the output.
};

/// The errors that the `readings` up to row `now` show.
std::vector<RecentError> recentErrorsOf(const Fitted& fitted, const Hindcasts& hindcasts,
                                        const LeadBand& band, const Recent& readings, Index now) {
    const SampleShape shape = hindcasts.encoded.samples.shape;
    const Scaler& scaler = fitted.targetScalers[band.load];
    std::vector<RecentError> errors;
    for (const auto [sample, origin] : std::views::enumerate(hindcasts.origins)) {
        if (origin >= now || origin < now - History::reach(fitted.step) ||
            isMissing(readings[now - origin])) {
            continue;
        }
        const Index slot = sample * shape.tasks + band.load;
        const Anchor& anchor = hindcasts.encoded.anchors[slot];
        for (Index lead = band.leads.begin; lead < std::min(band.leads.end, now - origin); ++lead) {
            const Index row = origin + 1 + lead;
            const Index output = slot * shape.leads + lead;
            const double target = (readings[now - row] - anchor.base[lead]) / anchor.scale;
            if (const double size = (target - scaler.offset) / scaler.size - hindcasts.outputs[output];
                std::isfinite(size)) {
                errors.push_back({output, row, size});
            }
        }
    }
    if (std::ssize(errors) > kMostRecentErrors) {
        Random(fitted.seed).shuffle(errors);
        errors.resize(kMostRecentErrors);
    }
    return errors;
}

/// The regression of one band's errors on one day.
class ErrorSlopes {
public:
    ErrorSlopes(const Hindcasts& hindcasts, std::vector<RecentError> errors, const Series& covariances)
        : errors_(std::move(errors)), covariances_(covariances),
          inputs_(inputsAt(hindcasts.encoded, errors_ | std::views::transform(&RecentError::output) |
                                                  std::ranges::to<std::vector>())
                      .cast<float>()) {
        const Index count = std::ssize(errors_);
        const double typical = std::max(median(errors_ | std::views::transform([](const RecentError& error) {
                                                   return std::abs(error.size);
                                               }) |
                                               std::ranges::to<Series>()),
                                        1e-9);
        Eigen::MatrixXf kernel = Eigen::MatrixXf::Zero(count, count);
        kernel.selfadjointView<Eigen::Lower>().rankUpdate(inputs_, perInput());
        Eigen::VectorXf sizes(count);
        for (const auto [one, error] : std::views::enumerate(errors_)) {
            for (Index other = one; other < count; ++other) {
                kernel(other, one) *= covarianceOf(errors_[other], error.row);
            }
            // Noise in proportion to the error, as under absolute loss: a wild reading pulls no harder than
            // any other.
            const double size = std::clamp(error.size, -1000 * typical, 1000 * typical);
            sizes[one] = static_cast<float>(size);
            kernel(one, one) += static_cast<float>(std::max(std::abs(size) / typical, 0.9));
        }
        pulls_ = perInput() * kernel.llt().solve(sizes);
    }

    /// For the forecasts of `row`.
    const Eigen::VectorXd& at(Index row) {
        const auto [entry, isNew] = slopes_.try_emplace(row);
        if (isNew) {
            Eigen::VectorXf pulls = pulls_;
            for (const auto [one, error] : std::views::enumerate(errors_)) {
                pulls[one] *= covarianceOf(error, row);
            }
            entry->second = (inputs_.transpose() * pulls).cast<double>();
        }
        return entry->second;
    }

private:
    float perInput() const { return 1 / static_cast<float>(inputs_.cols()); }
    float covarianceOf(const RecentError& error, Index row) const {
        return static_cast<float>(covariances_[std::abs(row - error.row)]);
    }

    std::vector<RecentError> errors_;
    const Series& covariances_;
    Eigen::MatrixXf inputs_;
    Eigen::VectorXf pulls_;
    std::map<Index, Eigen::VectorXd> slopes_;
};

} // namespace

bool adapts(const Fitted& fitted) {
    return fitted.members.size() > 1 && fitted.split.protocol == Protocol::Causal &&
           fitted.inputs == InputStyle::Anchored;
}

void adaptToRecentErrors(std::span<float> outputs, const EncodedSamples& encoded,
                         std::span<const Index> origins, const Fitted& fitted, const Table& table,
                         const History& history, const Control& control) {
    std::map<Index, std::vector<Index>> samplesByDay;
    for (const auto [sample, origin] : std::views::enumerate(origins)) {
        samplesByDay[firstRowOfDay(table, origin)].push_back(sample);
    }
    const Hindcasts hindcasts =
        hindcastsIn({samplesByDay.begin()->first - History::reach(fitted.step), samplesByDay.rbegin()->first},
                    fitted, table, history, control);
    const SampleShape shape = encoded.samples.shape;
    const Series covariances = slopeCovariances(fitted);
    parallelFor(std::ssize(samplesByDay), [&](Index day) {
        const auto& [now, samples] = *std::next(samplesByDay.cbegin(), day);
        const Known known = history.at(now);
        for (const LeadBand& band : fourfoldBands(shape)) {
            control.throwIfCancelled();
            std::vector<RecentError> errors =
                recentErrorsOf(fitted, hindcasts, band, known.loads[band.load].cleaned, now);
            if (std::ssize(errors) < kFewestRecentErrors) {
                continue;
            }
            ErrorSlopes slopes(hindcasts, std::move(errors), covariances);
            for (const Index sample : samples) {
                for (Index lead = band.leads.begin; lead < band.leads.end; ++lead) {
                    const Index output = (sample * shape.tasks + band.load) * shape.leads + lead;
                    outputs[output] += static_cast<float>(
                        inputsAt(encoded, {&output, 1}).row(0).dot(slopes.at(origins[sample] + 1 + lead)));
                }
            }
        }
    });
}

} // namespace wb
