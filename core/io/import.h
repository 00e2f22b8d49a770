#pragma once

#include "core/base/control.h"
#include "core/base/files.h"
#include "core/io/import_options.h"
#include "core/io/import_report.h"

namespace wb {

struct ImportResult {
    Table table;
    Warnings warnings;
    ImportReport report;

    void fields(auto& field) {
        field("table", table);
        field("warnings", warnings);
        field("report", report);
    }
    bool isSound() const;
};

/// Reads the sources, and appends or joins them into one table. A row that has a time but no values is kept.
/// Before it throws an Error, it publishes the ImportReport so far through `control`.
ImportResult importTable(const std::vector<Source>& sources, const ImportOptions& options,
                         const Control& control = {});

/// Text from the clipboard as a source. Throws an Error if there is none.
Source pastedTable(const QString& text);

} // namespace wb
