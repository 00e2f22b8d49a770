#include "core/savings/tables.h"

#include "core/io/import.h"
#include "core/savings/text_factors.h"
#include "core/table/column_names.h"

#include <set>

namespace wb::savings {
namespace {

constexpr QByteArrayView kTypedMark = "WATTBENCH-ROWS\n";

bool soundsOld(const QString& text) {
    return mentions(wordsOf(text), u" base| before | pre | old | coal |基期|改造前");
}

bool soundsNew(const QString& text) {
    return mentions(wordsOf(text), u" commission| debug| after | post | new | elec|调试|改造后");
}

PeriodTable readPeriod(const std::vector<Source>& sources, bool withTimes, Warnings& warnings,
                       const Control& control) {
    if (sources.empty()) {
        return {};
    }
    if (const QByteArray& bytes = sources.front().bytes; bytes.startsWith(kTypedMark)) {
        return decoded<PeriodTable>(QCborValue::fromCbor(bytes.mid(kTypedMark.size())));
    }
    ImportResult imported = importTable(sources, readingsImport(withTimes), control);
    std::ranges::copy_if(imported.warnings, std::back_inserter(warnings),
                         [](const Warning& warning) { return warning.code != "shift"; });
    return {std::move(imported.table), sources.front().name};
}

/// A column that may tell the periods apart. One of text has its values' positions among `labels`.
struct Marker {
    QString name;
    Series values;
    QStringList labels;
};

std::vector<Marker> markersOf(const Table& table) {
    std::vector<Marker> markers;
    for (const Column& column : table.columns) {
        const QString text = textColumnOf(column);
        if (text.isEmpty()) {
            markers.push_back({column.name, column.values});
            continue;
        }
        if (markers.empty() || markers.back().name != text) {
            markers.push_back({text, Series(table.rows(), kMissing)});
        }
        Marker& marker = markers.back();
        for (Index row = 0; row < table.rows(); ++row) {
            marker.values[row] =
                column.values[row] == 1 ? static_cast<double>(marker.labels.size()) : marker.values[row];
        }
        marker.labels << column.name.mid(text.size() + 2);
    }
    return markers;
}

/// Up to three.
std::set<double> distinctValues(const Marker& column) {
    std::set<double> values;
    for (const double value : column.values) {
        if (!isMissing(value) && values.size() < 3) {
            values.insert(value);
        }
    }
    return values;
}

/// The named column, or else one of two values whose name or labels speak of periods.
std::optional<Marker> periodMarker(const Table& table, const QString& name) {
    QStringList names;
    for (const Marker& column : markersOf(table)) {
        const bool likely =
            distinctValues(column).size() == 2 &&
            (mentions(wordsOf(column.name), u" period | phase | stage | commission|阶段|时期") ||
             std::ranges::any_of(column.labels, soundsOld) || std::ranges::any_of(column.labels, soundsNew));
        if (name.isEmpty() ? likely : column.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0) {
            return column;
        }
        names << column.name;
    }
    if (!name.isEmpty()) {
        throw Error(Message::tr("There is no column \"%1\" to split by. Choose one of: %2.")
                        .arg(name)
                        .arg(names.join(", ")));
    }
    return std::nullopt;
}

bool splitsByTime(const OriginOptions& options) {
    return options.origin == Origin::OneTable && Clock().parse(options.splitAt.trimmed());
}

/// For each row, 1 if it is of the commissioning period, 0 if of the baseline, and missing if it does not
/// say.
Series splitByTime(const Table& table, const QString& from) {
    const std::optional<Seconds> start = Clock(table.zone).parse(from.trimmed());
    if (!start || table.time.empty()) {
        throw Error(
            (start ? Message::tr(
                         "The table has no times. Name the column that tells the periods apart (--split-by).")
                   : Message::tr(
                         "Give the date on which commissioning starts, like 2024-03-01 (--split-at), or the "
                         "column that tells the periods apart (--split-by).")));
    }
    Series isNew(table.time.size());
    std::ranges::transform(table.time, isNew.begin(), [&](Seconds time) { return time >= *start ? 1 : 0; });
    return isNew;
}

double commissioningValue(const Marker& column, const QString& given) {
    const QStringList& labels = column.labels;
    if (!given.isEmpty()) {
        bool valid = false;
        const double number = given.toDouble(&valid);
        const auto label = std::ranges::find_if(
            labels, [&](const QString& text) { return text.compare(given, Qt::CaseInsensitive) == 0; });
        if (labels.isEmpty() ? !valid : label == labels.end()) {
            throw Error(Message::tr("\"%1\" is no value of \"%2\". Give the one that marks commissioning.")
                            .arg(given)
                            .arg(column.name));
        }
        return labels.isEmpty() ? number : static_cast<double>(label - labels.begin());
    }
    const std::set<double> values = distinctValues(column);
    if (values.size() != 2) {
        throw Error(
            Message::tr(
                "\"%1\" does not hold just two values. Give the one that marks commissioning (--split-at).")
                .arg(column.name));
    }
    if (labels.size() == 2 &&
        (soundsOld(labels[0]) || soundsNew(labels[1])) != (soundsOld(labels[1]) || soundsNew(labels[0]))) {
        return soundsOld(labels[0]) || soundsNew(labels[1]) ? 1 : 0;
    }
    // The baseline has the lower number, or else comes first.
    const double first = *std::ranges::find_if_not(column.values, isMissing);
    return labels.isEmpty() || first == *values.begin() ? *values.rbegin() : *values.begin();
}

Series splitByColumn(const Marker& column, const QString& given) {
    const double mark = commissioningValue(column, given.trimmed());
    const bool isThreshold = column.labels.isEmpty() && distinctValues(column).size() > 2;
    Series isNew = column.values;
    for (double& value : isNew) {
        value = isMissing(value) ? kMissing : (isThreshold ? value >= mark : value == mark) ? 1 : 0;
    }
    return isNew;
}

Both<PeriodTable> splitTable(const PeriodTable& whole, const OriginOptions& options, Warnings& warnings) {
    const Table& table = whole.table;
    const std::optional<Marker> by =
        splitsByTime(options) ? std::nullopt : periodMarker(table, options.splitBy);
    const Series isNew = by ? splitByColumn(*by, options.splitAt) : splitByTime(table, options.splitAt);
    if (const auto unplaced = std::ranges::count_if(isNew, isMissing); unplaced > 0) {
        warnings.push_back(
            {"no-period",
             Message::tr("Rows with nothing in \"%1\" are left out: %2.").arg(by->name).arg(unplaced)});
    }
    Both<PeriodTable> periods;
    for (const Period period : kPeriods) {
        periods[period].name = whole.name;
        for (const Column& column : table.columns) {
            if (by && (column.name == by->name || textColumnOf(column) == by->name)) {
                continue;
            }
            Column& part = periods[period].table.columns.emplace_back(column);
            part.values.clear();
            for (std::size_t row = 0; row < isNew.size(); ++row) {
                if (isNew[row] == static_cast<int>(period)) {
                    part.values.push_back(column.values[row]);
                }
            }
        }
    }
    return periods;
}

} // namespace

const Choices& choicesOf(Origin) {
    static const Choices choices{{"two-tables", Message::tr("A table per period")},
                                 {"one-table", Message::tr("One table, split in two")},
                                 {"simulator", Message::tr("The oven simulator")}};
    return choices;
}

Options OriginOptions::declare() {
    return {
        Option::choice("origin", origin)
            .titled(Message::tr("Source"), Message::tr("Where the readings come from.")),
        Option::text("split-by", splitBy)
            .titled(Message::tr("Split by column"), Message::tr("The column that tells the periods apart."))
            .automatic(Message::tr("Time, or period"))
            .onlyFor("origin", "one-table"),
        Option::text("split-at", splitAt)
            .titled(Message::tr("Commissioning from"),
                    Message::tr("A date such as 2024-03-01, or the column's value for commissioning."))
            .onlyFor("origin", "one-table"),
    };
}

Tables readTables(const Both<std::vector<Source>>& sources, const OriginOptions& options,
                  const OvenOptions& oven, int seed, const Control& control) {
    Tables tables;
    if (options.origin == Origin::Simulator) {
        const Both<Table> simulated = simulateOven(oven, seed);
        const QString name = Message::tr("Simulated oven").text();
        tables.periods = {{simulated.baseline, name, true}, {simulated.commissioning, name, true}};
        return tables;
    }
    tables.periods.baseline =
        readPeriod(sources.baseline, splitsByTime(options), tables.warnings, control.part(0, 0.8));
    if (options.origin == Origin::TwoTables) {
        tables.periods.commissioning =
            readPeriod(sources.commissioning, false, tables.warnings, control.part(0.8, 1));
    } else if (tables.periods.baseline.table.rows() > 0) {
        tables.periods = splitTable(tables.periods.baseline, options, tables.warnings);
    }
    matchTextColumns(tables.periods);
    return tables;
}

ImportOptions readingsImport(bool withTimes) {
    ImportOptions options{.registers = {"none"}, .textAsFlags = true};
    options.first.shape = TableShape::Wide;
    options.first.step = withTimes ? "none" : "";
    options.first.timeColumns = withTimes ? QStringList() : QStringList{"none"};
    return options;
}

QString textColumnOf(const Column& column) {
    const qsizetype colon = column.name.indexOf(": ");
    const bool isFlag = colon > 0 && std::ranges::all_of(column.values, [](double value) {
                            return value == 0 || value == 1;
                        });
    return isFlag ? column.name.left(colon) : QString();
}

Source typedSource(const PeriodTable& rows) {
    return {rows.name, kTypedMark.toByteArray() + encode(rows).toCbor()};
}

Index typedRowsIn(const Source& source) {
    Warnings none;
    return source.bytes.startsWith(kTypedMark) ? readPeriod({source}, false, none, {}).table.rows() : 0;
}

std::pair<Both<std::vector<Source>>, Origin> sortSources(std::vector<Source> sources) {
    if (sources.size() > 2) {
        throw Error(
            Message::tr("Open one file for the baseline and one for commissioning, or one that holds both."));
    }
    if (sources.size() == 1) {
        Warnings repeatedLater;
        if (periodMarker(readPeriod(sources, false, repeatedLater, {}).table, {})) {
            return {{sources, {}}, Origin::OneTable};
        }
        const bool isNew = soundsNew(sources.front().name) && !soundsOld(sources.front().name);
        return {{isNew ? std::vector<Source>() : sources, isNew ? sources : std::vector<Source>()},
                Origin::TwoTables};
    }
    std::ranges::sort(sources, std::greater(), [](const Source& source) {
        return std::tuple(soundsOld(source.name), !soundsNew(source.name), source.bytes.size(), source.name);
    });
    return {{{sources.front()}, {sources.back()}}, Origin::TwoTables};
}

QByteArray completeLines(const QByteArray& bytes) {
    // Workbooks and UTF-16 text hold zero bytes, and cannot be cut like this.
    return bytes.contains('\0') || !bytes.contains('\n') ? bytes : bytes.left(bytes.lastIndexOf('\n') + 1);
}

} // namespace wb::savings
