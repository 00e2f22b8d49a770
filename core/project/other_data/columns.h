#pragma once

#include "core/io/import_options.h"
#include "core/io/import_report.h"
#include "core/project/other_data/other_data.h"

// What carrying over has in common for all studies.

namespace wb {

/// The series that the files hold, with the roles that `options` leave them but for its list of loads. It
/// does not matter whether the options name columns that are not there.
std::vector<ColumnReport> seriesIn(const std::vector<Source>& files, ImportOptions options,
                                   const Control& control);

/// Drops the roles, units and other choices about the columns that are not `present`.
void keepChoicesFor(const QStringList& present, ImportOptions& options);

/// Throws an Error that names those of `needed` that are not `present`. Empty names are not needed.
void requireProjectColumns(QStringList needed, const QStringList& present, const std::vector<Source>& files);

void noteStandIn(CarriedOver& carried, const QString& earlier, const QString& now);
/// Does nothing if there are none.
void noteKeptFiles(CarriedOver& carried, const std::vector<Source>& kept);

/// The `name` of each.
QStringList namesIn(const auto& items) {
    QStringList names;
    names.reserve(std::ssize(items));
    for (const auto& item : items) {
        names << item.name;
    }
    return names;
}

} // namespace wb
