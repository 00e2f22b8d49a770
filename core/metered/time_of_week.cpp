#include "core/metered/baseline.h"
#include "core/table/units.h"

#include <algorithm>

// After Mathieu, Price, Kiliccote and Piette (2011). The knots and the rule for busy times are those that
// the nmecr package uses by default, so that the two can be compared.

namespace wb {
namespace {

constexpr Index kMostSegments = 6;
constexpr Index kReadingsPerSegment = 40;
constexpr int kFewestWeeks = 4;
constexpr double kBusyShare = 0.65;

/// Each segment holds equally many readings.
Series knotsOf(const Readings& readings) {
    Series temperatures;
    std::ranges::transform(readings, std::back_inserter(temperatures), &Reading::temperature);
    std::ranges::sort(temperatures);
    const Index count = std::ssize(temperatures);
    const Index segments = std::min(count / kReadingsPerSegment, kMostSegments);
    Series knots;
    for (Index knot = 1; knot < segments; ++knot) {
        knots.push_back(temperatures[count * knot / segments - 1]);
    }
    return knots;
}

/// The times of the week that mostly use more than temperature alone would suggest.
std::vector<bool> busyTimes(const Readings& readings, int slots, const QString& temperatureUnit) {
    const Conversion fahrenheit = conversion(temperatureUnit, "°F").value_or(Conversion());
    Design design = Design::of(readings, 2, [&](const Reading& reading, std::span<double> terms) {
        terms[0] = std::max(0.0, 50 - fahrenheit(reading.temperature));
        terms[1] = std::max(0.0, fahrenheit(reading.temperature) - 65);
    });
    design.terms = Eigen::MatrixXd(design.terms.leftCols(2));
    const Eigen::VectorXd expected = LeastSquares(design, energiesOf(readings)).predict(design);
    Series surplus(slots);
    for (Index row = 0; row < expected.size(); ++row) {
        surplus[readings[row].timeOfWeek] += (readings[row].energy > expected[row] ? 1 : 0) - kBusyShare;
    }
    std::vector<bool> busy(slots);
    std::transform(surplus.begin(), surplus.end(), busy.begin(), [](double above) { return above > 1e-9; });
    return std::count(busy.begin(), busy.end(), true) > 2 ? busy : std::vector<bool>(slots);
}

Design weekDesign(const Readings& readings, const Series& knots, const std::vector<bool>& busy) {
    const Design plain = Design::of(readings, 1 + std::ssize(knots), [&](const Reading& reading, auto terms) {
        terms[0] = reading.temperature;
        std::ranges::transform(knots, terms.begin() + 1,
                               [&](double knot) { return std::max(0.0, reading.temperature - knot); });
    });
    const Index width = plain.terms.cols();
    Design design{Eigen::MatrixXd::Zero(plain.terms.rows(), 2 * width), plain.days};
    for (Index row = 0; row < plain.terms.rows(); ++row) {
        design.slots.push_back(readings[row].timeOfWeek);
        design.terms.row(row).segment(busy[design.slots.back()] ? width : 0, width) = plain.terms.row(row);
    }
    return design;
}

} // namespace

ModelForm timeOfWeekForm(const Readings& readings, const Meter& meter, MeterInterval interval) {
    if (interval == MeterInterval::Monthly) {
        throw Error(Message::tr("It needs hourly or daily readings."));
    }
    const bool hourly = interval == MeterInterval::Hourly;
    const int slots = hourly ? 7 * 24 : 7;
    if (std::ssize(readings) < kFewestWeeks * slots) {
        throw Error(Message::tr("It needs at least %1 weeks of readings.").arg(kFewestWeeks));
    }
    const Series knots = knotsOf(readings);
    const std::vector<bool> busy = busyTimes(readings, slots, meter.temperatureUnit);
    return {[knots, busy](const Readings& rows) { return weekDesign(rows, knots, busy); },
            (hourly ? Message::tr("Busy hours a week: %1; segments: %2")
                    : Message::tr("Busy days a week: %1; segments: %2"))
                .arg(std::count(busy.begin(), busy.end(), true))
                .arg(knots.size() + 1)};
}

} // namespace wb
