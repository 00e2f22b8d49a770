#pragma once

#include "core/base/control.h"
#include "core/base/files.h"
#include "core/base/option.h"
#include "core/table/table.h"

namespace wb {

/// Every default means "work it out from the file".
struct ImportOptions {
    static constexpr auto group = "import";

    /// If not empty, exactly these columns are the loads, in this order.
    QStringList loads;

    Options declare();
};

struct ImportResult {
    Table table;
    Warnings warnings;

    void fields(auto& field) {
        field("table", table);
        field("warnings", warnings);
    }
};

/// Reads the sources, and appends or joins them into one table. A row that has a time but no values is kept.
ImportResult importTable(const std::vector<Source>& sources, const ImportOptions& options,
                         const Control& control = {});

} // namespace wb
