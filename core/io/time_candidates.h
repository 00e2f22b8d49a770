#pragma once

#include "core/io/dates.h"
#include "core/io/time_columns.h"

#include <algorithm>

namespace wb {

inline constexpr Index kRowsJudged = 500;

/// What a column can contribute to the time.
enum class TimePart { Whole, Date, Clock, Year, Month, Day, DayOfYear, Hour, Minute, Period, None };

struct TimeCandidate {
    Index position = 0;
    TimePart part = TimePart::None;
    NumericTime numeric = NumericTime::None;
    bool isEnd = false;
    Index distinct = 0; ///< Among the first rows.
};

/// Turns a column of FY1990 or 1990/91 into plain years, unless the table tells its time more finely.
void numberFiscalYears(Records& records);

/// The columns that the user chose for the time, or else all, with what each could tell.
class TimeCandidates {
public:
    TimeCandidates(const Records& records, const TimeContext& context);

    bool isChosen() const { return isChosen_; }

    const TimeCandidate* best(TimePart part) const {
        const auto found = std::ranges::find(all_, part, &TimeCandidate::part);
        return found == all_.end() ? nullptr : &*found;
    }

    /// A whole time, unless a column of dates varies more: the other is then a detail, such as when it was
    /// saved.
    const TimeCandidate* main() const {
        const TimeCandidate* whole = best(TimePart::Whole);
        const TimeCandidate* date = best(TimePart::Date);
        const bool timed = best(TimePart::Clock) || best(TimePart::Hour) || best(TimePart::Period);
        const bool detail =
            whole && date && (date->distinct >= whole->distinct || (timed && whole->distinct <= 2));
        return whole && !detail ? whole : date;
    }

    std::vector<Index> positions() const {
        std::vector<Index> positions(all_.size());
        std::ranges::transform(all_, positions.begin(), &TimeCandidate::position);
        return positions;
    }

    /// The columns of plain numbers that are dates.
    std::vector<Index> numericDates() const {
        std::vector<Index> positions;
        for (const TimeCandidate& one : all_) {
            if (one.numeric != NumericTime::None && one.part <= TimePart::Date) {
                positions.push_back(one.position);
            }
        }
        return positions;
    }

    const TimeCandidate* endOf(const TimeCandidate& start) const {
        const auto found = std::ranges::find_if(all_, [&](const TimeCandidate& other) {
            return &other != &start && other.part == start.part && other.distinct > 1;
        });
        return found == all_.end() ? nullptr : &*found;
    }

private:
    std::vector<TimeCandidate> all_;
    bool isChosen_ = false;
};

} // namespace wb
