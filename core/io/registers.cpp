#include "core/io/registers.h"

#include "core/table/column_names.h"
#include "core/table/units.h"

#include <algorithm>

namespace wb {
namespace {

/// What a register that showed `before` and then the smaller `after` would have rolled over at, if that
/// means a rise like the recent ones.
std::optional<double> rolloverAt(double before, double after, double recentRise) {
    for (const double limit : {std::pow(10, std::floor(std::log10(before)) + 1), 0x1p16, 0x1p24, 0x1p32}) {
        if (limit > before && after >= 0 &&
            limit - before + after <= (recentRise > 0 ? 5 * recentRise : limit / 20)) {
            return limit;
        }
    }
    return std::nullopt;
}

} // namespace

bool looksLikeRegister(const Column& column, Seconds step) {
    const QString words = wordsOf(column.name);
    const bool named = mentions(
        words,
        u" register| cumul| accum| counter| totali| meter read| reading| index |zähler|累计|示数|表码|读数");
    const Quantity quantity = quantityOf(column.unit);
    const Meaning meaning = meaningOf(column.name);
    const bool counts = isCounted(quantity) || quantity == Quantity::Unknown;
    const bool metered =
        meaning == Meaning::Load || meaning == Meaning::Generation || meaning == Meaning::Unknown;
    if (!counts || !metered ||
        (step == 0 && !mentions(words, u" register| meter read| reading|zähler|示数|表码|读数"))) {
        return false;
    }
    Series rises;
    Index falls = 0;
    Index steps = 0;
    double before = kMissing;
    for (auto value = column.values.begin(); value != column.values.end() && steps < 1000; ++value) {
        steps += isMissing(*value - before) ? 0 : 1;
        falls += *value < before ? 1 : 0;
        if (*value > before) {
            rises.push_back(*value - before);
        }
        before = isMissing(*value) ? before : *value;
    }
    const Index risen = std::ssize(rises);
    if (named) {
        return risen >= 3 && 10 * falls <= std::max<Index>(risen, 10) && risen >= 4 * falls;
    }
    // A load can climb for hours, and a made-up one by equal steps; a register climbs for days, unevenly.
    const auto sameRise = [&](double rise) { return std::abs(rise - rises[rises.size() / 2]) < 1e-6 * rise; };
    return risen >= 20 && steps * step >= kDay - step && 4 * risen >= steps && falls <= 1 + risen / 50 &&
           std::ranges::count_if(rises, sameRise) + 1 < risen - falls;
}

Index differenceRegister(Series& values) {
    Index resets = 0;
    double before = kMissing;
    double beforeFall = kMissing;
    double recentRise = 0;
    for (double& value : values) {
        const double reading = value;
        double rise = reading - before;
        if (rise < 0) {
            const std::optional<double> limit = rolloverAt(before, reading, recentRise);
            rise = limit ? rise + *limit : kMissing;
            beforeFall = limit ? kMissing : before;
            resets += limit ? 0 : 1;
        } else if (reading >= beforeFall && rise > 5 * recentRise) {
            // The register is back from a false low reading: this is no use.
            rise = beforeFall = kMissing;
        }
        // Subtraction leaves noise in the last digits, which the readings never had.
        const double grain =
            std::pow(10, 12 - std::ceil(std::log10(std::max({std::abs(reading), std::abs(before), 1e-100}))));
        value = std::isfinite(rise * grain) ? std::round(rise * grain) / grain : kMissing;
        recentRise = isMissing(rise) ? recentRise : std::max(rise, 0.99 * recentRise);
        before = reading;
    }
    return resets;
}

} // namespace wb
