#include "core/io/grid.h"
#include "core/io/reshape.h"
#include "core/io/values.h"
#include "core/table/column_names.h"
#include "core/table/limits.h"

#include <QSet>

#include <algorithm>

namespace wb {
namespace {

/// Meters that are each logged at moments of their own leave most cells empty, until they are put on a grid.
constexpr Index kSlackForOwnMoments = 10;

/// Which series each row belongs to.
struct Meters {
    std::vector<Index> columns;
    Categories categories;
};

/// How many rows repeat the time and the meter of an earlier one.
Index countRepeats(const std::vector<Seconds>& time, const Categories& meters) {
    std::vector<Seconds> latest(meters.names.size(), std::numeric_limits<Seconds>::min());
    Index repeats = 0;
    for (Index row = 0; row < std::ssize(time); ++row) {
        repeats += std::exchange(latest[meters.ofRow[row]], time[row]) == time[row] ? 1 : 0;
    }
    return repeats;
}

/// Empty if that makes too many series.
std::optional<Meters> withColumn(const Meters& meters, const Records& records, Index position) {
    const RawColumn& column = records.columns[position];
    const std::optional<Categories> own = categoriesOf(column, kMostColumns);
    if (!own) {
        return std::nullopt;
    }
    Meters finer{meters.columns};
    finer.columns.push_back(position);
    finer.categories.ofRow.reserve(records.rows());
    std::vector<std::int32_t> ofPair(meters.categories.names.size() * own->names.size(), -1);
    for (Index row = 0; row < records.rows(); ++row) {
        std::int32_t& meter = ofPair[meters.categories.ofRow[row] * own->names.size() + own->ofRow[row]];
        if (meter < 0) {
            if (finer.categories.names.size() == kMostColumns) {
                return std::nullopt;
            }
            const QString& before = meters.categories.names[meters.categories.ofRow[row]];
            const QString& text = own->names[own->ofRow[row]];
            const QString name = column.hasNumbers() || text.isEmpty()
                                     ? (QString(column.name()).remove(u'*') + u' ' + text).trimmed()
                                     : text;
            meter = static_cast<std::int32_t>(finer.categories.names.size());
            finer.categories.names << (before.isEmpty() ? name : before + " - " + name);
        }
        finer.categories.ofRow.push_back(meter);
    }
    return finer;
}

bool mayNameMeters(const RawColumn& column) {
    const Meaning meaning = meaningOf(column.name());
    const bool whole = std::ranges::all_of(
        column.values, [](double value) { return isMissing(value) || value == std::floor(value); });
    const bool numbersAllowed =
        meaning == Meaning::Identifier ||
        (meaning == Meaning::Unknown && !mentions(wordsOf(column.name()), u" value| reading"));
    return !namesUnits(column) && (!column.hasNumbers() || (whole && numbersAllowed));
}

/// Meters that are logged at different moments repeat no time, but take turns.
bool takeTurns(const Categories& meters) {
    Index turns = 0;
    for (std::size_t row = 1; row < meters.ofRow.size(); ++row) {
        turns += meters.ofRow[row] != meters.ofRow[row - 1] ? 1 : 0;
    }
    return 2 * turns > std::ssize(meters.ofRow) && std::ssize(meters.ofRow) >= 4 * meters.names.size();
}

/// Adds, while times repeat, the column that best tells their rows apart.
Meters guessMeters(const Records& records, Meters meters, const Control& control) {
    Index repeats = countRepeats(records.time, meters.categories);
    const Index times = records.rows() - repeats;
    while (meters.columns.size() < 3) {
        std::optional<Meters> best;
        Index fewest = repeats;
        for (Index position = 0; position < std::ssize(records.columns); ++position) {
            control.throwIfCancelled();
            const RawColumn& column = records.columns[position];
            const bool namedSo =
                meters.columns.empty() &&
                mentions(wordsOf(column.name()), u" meter| point | tag | sensor| device | channel ");
            if ((!namedSo && 5 * repeats < records.rows()) || !mayNameMeters(column)) {
                continue;
            }
            std::optional<Meters> finer = withColumn(meters, records, position);
            if (!finer || finer->categories.names.size() > std::max<Index>(2, records.rows() / 2)) {
                continue;
            }
            // A column of readings tells rows apart too, but most of its values would have few rows.
            const bool dense = finer->categories.names.size() * times <= 4 * records.rows() ||
                               meaningOf(column.name()) == Meaning::Identifier || !column.hasNumbers();
            const Index left = countRepeats(records.time, finer->categories);
            if ((dense && left < fewest - repeats / 10) ||
                (!best && namedSo && takeTurns(finer->categories))) {
                best = std::move(finer);
                fewest = left;
            }
        }
        if (!best) {
            break;
        }
        meters = std::move(*best);
        repeats = fewest;
    }
    return meters;
}

Meters findMeters(const Records& records, const FileOptions& options, const Control& control) {
    Meters meters{{}, {{QString()}, std::vector<std::int32_t>(records.rows())}};
    for (const QString& name : options.meterColumns) {
        std::optional<Meters> finer = withColumn(meters, records, records.position(name));
        if (!finer) {
            throw Error(Message::tr("\"%1\" names no meters, or more than the limit of %2.")
                            .arg(name)
                            .arg(kMostColumns));
        }
        meters = std::move(*finer);
    }
    return options.meterColumns.isEmpty() ? guessMeters(records, std::move(meters), control) : meters;
}

/// For each meter, its row at each row of the wide table, or -1. A meter's second row with one time starts a
/// second row of that time, so that a repeated hour survives.
std::vector<std::vector<Index>> placeRows(const Records& records, const Categories& meters, Records& wide) {
    std::vector<Index> placeOfRow(records.rows());
    std::vector<Index> lastPlace(meters.names.size(), -1);
    Index firstOfTime = 0;
    for (Index row = 0; row < records.rows(); ++row) {
        firstOfTime = row > 0 && records.time[row] == records.time[row - 1] ? firstOfTime : wide.rows();
        Index& place = lastPlace[meters.ofRow[row]];
        place = placeOfRow[row] = std::max(place + 1, firstOfTime);
        if (place == wide.rows()) {
            wide.time.push_back(records.time[row]);
            wide.lines.push_back(records.lines[row]);
        }
    }
    requireInProportion(wide.rows(), meters.names.size(), kSlackForOwnMoments * records.rows());
    std::vector<std::vector<Index>> rows(meters.names.size(), std::vector<Index>(wide.rows(), -1));
    for (Index row = 0; row < records.rows(); ++row) {
        rows[meters.ofRow[row]][placeOfRow[row]] = row;
    }
    return rows;
}

/// Whether all rows of one time agree, as they do in weather or a day type written beside each meter.
bool isSharedByMeters(const RawColumn& column, const std::vector<Seconds>& time) {
    const Meaning meaning = meaningOf(column.name());
    for (Index row = 1; row < std::ssize(time); ++row) {
        const bool same = (column.codes.empty() || column.codes[row] == column.codes[row - 1]) &&
                          (column.values.empty() || column.values[row] == column.values[row - 1] ||
                           (isMissing(column.values[row]) && isMissing(column.values[row - 1])));
        if (time[row] == time[row - 1] && !same) {
            return false;
        }
    }
    return meaning >= Meaning::AirTemperature && meaning <= Meaning::Calendar;
}

Seconds stepOfMeter(const std::vector<Index>& rows, const Records& records) {
    std::vector<Seconds> times;
    for (const Index row : rows) {
        if (row >= 0) {
            times.push_back(records.time[row]);
        }
    }
    return usualStep(times);
}

} // namespace

bool spreadLongTable(Records& records, const FileOptions& options, const FileNotes& notes,
                     const Control& control) {
    const bool chosen = options.shape == TableShape::Long || !options.meterColumns.isEmpty();
    const bool anyKey = std::ranges::any_of(records.columns, mayNameMeters);
    if (options.shape == TableShape::Wide || saysNone(options.meterColumns) || (!anyKey && !chosen)) {
        return false;
    }
    const Meters meters = findMeters(records, options, control);
    if (meters.columns.empty()) {
        if (chosen) {
            throw Error(Message::tr("No column seems to name the meters. Choose it with %1.")
                            .arg(notes.flag("meter-columns")));
        }
        return false;
    }
    QStringList keyNames;
    for (const Index position : meters.columns) {
        keyNames << records.columns[position].name();
        notes.listColumn(keyNames.back(), Role::Ignore, Message::tr("Names the meters."));
    }
    notes.guess("meter-columns", Message::verbatim(keyNames.join(", ")));
    records.removeColumns(meters.columns);
    const std::optional<UnitColumn> units = takeUnitColumn(records, notes);

    Records wide{
        .zone = records.zone, .zoneIsGuessed = records.zoneIsGuessed, .timeHeading = records.timeHeading};
    const std::vector<std::vector<Index>> rows = placeRows(records, meters.categories, wide);
    std::vector<Index> anyRow(wide.rows(), -1);
    for (const std::vector<Index>& ofMeter : rows) {
        std::ranges::transform(anyRow, ofMeter, anyRow.begin(), std::ranges::max);
    }
    std::vector<const RawColumn*> own;
    std::vector<const RawColumn*> shared;
    for (const RawColumn& column : records.columns) {
        const bool isShared = records.columns.size() > 1 && isSharedByMeters(column, records.time);
        (column.hasNumbers() && !isShared ? own : shared).push_back(&column);
    }
    requireInProportion(wide.rows(), std::ssize(own) * std::ssize(rows) + std::ssize(shared),
                        kSlackForOwnMoments * records.rows() * std::ssize(records.columns));
    QSet<QString> taken;
    const auto add = [&](RawColumn column, const QString& name) -> RawColumn& {
        column.heading.name = unusedName(name, [&](const QString& other) { return taken.contains(other); });
        taken.insert(column.name());
        return wide.columns.emplace_back(std::move(column));
    };
    for (Index meter = 0; meter < std::ssize(rows); ++meter) {
        for (const RawColumn* column : own) {
            control.throwIfCancelled();
            const QString& name = meters.categories.names[meter];
            RawColumn& series =
                add(column->taken(rows[meter]), own.size() == 1 ? name : name + " - " + column->name());
            series.heading.unit =
                series.heading.unit.isEmpty() ? unitInName(column->name()) : series.heading.unit;
            if (units && units->target == column->name()) {
                applyUnits(series, units->units.taken(rows[meter]), wide.lines, notes);
            }
        }
        const Seconds step = stepOfMeter(rows[meter], records);
        wide.meterStep = step > 0 && (wide.meterStep == 0 || step < wide.meterStep) ? step : wide.meterStep;
    }
    for (const RawColumn* column : shared) {
        add(column->taken(anyRow), column->name());
    }
    records = std::move(wide);
    return true;
}

} // namespace wb
