#pragma once

#include "core/io/import_options.h"

#include <string_view>

namespace wb {

inline constexpr int kFirstYear = 1700;
inline constexpr int kLastYear = 2200;
inline constexpr int kYearOfYearlessDates = 2001;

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

    bool operator==(const Stamp&) const = default;
    bool isValid() const { return form != NoDate || hasClock; }
};

/// Of an interval, the start. With `dashStartsEnd`, "00:00-01:00" is an interval, not a time with an offset.
Stamp parseStamp(std::string_view text, bool dashStartsEnd = false);

/// The last stamp of a column. Most differ from the one before only in hour and minute, whatever their form,
/// and are then read without being parsed.
class StampMemo {
public:
    /// `text` must outlive the memo.
    void remember(std::string_view text, Stamp stamp);
    std::size_t length() const { return text_.size(); }

    /// Invalid unless `text` is the remembered one at another hour or minute.
    Stamp recall(std::string_view text) const {
        if (text.empty() || text.size() != text_.size() ||
            text.substr(0, clockAt_) != text_.substr(0, clockAt_) ||
            text.substr(clockAt_ + 5) != text_.substr(clockAt_ + 5)) {
            return {};
        }
        const int minutes = minutesAt(text.data() + clockAt_);
        Stamp stamp = stamp_;
        stamp.second += 60 * minutes;
        return minutes < 0 ? Stamp{} : stamp;
    }

private:
    /// Of "23:59"; negative for anything else.
    static int minutesAt(const char* clock) {
        const auto digit = [&](int at) { return static_cast<unsigned>(clock[at] - '0'); };
        const bool valid =
            digit(0) <= 2 && digit(1) <= 9 && clock[2] == ':' && digit(3) <= 5 && digit(4) <= 9;
        const unsigned hour = 10 * digit(0) + digit(1);
        return valid && hour < 24 ? static_cast<int>(60 * hour + 10 * digit(3) + digit(4)) : -1;
    }

    std::string_view text_;
    std::size_t clockAt_ = 0;
    Stamp stamp_{}; ///< At 00:00.
};

/// Days since 1970; empty where there is no such date, or it is outside the years that can be read.
std::optional<std::int64_t> dayNumber(int year, int month, int day);
std::optional<std::int64_t> dayNumber(const Stamp& stamp, DateOrder order);

/// The year in FY1990, and the first in 1990/91 or "FY 1990-1991". Note that 2001-02 may also be a month.
std::optional<int> fiscalYearIn(const QString& text);

/// The offset from UTC for an abbreviation such as CDT, in capitals.
std::optional<Seconds> offsetOfAbbreviation(std::string_view letters);

} // namespace wb
