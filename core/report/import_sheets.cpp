#include "core/report/import_sheets.h"

#include "core/io/import_options.h"
#include "core/report/unit_axis.h"
#include "core/stats/summary.h"
#include "core/table/calendar.h"
#include "core/table/stable_sort.h"
#include "core/table/units.h"

namespace wb {
namespace {

Message rowsText(const Table& table) {
    const QString rows = Cell::count(table.rows()).text.text();
    if (table.time.empty()) {
        return Message::tr("%1 rows without times.").arg(rows);
    }
    const Clock clock(table.zone);
    const auto shown = [&](Seconds time) {
        return clock.display(time).left(table.step > 0 && table.step < kDay ? 16 : 10);
    };
    const Message text = table.step == 0        ? Message::tr("%1 rows from %2 to %3.")
                         : table.zone.isEmpty() ? Message::tr("%1 rows of %4, from %2 to %3.")
                                                : Message::tr("%1 rows of %4, from %2 to %3 (%5).");
    return text.arg(rows)
        .arg(shown(table.time.front()))
        .arg(shown(table.time.back()))
        .arg(durationText(table.step))
        .arg(table.zone);
}

Cell parsedCell(const Column& column, Index row) {
    const double value = column.values[row];
    if (column.role == Role::DayType) {
        return isMissing(value) ? Cell() : Cell::of(choiceOf(static_cast<DayType>(value)).label);
    }
    return Cell::number(
        value, Message::verbatim(isMissing(value) ? numberText(value) : QString::number(value, 'g', 10)));
}

/// The span of the values, without those far outside the bulk.
std::optional<Interval> tameRange(const Series& values) {
    const double low = quantile(values, 0.05);
    const double high = quantile(values, 0.95);
    if (!std::isfinite(4 * (high - low)) || low == high) {
        return std::nullopt;
    }
    Interval range{low, high};
    for (const double value : values) {
        if (value > low - 2 * (high - low) && value < high + 2 * (high - low)) {
            range = {std::min(range.low, value), std::max(range.high, value)};
        }
    }
    return Interval{range.low - 0.05 * (high - low), range.high + 0.05 * (high - low)};
}

Panel importPanel(const Table& table, const Column& column, Tone tone) {
    Series positions = positionsOf(table.time);
    for (Index row = std::ssize(positions); row < table.rows(); ++row) {
        positions.push_back(static_cast<double>(row + 1));
    }
    return {.title = labelOf(column.name, column.unit),
            .x = table.time.empty() ? Axis{Message::tr("Row"), Axis::Scale::Whole} : timeAxis(table.zone),
            .y = {.label = unitAxis(column.unit).label, .range = tameRange(column.values)},
            .traces = {{Message::verbatim(column.name), std::move(positions), column.values, tone}}};
}

} // namespace

Message importSummary(const Table& table) {
    return Message::tr("%1 Loads: %2. Weather columns: %3.")
        .arg(rowsText(table))
        .arg(table.names(Role::Load).size())
        .arg(table.names(Role::Weather).size());
}

Sheet rawLinesSheet(const FileReport& file) {
    Sheet sheet{{Message::tr("Line"), Message::tr("In the file")}};
    for (Index index = 0; index < file.firstLines.size(); ++index) {
        const auto listsIt = [&](const Skipped& skipped) {
            return std::ranges::any_of(skipped.lines.runs,
                                       [&](const Rows& run) { return run.contains(index + 1); });
        };
        Cell text = Cell::of(file.firstLines[index].left(400).replace(u'\t', " │ "));
        text.tone = std::ranges::any_of(file.skipped, listsIt) ? std::optional(Tone::alert()) : std::nullopt;
        sheet.rows.push_back({Cell::count(index + 1), text});
    }
    return sheet;
}

Sheet parsedRowsSheet(const Table& table, const FileReport& file) {
    constexpr int kMostBlankRows = 6;
    constexpr Index kRowsShown = 200;
    constexpr std::size_t kColumnsShown = 100;
    std::vector<const Column*> shown;
    shown.reserve(table.columns.size());
    for (const Column& column : table.columns) {
        shown.push_back(&column);
    }
    sortStably(shown, &Column::role);
    shown.resize(std::min(shown.size(), kColumnsShown));
    Sheet sheet{{table.time.empty() ? Message::tr("Row") : Message::tr("Read as")}};
    for (const Column* column : shown) {
        sheet.headers.push_back(Message::verbatim(column->name));
    }
    if (const int line = file.guess("first-data-line").text().toInt();
        line > 1 && line <= kMostBlankRows + 1) {
        sheet.rows.resize(line - 1, std::vector<Cell>(sheet.headers.size()));
    }
    const Clock clock(table.zone);
    for (Index row = 0; row < std::min(table.rows(), kRowsShown); ++row) {
        std::vector<Cell>& cells = sheet.rows.emplace_back();
        cells.push_back(table.time.empty() ? Cell::count(row + 1) : Cell::time(clock, table.time[row]));
        if (!table.time.empty() && table.step % kMinute != 0) {
            cells[0].text = Message::verbatim(cells[0].iso);
        }
        for (const Column* column : shown) {
            cells.push_back(parsedCell(*column, row));
        }
    }
    return sheet;
}

Sheet skippedSheet(const ImportReport& report) {
    const bool several = report.files.size() > 1;
    Sheet sheet{{Message::tr("Count"), Message::tr("What was done"), Message::tr("Lines")}};
    for (const FileReport& file : report.files) {
        for (const Skipped& skipped : file.skipped) {
            const Message reason =
                several ? Message::tr("%1: %2").arg(file.name).arg(skipped.reason) : skipped.reason;
            sheet.rows.push_back(
                {Cell::count(skipped.lines.count), Cell::of(reason), Cell::of(skipped.lines.text(200))});
        }
    }
    return sheet;
}

Sheet columnsSheet(const ImportReport& report) {
    Sheet sheet{{Message::tr("Column"), Message::tr("Role"), Message::tr("Unit"), Message::tr("Why")}};
    for (const ColumnReport& column : report.columns) {
        const Message reason =
            column.dayTypes.isEmpty() ? column.reason : Message::verbatim(column.dayTypes.join(", "));
        sheet.rows.push_back({Cell::of(column.name), Cell::of(choiceOf(column.role).label),
                              Cell::of(column.unit), Cell::of(reason)});
    }
    return sheet;
}

Sheet guessesSheet(const ImportReport& report) {
    Sheet sheet{{Message::tr("Option")}};
    for (const FileReport& file : report.files) {
        sheet.headers.push_back(Message::verbatim(file.name));
    }
    FileOptions options;
    for (const Option& option : options.declare()) {
        std::vector<Cell> cells{Cell::of("--" + option.key)};
        bool settled = false;
        for (const FileReport& file : report.files) {
            cells.push_back(Cell::of(file.guess(option.key)));
            settled = settled || !cells.back().text.isEmpty();
        }
        if (settled) {
            sheet.rows.push_back(std::move(cells));
        }
    }
    return sheet;
}

Chart importChart(const Table& table) {
    constexpr qsizetype kLoadsShown = 3;
    Chart chart;
    const QStringList loads = table.names(Role::Load).mid(0, kLoadsShown);
    for (Index index = 0; index < loads.size(); ++index) {
        chart.panels.push_back(importPanel(table, table.column(loads[index]), Tone::palette(index)));
    }
    const Column* other = outdoorTemperature(table);
    other = !other && loads.isEmpty() && !table.columns.empty() ? &table.columns.front() : other;
    if (other) {
        chart.panels.push_back(importPanel(table, *other, Tone::ink()));
    }
    return chart;
}

} // namespace wb
