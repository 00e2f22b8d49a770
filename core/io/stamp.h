#pragma once

#include "core/io/import_options.h"

#include <string_view>

namespace wb {

inline constexpr int kFirstYear = 1700;
inline constexpr int kLastYear = 2200;

/// A cell's date, time of day or both, as written, in eight bytes. All zero for a cell that is neither.
struct Stamp {
    enum Form : unsigned {
        NoDate,
        Settled,
        YearLast, ///< As in 01/02/2024: `month` and `day` hold the first and second number.
        AnyOrder  ///< As in 01/02/24: likewise, and `year` holds the third.
    };

    unsigned year : 14; ///< Zero with the form YearLast for a date without a year.
    unsigned month : 7;
    unsigned day : 7;
    unsigned form : 2;
    unsigned dotted : 1;
    unsigned hasClock : 1;
    unsigned second : 20; ///< Of the day; 86400 for 24:00.
    int quartersFromUtc : 8;
    unsigned hasOffset : 1;

    bool isValid() const { return form != NoDate || hasClock; }
};

/// Of an interval, the start. With `dashStartsEnd`, "00:00-01:00" is an interval, not a time with an offset.
Stamp parseStamp(std::string_view text, bool dashStartsEnd = false);

/// Days since 1970; empty where there is no such date, or it is outside the years that can be read.
std::optional<std::int64_t> dayNumber(int year, int month, int day);
std::optional<std::int64_t> dayNumber(const Stamp& stamp, DateOrder order);

/// The offset from UTC for an abbreviation such as CDT, in capitals.
std::optional<Seconds> offsetOfAbbreviation(std::string_view letters);

} // namespace wb
