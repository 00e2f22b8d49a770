#include "core/io/choices.h"
#include "core/io/day_types.h"
#include "core/io/grid.h"
#include "core/io/read_file.h"
#include "core/io/registers.h"
#include "core/io/roles.h"
#include "core/io/zones.h"
#include "core/table/column_names.h"
#include "core/table/limits.h"
#include "core/table/units.h"

#include <QSet>

namespace wb {
namespace {

void addFlagColumns(const RawColumn& text, const Categories& categories, Table& table) {
    requireWithinLimits(std::ssize(categories.ofRow), std::ssize(table.columns) + categories.names.size());
    for (Index category = 0; category < categories.names.size(); ++category) {
        if (!categories.names[category].isEmpty()) {
            Column& flags =
                table.columns.emplace_back(Column{text.name() + ": " + categories.names[category]});
            for (const std::int32_t own : categories.ofRow) {
                flags.values.push_back(own == category ? 1 : 0);
            }
        }
    }
}

/// Samples without times are compared with those of another file, so there even one word throughout counts.
bool saysSomething(const Categories& categories, const RawColumn& column, const Records& records) {
    return categories.names.size() > 1 ||
           (records.time.empty() && column.stamps.empty() && categories.ofRow.size() > 2 &&
            !categories.names.value(0).isEmpty());
}

/// Moves every column of numbers into a table, and lists the others.
FileTable columnsOf(Records& records, const ImportOptions& options, const FileNotes& notes) {
    constexpr Index kMostFlags = 12;
    FileTable file{{.zone = records.zone}};
    QStringList dayTypes;
    QStringList leftOut;
    const RawColumn* dayTypeColumn = findDayTypeColumn(records, options.roles);
    for (RawColumn& column : records.columns) {
        const QString& name = column.name();
        const bool isText = !column.labels.isEmpty() || !column.stamps.empty();
        if (&column == dayTypeColumn && (isText || column.hasNumbers())) {
            DayTypeMapping mapping = mapDayTypes(column, records, options.dayTypes);
            dayTypes = mapping.meanings;
            file.table.columns.push_back({name, {}, Role::DayType, std::move(mapping.values)});
        } else if (column.hasNumbers()) {
            const QString unit = column.heading.unit.isEmpty() ? unitInName(name) : column.heading.unit;
            file.table.columns.push_back({name, unit, Role::Ignore, std::move(column.values)});
        } else if (const auto categories =
                       options.textAsFlags ? categoriesOf(column, kMostFlags) : std::nullopt;
                   categories && saysSomething(*categories, column, records)) {
            addFlagColumns(column, *categories, file.table);
        } else if (isText || column.heading.named) {
            notes.listColumn(name, Role::Ignore,
                             isText ? Message::tr("Holds text or dates.") : Message::tr("Has no readings."));
            leftOut << (column.stamps.empty() ? QStringList(name) : QStringList());
        }
    }
    if (file.table.columns.empty()) {
        throw Error(Message::tr("No column holds numbers. Export the file again, or check %1 and %2.")
                        .arg(notes.flag("separator"))
                        .arg(notes.flag("header-line")));
    }
    if (!leftOut.isEmpty()) {
        const QString names = leftOut.mid(0, 6).join(", ") + (leftOut.size() > 6 ? ", …" : "");
        notes.warn("no-numbers", Message::tr("Columns without numbers are left out: %1.").arg(names));
    }
    // An export heads its times with "time".
    QSet<QString> taken{records.time.empty() ? QString() : QString("time")};
    for (Column& column : file.table.columns) {
        column.name = unusedName(column.name.isEmpty() ? QString("Value") : column.name,
                                 [&](const QString& other) { return taken.contains(other); });
        taken.insert(column.name);
        file.columns.push_back(
            {.name = column.name, .dayTypes = column.role == Role::DayType ? dayTypes : QStringList()});
    }
    file.table.time = std::move(records.time);
    return file;
}

/// Where one of a file's air temperatures is plainly in Fahrenheit, so is its dew point.
void guessUnits(FileTable& file) {
    std::vector<Column*> celsius;
    bool fahrenheit = false;
    for (Column& column : file.table.columns) {
        const bool guessed = column.unit.isEmpty() && column.role != Role::DayType;
        column.unit = guessed ? unitFromValues(column) : column.unit;
        fahrenheit =
            fahrenheit || (column.unit == u"°F" && meaningOf(column.name) == Meaning::AirTemperature);
        if (guessed && column.unit == u"°C") {
            celsius.push_back(&column);
        }
    }
    for (Column* column : celsius) {
        if (fahrenheit) {
            column->unit = "°F";
        } else {
            file.assumedCelsius << column->name;
        }
    }
}

} // namespace

FileTable makeTable(FileRecords file, const QString& zone, const ImportOptions& options,
                    const FileNotes& notes, const Control& control) {
    Records& records = file.records;
    if (records.zone.isEmpty() && !zone.isEmpty() && file.step > 0 && file.step < kDay) {
        adoptZone(records, zone, notes, control);
    }
    if (!records.time.empty()) {
        notes.guess("timezone",
                    records.zone.isEmpty() ? Message::tr("None") : Message::verbatim(records.zone));
    }
    keepWallClockGrid(records, file.needsGrid ? file.step : 0);
    mergeRepeatedTimes(records, notes);
    FileTable made = columnsOf(records, options, notes);
    Table& table = made.table;
    guessUnits(made);
    applyChoices(table, {.units = options.units});
    const std::vector<Message> reasons = guessRoles(table, file.step);
    QStringList registers;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const Column& column = table.columns[index];
        made.columns[index].role = column.role;
        made.columns[index].reason = reasons[index];
        made.columns[index].isRegister =
            options.registers.isEmpty()
                ? !table.time.empty() && looksLikeRegister(column, file.step)
                : column.role != Role::DayType && options.registers.contains(column.name);
        registers << (made.columns[index].isRegister ? QStringList(column.name) : QStringList());
    }
    applyChoices(table, options);
    if (file.needsGrid) {
        putOnGrid(table, file.step, records.lines, registers, notes, control);
    }
    return made;
}

} // namespace wb
