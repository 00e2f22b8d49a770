#include "core/io/time_of_day.h"

#include "core/io/time_candidates.h"
#include "core/table/column_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>

namespace wb {
namespace {

bool isAfternoon(const QString& label) {
    return mentions(wordsOf(label), u" pm | p m |下午");
}

bool namesHalvesOfDay(const RawColumn& column) {
    return column.labels.size() <= 2 && std::ranges::all_of(column.labels, [](const QString& label) {
               return label.size() <= 4 &&
                      (isAfternoon(label) || mentions(wordsOf(label), u" am | a m |上午"));
           });
}

void applyHalvesOfDay(const RawColumn& halves, RawColumn& times) {
    const bool hours = times.stamps.empty();
    const std::array afternoon{isAfternoon(halves.labels.front()), isAfternoon(halves.labels.back())};
    for (Index row = 0; row < std::ssize(halves.codes); ++row) {
        const QString* half = halves.labelAt(row);
        if (!half) {
            continue;
        }
        const int added = afternoon[halves.codes[row] - 1] ? 12 : 0;
        if (hours && times.values[row] < 13) {
            times.values[row] = std::fmod(times.values[row], 12) + added;
        } else if (!hours && times.stamps[row].second < 13 * kHour) {
            times.stamps[row].second = times.stamps[row].second % (12 * kHour) + added * kHour;
        }
    }
}

void applyZoneNames(const RawColumn& names, const std::vector<Seconds>& offsets, RawColumn& times) {
    for (Index row = 0; row < std::ssize(times.stamps); ++row) {
        if (Stamp& stamp = times.stamps[row]; names.labelAt(row) && !stamp.hasOffset) {
            stamp.hasOffset = 1;
            stamp.quartersFromUtc = static_cast<int>(offsets[names.codes[row] - 1] / (15 * kMinute));
        }
    }
}

/// Empty unless the labels are a zone's two names. One name alone is often written all year, whatever the
/// clock does.
std::vector<Seconds> offsetsNamed(const QStringList& labels) {
    if (labels.size() != 2) {
        return {};
    }
    const auto first = offsetOfAbbreviation(labels[0].toStdString());
    const auto second = offsetOfAbbreviation(labels[1].toStdString());
    return first && second ? std::vector{*first, *second} : std::vector<Seconds>();
}

double periodNumbered(const QString& cell) {
    static const QRegularExpression form(
        R"(^[A-Za-z]{0,6} ?(\d{1,4}(?:\.\d\d?)?)(?: ?[-–~] ?\d{1,4})?\D{0,3}$)");
    const QRegularExpressionMatch match = form.match(cell);
    return match.hasMatch() ? match.captured(1).toDouble() : kMissing;
}

bool coverOneDay(const std::set<double>& periods) {
    const double least = *periods.begin();
    const double most = *periods.rbegin();
    const auto count = static_cast<int>(periods.size());
    if (most <= 300) {
        constexpr std::array kPerDay{24, 25, 48, 50, 96, 100, 144, 288, 300};
        return std::ranges::count(kPerDay, count) > 0 && least <= 1 && most - least == count - 1;
    }
    const int minutes = 60 / (count / 24);
    return count % 24 <= 1 && most >= 2300 && most <= 2400 && std::ranges::all_of(periods, [&](double hhmm) {
               return std::fmod(hhmm, 100) < 60 && std::fmod(std::fmod(hhmm, 100), minutes) == 0;
           });
}

/// Readings may take every value from 0 to 24 too, but not in turn.
bool comeInTurn(const Series& values, const std::set<double>& periods) {
    Index changes = 0;
    Index inTurn = 0;
    for (Index row = 1; row < std::ssize(values) && changes < kRowsJudged; ++row) {
        const auto [low, high] = std::minmax(values[row - 1], values[row]);
        if (low < high) {
            ++changes;
            inTurn += *periods.upper_bound(low) == high ? 1 : 0;
        }
    }
    return 10 * inTurn >= 8 * changes;
}

} // namespace

std::vector<Index> applyTimeSuffixes(Records& records) {
    std::vector<Index> used;
    for (Index position = 1; position < std::ssize(records.columns); ++position) {
        const RawColumn& column = records.columns[position];
        RawColumn& before = records.columns[position - 1];
        if (column.labels.isEmpty() || !column.stamps.empty() || column.hasNumbers()) {
            continue;
        }
        const bool clocks = std::ranges::any_of(before.stamps, [](Stamp one) { return one.hasClock != 0; });
        const bool hours = before.stamps.empty() && before.hasNumbers() &&
                           mentions(wordsOf(before.name()), u" hour | hr | 时 | 小时 ");
        if ((clocks || hours) && namesHalvesOfDay(column)) {
            applyHalvesOfDay(column, before);
            used.push_back(position);
        } else if (const std::vector<Seconds> offsets = offsetsNamed(column.labels);
                   clocks && !offsets.empty()) {
            applyZoneNames(column, offsets, before);
            used.push_back(position);
        }
    }
    return used;
}

Series periodsOfDay(const RawColumn& column) {
    const bool named =
        mentions(wordsOf(column.name()),
                 u"hour| hr | hh | he |time|period|interval| slot |zeit|stunde|heure| hora | ora |时");
    const std::optional<Categories> cells = named ? categoriesOf(column, 300) : std::nullopt;
    if (!cells || cells->names.size() < 24) {
        return {};
    }
    Series numbers;
    std::ranges::transform(cells->names, std::back_inserter(numbers), periodNumbered);
    if (std::ranges::any_of(numbers, [](double number) { return number > std::floor(number); })) {
        std::ranges::for_each(numbers, [](double& number) { number = std::round(100 * number); });
    }
    std::set<double> periods;
    std::ranges::remove_copy_if(numbers, std::inserter(periods, periods.end()), isMissing);
    Series values;
    for (const std::int32_t cell : cells->ofRow) {
        values.push_back(numbers[cell]);
    }
    return periods.size() >= 24 && coverOneDay(periods) && comeInTurn(values, periods) ? values : Series();
}

Series secondsWithinHours(const RawColumn& column, const Series& hours) {
    if (column.values.empty() || !mentions(wordsOf(column.name()), u" interval| quarter| period|viertel")) {
        return {};
    }
    double parts = 0;
    bool dividesHours = false; // The quarter of the year does not.
    for (Index row = 0; row < std::ssize(hours); ++row) {
        const double part = column.values[row];
        if (part < 1 || part > 12 || part > std::floor(part)) {
            return {};
        }
        parts = std::fmax(parts, part);
        dividesHours = dividesHours || (row > 0 && hours[row] == hours[row - 1] &&
                                        std::abs(part - column.values[row - 1]) == 1);
    }
    Series seconds = dividesHours ? column.values : Series();
    std::ranges::for_each(seconds, [&](double& part) { part = (part - 1) * kHour / parts; });
    return seconds;
}

} // namespace wb
