#include "core/project/other_data/columns.h"

#include "core/io/import.h"

#include <any>

namespace wb {

std::vector<ColumnReport> seriesIn(const std::vector<Source>& files, ImportOptions options,
                                   const Control& control) {
    const auto seriesOf = [](ImportReport report) {
        std::erase_if(report.columns, [](const ColumnReport& column) { return column.tableName.isEmpty(); });
        return std::move(report.columns);
    };
    options.loads.clear();
    options.convert.clear();
    std::vector<ColumnReport> found;
    Control listening = control;
    listening.onUpdate = [&](const std::any& report) {
        found = seriesOf(std::any_cast<ImportReport>(report));
    };
    try {
        return seriesOf(importTable(files, options, listening).report);
    } catch (const Error&) {
        // Import lists the series when all is read, and only then checks the names in the options.
        if (found.empty()) {
            throw;
        }
    }
    return found;
}

void keepChoicesFor(const QStringList& present, ImportOptions& options) {
    const QString timeRole = choiceOf(Role::Time).key;
    for (QStringList* choices : {&options.roles, &options.units, &options.convert}) {
        for (const auto& [name, value] : assignmentsIn(*choices)) {
            if (!present.contains(name) && value != timeRole) {
                setAssignment(*choices, name, std::nullopt);
            }
        }
    }
    const auto isAbsent = [&present](const QString& name) { return !present.contains(name); };
    options.loads.removeIf(isAbsent);
    if (!saysNone(options.registers)) {
        options.registers.removeIf(isAbsent);
    }
}

void requireProjectColumns(QStringList needed, const QStringList& present, const std::vector<Source>& files) {
    needed.removeDuplicates();
    needed.removeIf([&present](const QString& name) { return name.isEmpty() || present.contains(name); });
    if (!needed.isEmpty()) {
        throw Error(
            Message::tr("%1 lacks columns that the project needs: %2. It has: %3. Rename them, or make "
                        "a project for this file.")
                .arg(namesIn(files).join(", "))
                .arg(needed.join(", "))
                .arg(present.join(", ")));
    }
}

void noteStandIn(CarriedOver& carried, const QString& earlier, const QString& now) {
    carried.note("renamed",
                 Message::tr("\"%1\" takes the place of the project's \"%2\".").arg(now).arg(earlier));
}

void noteKeptFiles(CarriedOver& carried, const std::vector<Source>& kept) {
    if (!kept.empty()) {
        carried.note("kept-files", Message::tr("Kept from the project: %1.").arg(namesIn(kept).join(", ")));
    }
}

} // namespace wb
