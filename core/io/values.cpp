#include "core/io/values.h"

#include "core/base/parallel.h"
#include "core/io/number_text.h"
#include "core/table/column_names.h"
#include "core/table/units.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace wb {
namespace {

std::optional<double> truthOf(const QString& label) {
    const QString word = u' ' + label.toLower() + u' ';
    if (QStringView(u" true | yes | y | on | active | wahr | ja | 是 ").contains(word)) {
        return 1;
    }
    return QStringView(u" false | no | n | off | inactive | falsch | nein | 否 ").contains(word)
               ? std::optional(0.0)
               : std::nullopt;
}

QString listOfLabels(const RawColumn& column, const std::vector<bool>& listed) {
    QStringList some;
    for (Index index = 0; index < column.labels.size() && some.size() <= 3; ++index) {
        if (listed[index]) {
            some << (some.size() == 3 ? QString("…") : u'"' + column.labels[index].left(30) + u'"');
        }
    }
    return some.join(", ");
}

/// Reports the cells with a label that `isListed`.
template <class Test>
void reportLabels(const RawColumn& column, const std::vector<std::int32_t>& lines, const char* code,
                  const Message& reason, const FileNotes& notes, const Test& isListed) {
    LineList found;
    std::vector<bool> listed(column.labels.size());
    for (Index row = 0; row < std::ssize(lines); ++row) {
        if (column.codes[row] != 0 && isListed(row)) {
            found.add(lines[row]);
            listed[column.codes[row] - 1] = true;
        }
    }
    notes.skip(code, reason.arg(column.name()).arg(listOfLabels(column, listed)), found);
}

enum class ColumnContent { Numbers, Truths, Text };

ColumnContent contentOf(const RawColumn& column) {
    std::vector<Index> alone(column.labels.size() + 1);
    Index numbers = 0;
    for (std::size_t row = 0; row < column.values.size(); ++row) {
        ++(isMissing(column.values[row]) ? alone[column.codes[row]] : numbers);
    }
    Index truths = 0;
    Index texts = 0;
    Index kinds = 0;
    for (Index index = 0; index < column.labels.size(); ++index) {
        if (alone[index + 1] > 0 && !marksMissing(column.labels[index].toStdString())) {
            (truthOf(column.labels[index]) ? truths : texts) += alone[index + 1];
            ++kinds;
        }
    }
    if (truths > 0 && texts == 0 && numbers == 0) {
        return ColumnContent::Truths;
    }
    // A sensor that is mostly "offline" still has readings.
    return numbers > 0 && (4 * numbers >= texts + truths || kinds <= 3) ? ColumnContent::Numbers
                                                                        : ColumnContent::Text;
}

void settleNumbers(RawColumn& column, const std::vector<std::int32_t>& lines, const FileNotes& notes) {
    RawColumn units{.codes = column.codes};
    for (const QString& label : column.labels) {
        // One letter beside a number is more often a flag than a unit.
        const bool flag = label.size() == 1 && label[0].isLetter() && label[0].unicode() < 128 &&
                          std::ranges::count(column.codes, 0) > std::ssize(column.codes) / 2;
        units.labels << (flag ? QString() : knownUnit(label));
    }
    if (const auto trace = column.labels.indexOf("T") + 1;
        trace > 0 && meaningOf(column.name()) == Meaning::Rain) {
        reportLabels(column, lines, "trace", Message::tr("In \"%1\", %2 is a trace, and is read as 0."),
                     notes, [&](Index row) { return column.codes[row] == trace; });
        for (Index row = 0; row < std::ssize(lines); ++row) {
            if (column.codes[row] == trace) {
                column.values[row] = 0;
                column.codes[row] = 0;
            }
        }
    }
    reportLabels(column, lines, "not-a-number", Message::tr("In \"%1\", %2 is not a number, and is missing."),
                 notes, [&](Index row) { return isMissing(column.values[row]); });
    reportLabels(column, lines, "flag",
                 Message::tr("In \"%1\", the number is read without the %2 beside it."), notes,
                 [&](Index row) { return !isMissing(column.values[row]) && units.labelAt(row)->isEmpty(); });
    applyUnits(column, units, lines, notes);
    column.codes = {};
    column.labels = {};
    column.manyLabels = false;
}

bool isUsualFill(double value, bool weather) {
    static constexpr std::array kAnywhere{-999.0,   -999.9,   -999.99,   -9999.0,  -9999.9,
                                          -9999.99, -99999.0, -999999.0, 9999.0,   9999.9,
                                          9999.99,  99999.0,  99999.9,   999999.0, 9999999.0};
    static constexpr std::array kInWeather{-99.0, -99.9, -99.99, 999.0, 999.9, 999.99};
    return std::ranges::count(kAnywhere, value) > 0 || (weather && std::ranges::count(kInWeather, value) > 0);
}

/// The rows whose value is a usual fill and unlike the readings before it. The first rows have none before
/// them, and are judged by the file's opening readings.
std::vector<Index> usualFillsIn(const RawColumn& column) {
    constexpr std::size_t kRecent = 168;
    constexpr std::size_t kOpening = 24;
    const Meaning meaning = meaningOf(column.name());
    const bool weather = meaning >= Meaning::AirTemperature && meaning <= Meaning::Cloud;
    const auto isFill = [&](double value) {
        const double size = std::abs(value);
        return size < 1e7 && static_cast<unsigned>(size) % 100 == 99 && isUsualFill(value, weather);
    };
    if (std::ranges::none_of(column.values, isFill)) {
        return {};
    }
    std::array<double, kRecent> recent{};
    std::size_t count = 0;
    for (auto value = column.values.begin(); value != column.values.end() && count < kOpening; ++value) {
        if (!isMissing(*value) && !isFill(*value)) {
            recent[count++] = *value;
        }
    }
    std::vector<Index> rows;
    for (Index row = 0; row < std::ssize(column.values); ++row) {
        const double value = column.values[row];
        if (!isFill(value)) {
            recent[count] = value;
            count = isMissing(value) ? count : count + 1 == kRecent ? 0 : count + 1;
        } else if (std::ranges::none_of(
                       recent, [&](double other) { return other / value > 0.5 && other / value < 2; })) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<Index> chosenFillsIn(const RawColumn& column, const Series& chosen) {
    std::vector<Index> rows;
    for (Index row = 0; row < std::ssize(column.values); ++row) {
        if (std::ranges::count(chosen, column.values[row]) > 0) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

void settleTextInNumbers(Records& records, const FileNotes& notes) {
    for (RawColumn& column : records.columns) {
        if (column.codes.empty() || column.values.empty()) {
            continue;
        }
        const ColumnContent content = contentOf(column);
        const bool dayTypes = meaningOf(column.name()) == Meaning::DayType;
        if (content == ColumnContent::Numbers && !dayTypes) {
            settleNumbers(column, records.lines, notes);
        } else if (content == ColumnContent::Truths) {
            Series ofCode{kMissing};
            for (const QString& label : column.labels) {
                ofCode.push_back(truthOf(label).value_or(kMissing));
            }
            std::ranges::transform(column.codes, column.values.begin(),
                                   [&](std::int32_t code) { return ofCode[code]; });
        } else if (!dayTypes && meaningOf(column.name()) != Meaning::Identifier) {
            column.values = {};
        }
    }
}

bool namesUnits(const RawColumn& column) {
    const auto isUnit = [](const QString& label) { return !knownUnit(label).isEmpty(); };
    return !column.labels.isEmpty() && !column.hasNumbers() && column.labels.size() <= 100 &&
           std::ranges::any_of(column.labels, isUnit) &&
           (meaningOf(column.name()) == Meaning::Unit ||
            mentions(wordsOf(column.name()), u" unit | units |单位"));
}

std::optional<UnitColumn> takeUnitColumn(Records& records, const FileNotes& notes) {
    const auto found = std::ranges::find_if(records.columns, namesUnits);
    const Index position = found - records.columns.begin();
    const RawColumn* target = nullptr;
    for (Index distance = 1;
         found != records.columns.end() && !target && distance < std::ssize(records.columns); ++distance) {
        for (const Index other : {position - distance, position + distance}) {
            const RawColumn* column =
                other >= 0 && other < std::ssize(records.columns) ? &records.columns[other] : nullptr;
            if (!target && column && column->hasNumbers() && column->heading.unit.isEmpty() &&
                meaningOf(column->name()) < Meaning::DayType) {
                target = column;
            }
        }
    }
    if (!target) {
        return std::nullopt;
    }
    notes.listColumn(found->name(), Role::Ignore, Message::tr("The unit of \"%1\".").arg(target->name()));
    UnitColumn taken{std::move(*found), target->name()};
    for (QString& label : taken.units.labels) {
        label = knownUnit(label).isEmpty() ? label : knownUnit(label);
    }
    records.removeColumns({position});
    return taken;
}

void applyUnits(RawColumn& series, const RawColumn& units, const std::vector<std::int32_t>& lines,
                const FileNotes& notes) {
    QString unit = series.heading.unit.isEmpty() ? unitInName(series.name()) : series.heading.unit;
    std::map<std::int32_t, std::optional<Conversion>> conversions;
    LineList converted;
    LineList unlike;
    for (Index row = 0; row < std::ssize(lines); ++row) {
        const QString* label = units.labelAt(row);
        if (!label || label->isEmpty() || isMissing(series.values[row])) {
            continue;
        }
        // What the cells state outweighs what the heading suggests, unless one converts to the other.
        if (conversions.empty() && !conversion(*label, unit)) {
            unit = *label;
        }
        if (!conversions.contains(units.codes[row])) {
            conversions[units.codes[row]] = conversion(*label, unit);
        }
        if (const std::optional<Conversion>& convert = conversions[units.codes[row]]; *label != unit) {
            series.values[row] = convert ? (*convert)(series.values[row]) : kMissing;
            (convert ? converted : unlike).add(lines[row]);
        }
    }
    series.heading.unit = conversions.empty() ? series.heading.unit : unit;
    notes.skip("other-unit",
               Message::tr("In \"%1\", converted from another unit to %2.").arg(series.name()).arg(unit),
               converted);
    notes.skip("unlike-unit",
               Message::tr("In \"%1\", the unit does not convert to %2, so the value is missing.")
                   .arg(series.name())
                   .arg(unit),
               unlike);
}

void blankFillValues(Records& records, const QStringList& chosen, const FileNotes& notes) {
    if (saysNone(chosen)) {
        return;
    }
    Series numbers;
    for (const QString& text : chosen) {
        bool valid = false;
        numbers.push_back(text.toDouble(&valid));
        if (!valid) {
            throw Error(Message::tr("%1: \"%2\" is not a number.").arg(notes.flag("fill-values")).arg(text));
        }
    }
    std::vector<std::vector<Index>> fills(records.columns.size());
    parallelFor(std::ssize(fills), [&](Index index) {
        const RawColumn& column = records.columns[index];
        fills[index] = numbers.empty() ? usualFillsIn(column) : chosenFillsIn(column, numbers);
    });
    QStringList found;
    for (std::size_t index = 0; index < fills.size(); ++index) {
        RawColumn& column = records.columns[index];
        LineList lines;
        std::set<double> values;
        for (const Index row : fills[index]) {
            values.insert(std::exchange(column.values[row], kMissing));
            lines.add(records.lines[row]);
        }
        QStringList texts;
        for (const double value : values) {
            texts << QString::number(value, 'g', 10);
        }
        notes.skip("fill-value",
                   Message::tr("In \"%1\", %2 stands for a missing reading.")
                       .arg(column.name())
                       .arg(texts.join(", ")),
                   lines);
        found << texts;
    }
    found.removeDuplicates();
    notes.guess("fill-values", found.isEmpty() ? Message::tr("None") : Message::verbatim(found.join(", ")));
}

} // namespace wb
