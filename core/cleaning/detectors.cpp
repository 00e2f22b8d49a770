#include "core/cleaning/detectors.h"

#include "core/cleaning/blips.h"
#include "core/cleaning/shifts.h"
#include "core/cleaning/stuck.h"
#include "core/cleaning/wild_runs.h"

#include <map>

namespace wb {
namespace {

/// The robust method. Its detectors see nothing but `meter_.raw`, which ends with the row just added.
class LoadJudge {
public:
    LoadJudge(Seconds step, double threshold, Verdicts& verdicts)
        : meter_(step, verdicts), blips_(meter_, usual_, threshold) {}

    void add(std::span<const double> soFar) {
        meter_.raw = soFar;
        const Index row = meter_.now();
        meter_.verdicts.setNow(row);
        stuck_.judge(row);
        if (isStarting_ && isTimeToStartOver()) {
            startOver();
        } else {
            wild_.judge(row);
            blips_.judge(row);
        }
        if (std::ssize(soFar) % meter_.day == 0) {
            if (!isStarting_) {
                usual_.learn();
            }
            shifts_.judgeDay();
        }
    }

private:
    /// The first readings have no past to be judged by. So for two weeks all are judged again, by the
    /// majority, whenever their number has doubled.
    bool isTimeToStartOver() {
        if (!(std::abs(meter_.raw.back()) < kBeyondAnyMeter)) {
            return false;
        }
        if (++readings_ == 1) {
            firstRow_ = meter_.now();
        }
        isStarting_ = readings_ < 14 || meter_.now() - firstRow_ < 2 * meter_.week;
        return !isStarting_ || (readings_ >= 3 && readings_ >= 2 * readingsAtStart_);
    }

    void startOver() {
        readingsAtStart_ = readings_;
        usual_.guess();
        wild_.restart();
        blips_.restart();
        for (Index row = 0; row <= meter_.now(); ++row) {
            wild_.judge(row);
        }
        for (Index row = 0; row <= meter_.now(); ++row) {
            blips_.judge(row);
        }
    }

    Meter meter_;
    UsualRange usual_{meter_};
    StuckRuns stuck_{meter_, usual_};
    WildRuns wild_{meter_, usual_};
    Blips blips_;
    Shifts shifts_{meter_, usual_};
    bool isStarting_ = true;
    Index firstRow_ = 0;
    Index readings_ = 0;
    Index readingsAtStart_ = 0;
};

/// What weather on Earth can be, by unit, with room for sensor error.
Extremes possibleWeather(const QString& unit) {
    static const std::map<QString, Extremes> byUnit{
        {"°C", {-90, 65}},    {"°F", {-130, 150}}, {"K", {180, 340}},     {"%", {0, 105}},
        {"hPa", {300, 1100}}, {"kPa", {30, 110}},  {"inHg", {9, 33}},     {"m/s", {0, 115}},
        {"mph", {0, 260}},    {"km/h", {0, 410}},  {"W/m²", {-50, 2000}}, {"mm", {0, 2000}}};
    const auto found = byUnit.find(unit);
    return found != byUnit.end() ? found->second : Extremes{-1e6, 1e9};
}

} // namespace

Verdicts findFaults(const Column& column, Seconds step, const CleanOptions& options, const Control& control) {
    const std::span<const double> values = column.values;
    const Index rows = std::ssize(values);
    Verdicts verdicts(rows);
    if (column.role == Role::Load && options.method == CleanMethod::ZScore) {
        const Index lag = std::max<Index>(stepsIn(options.lagHours * kHour, step), 2);
        findByZScore(values, lag, options.effectiveThreshold(), options.influence, verdicts);
    } else if (column.role == Role::Load && options.method == CleanMethod::Robust) {
        LoadJudge judge(step, options.effectiveThreshold(), verdicts);
        for (Index row = 0; row < rows; ++row) {
            if (row % 16384 == 0) {
                control.advance(static_cast<double>(row) / static_cast<double>(rows));
            }
            judge.add(values.first(row + 1));
        }
    } else if (column.role == Role::Weather && options.method != CleanMethod::None) {
        const Extremes possible = possibleWeather(column.unit);
        for (Index row = 0; row < rows; ++row) {
            if (!isMissing(values[row]) && !possible.contains(values[row])) {
                verdicts.setNow(row);
                verdicts.mark({row, row + 1}, Mark::Impossible);
            }
        }
    }
    return verdicts;
}

} // namespace wb
