#include "core/io/choices.h"

#include "core/table/column_names.h"
#include "core/table/limits.h"
#include "core/table/stable_sort.h"
#include "core/table/units.h"

#include <QSet>

#include <algorithm>

namespace wb {
namespace {

Error noSuchColumn(const QString& name, const ImportReport& report) {
    QStringList series;
    for (const ColumnReport& column : report.columns) {
        series << (column.tableName.isEmpty() ? QStringList() : QStringList(column.name));
    }
    const auto leftOut = std::ranges::find(report.columns, name, &ColumnReport::name);
    const Message cause =
        leftOut == report.columns.end()
            ? Message::tr("There is no column \"%1\".").arg(name)
            : Message::tr("\"%1\" is no series of numbers. %2").arg(name).arg(leftOut->reason);
    return Error(Message::tr("%1: %2 The columns are: %3.")
                     .arg(report.files.front().name)
                     .arg(cause)
                     .arg(series.join(", ")));
}

void requireNamedColumns(const ImportOptions& options, const ImportReport& report) {
    QStringList series = saysNone(options.registers) ? QStringList() : options.registers;
    QStringList any;
    for (const auto& [name, role] : assignmentsIn(options.roles)) {
        const auto chosen = static_cast<Role>(indexOfChoice(choicesOf(Role::Load), role));
        (chosen == Role::Time || chosen == Role::Ignore ? any : series) << name;
    }
    for (const auto& [name, unit] : assignmentsIn(options.units + options.convert)) {
        series << name;
    }
    for (const QString& name : options.loads + series + any) {
        const auto isIt = [&](const ColumnReport& column) {
            return column.tableName == name ||
                   (column.name == name && (!column.tableName.isEmpty() || any.contains(name)));
        };
        if (name.isEmpty() || std::ranges::none_of(report.columns, isIt)) {
            throw noSuchColumn(name, report);
        }
    }
}

void convertColumn(Column& column, const QString& typed, const Table& table) {
    const std::optional<Conversion> convert = conversion(column.unit, typed, table.step);
    if (!convert) {
        throw Error(
            knownUnit(column.unit).isEmpty()
                ? Message::tr(
                      "The unit of \"%1\" is not known, so it cannot be converted. Give its unit (--units).")
                      .arg(column.name)
                : Message::tr("\"%1\" is in %2, which does not convert to \"%3\" here. Choose one of: %4.")
                      .arg(column.name)
                      .arg(column.unit)
                      .arg(typed)
                      .arg(unitsLike(column.unit).join(", ")));
    }
    std::ranges::transform(column.values, column.values.begin(), *convert);
    column.unit = knownUnit(typed);
    if (const QString name = withUnitInName(column.name, column.unit); name != column.name) {
        column.name = unusedName(name, [&](const QString& other) { return table.find(other); });
    }
}

/// Makes exactly the chosen columns the loads, and sorts them among the places that they hold.
void orderLoads(Table& table, const std::vector<ColumnReport>& reports, const QStringList& loads) {
    std::vector<Index> places;
    std::vector<std::pair<qsizetype, Column>> chosen;
    for (Index index = 0; index < std::ssize(reports); ++index) {
        Column& column = table.columns[index];
        const qsizetype rank = std::max(loads.indexOf(reports[index].name), loads.indexOf(column.name));
        column.role = rank >= 0 ? Role::Load : column.role == Role::Load ? Role::Ignore : column.role;
        if (rank >= 0) {
            places.push_back(index);
            chosen.emplace_back(rank, std::move(column));
        }
    }
    sortStably(chosen, &std::pair<qsizetype, Column>::first);
    for (std::size_t index = 0; index < places.size(); ++index) {
        table.columns[places[index]] = std::move(chosen[index].second);
    }
}

} // namespace

void applyChoices(Table& table, const ImportOptions& options) {
    for (Column& column : table.columns) {
        if (const std::optional<QString> unit = assignedTo(options.units, column.name);
            unit && column.role != Role::DayType) {
            column.unit = knownUnit(*unit).isEmpty() ? *unit : knownUnit(*unit);
        }
        if (const std::optional<QString> key = assignedTo(options.roles, column.name)) {
            // Times and day types are made while the file is read.
            const auto role = static_cast<Role>(indexOfChoice(choicesOf(Role::Load), *key));
            column.role = role == Role::Time || role == Role::DayType ? column.role : role;
        }
        if (options.loads.contains(column.name)) {
            column.role = Role::Load;
        }
    }
}

void finishTable(Table& table, std::vector<ColumnReport> columns, const ImportOptions& options,
                 ImportReport& report) {
    requireWithinLimits(table.rows(), std::ssize(table.columns));
    for (std::size_t index = 0; index < columns.size(); ++index) {
        columns[index].unit = table.columns[index].unit;
        if (const std::optional<QString> unit = assignedTo(options.convert, columns[index].name)) {
            convertColumn(table.columns[index], *unit, table);
        }
        columns[index].tableName = table.columns[index].name;
    }
    if (!options.loads.isEmpty()) {
        orderLoads(table, columns, options.loads);
    }
    for (ColumnReport& column : columns) {
        const Role role = table.column(column.tableName).role;
        column.reason = role == column.role ? column.reason : Message::tr("As chosen.");
        column.role = role;
    }
    // Time columns first, then the series, then what was left out; each name once.
    report.columns.insert(report.columns.begin(), columns.begin(), columns.end());
    sortStably(report.columns, [](const ColumnReport& column) { return column.role != Role::Time; });
    QSet<QString> listed;
    std::erase_if(report.columns, [&](const ColumnReport& column) {
        const bool repeats = listed.contains(column.name) && column.tableName.isEmpty();
        listed.insert(column.name);
        return repeats;
    });
    requireNamedColumns(options, report);
}

void chooseRole(ImportOptions& options, const QString& column, Role role) {
    if (role == Role::DayType) {
        options.roles.removeIf(
            [](const QString& item) { return item.endsWith(u'=' + choiceOf(Role::DayType).key); });
    }
    setAssignment(options.roles, column, choiceOf(role).key);
    if (options.loads.removeAll(column) + options.loads.size() > 0 && role == Role::Load) {
        options.loads << column;
    }
}

void chooseRegister(ImportOptions& options, const std::vector<ColumnReport>& columns, const QString& column,
                    bool isRegister) {
    QStringList chosen = saysNone(options.registers) ? QStringList() : options.registers;
    for (const ColumnReport& other : columns) {
        if (options.registers.isEmpty() && other.isRegister) {
            chosen << other.name;
        }
    }
    chosen.removeAll(column);
    if (isRegister) {
        chosen << column;
    }
    options.registers = chosen.isEmpty() ? QStringList("none") : chosen;
}

void forgetColumnsOf(ImportOptions& options, const std::vector<ColumnReport>& columns, std::size_t file) {
    for (const ColumnReport& column : columns) {
        if (std::cmp_equal(column.file, file)) {
            for (QStringList* list : {&options.roles, &options.units, &options.convert}) {
                setAssignment(*list, column.name, std::nullopt);
            }
            options.loads.removeAll(column.name);
            options.registers.removeAll(column.name);
        }
    }
}

void applyAnswer(ImportOptions& options, std::size_t file, const Answer& answer) {
    for (const Option& option : options.editFile(file).declare()) {
        if (option.key == answer.key) {
            option.assignText(answer.value);
        }
    }
}

} // namespace wb
