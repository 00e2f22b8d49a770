#include "core/cleaning/gap_fill.h"
#include "core/table/calendar.h"

namespace wb {
namespace {

constexpr Index kFurthestDay = 70;
constexpr int kDaysPerSide = 2;

bool isDayOff(double type) {
    return type == static_cast<double>(DayType::Weekend) || type == static_cast<double>(DayType::Holiday);
}

} // namespace

SimilarDays::SimilarDays(const Table& table) : step_(table.step) {
    const Clock clock(table.zone);
    for (const Seconds time : table.time) {
        clockOffsets_.push_back(static_cast<std::int32_t>(clock.wall(time) - time));
    }
    if (const QStringList names = table.names(Role::DayType); !names.isEmpty()) {
        dayTypes_ = table.column(names.first()).values;
    }
}

double SimilarDays::joinedValueAt(const TrustedAt& trusted, Index row, Rows gap, Index origin) const {
    const double value = valueAt(trusted, row, origin);
    const auto fade = static_cast<double>(std::min(stepsIn(kDay, step_), gap.size()) + 1);
    double factor = 1;
    for (const Index end : {gap.begin - 1, gap.end}) {
        const double weight = 1 - static_cast<double>(std::abs(row - end)) / fade;
        if (weight > 0 && trusted(end) > 0) {
            const double usual = valueAt(trusted, end, origin);
            factor += usual > 0 ? weight * (std::clamp(trusted(end) / usual, 0.5, 2.0) - 1) : 0;
        }
    }
    return value * factor;
}

double SimilarDays::valueAt(const TrustedAt& trusted, Index row, Index origin) const {
    // The same weekday is best. A holiday finds none of its type, and takes any day off.
    for (const auto& [days, sameType] : {std::pair{7, true}, {1, true}, {1, false}}) {
        if (const double mean = meanOfNearest(trusted, row, origin, days, sameType); !isMissing(mean)) {
            return mean;
        }
    }
    return kMissing;
}

double SimilarDays::meanOfNearest(const TrustedAt& trusted, Index row, Index origin, Index days,
                                  bool sameType) const {
    double sum = 0;
    double weights = 0;
    for (const Index direction : {-1, 1}) {
        int found = 0;
        for (Index away = days; away <= kFurthestDay && found < kDaysPerSide; away += days) {
            Index other = row + direction * stepsIn(away * kDay, step_);
            if (other < 0 || other > origin) {
                break;
            }
            other += (clockOffsets_[row] - clockOffsets_[other]) / step_;
            const double value = trusted(other);
            if (isMissing(value) ||
                (sameType && !dayTypes_.empty() && isDayOff(dayTypes_[row]) != isDayOff(dayTypes_[other]))) {
                continue;
            }
            sum += value / static_cast<double>(away);
            weights += 1 / static_cast<double>(away);
            ++found;
        }
    }
    return weights > 0 ? sum / weights : kMissing;
}

} // namespace wb
