#pragma once

#include "core/base/control.h"
#include "core/base/files.h"
#include "core/io/import_options.h"
#include "core/io/import_report.h"
#include "core/metered/options.h"
#include "core/table/table.h"

namespace wb {

/// The settings of import that can hold for every file. The shift moves only files without a load.
struct MeterFileOptions : FileOptions {
    static constexpr auto group = "meter-files";

    Options declare();
};

/// One file, at its own step.
struct MeterFile {
    QString name;
    Table table;
    std::vector<BillPeriod> periods; ///< Each start and end as written, sorted, where the file gives both.
    bool datedAtEnd = false;         ///< Its one date column is headed like a read date.

    void fields(auto& field) {
        field("name", name);
        field("table", table);
        field("periods", periods);
        field("datedAtEnd", datedAtEnd);
    }
    bool isSound() const { return !table.time.empty(); }
};

struct MeterFiles {
    std::vector<MeterFile> files;
    std::optional<MeterFile> typicalYear;
    Warnings warnings;

    QStringList columns() const;
    /// The first few, for a message.
    QString columnsText() const;
    /// The day-type columns, those of 0 and 1, and each word of a text column.
    QStringList modeColumns() const;
    /// The user's choice; else every mode column, but of text only what is named like a mode.
    QStringList modesFor(const MeteredOptions& options) const;

    void fields(auto& field) {
        field("files", files);
        field("typicalYear", typicalYear);
        field("warnings", warnings);
    }
};

/// `typicalYear` is empty, or one file of weather. Throws an Error for a file without dates.
MeterFiles readMeterFiles(const std::vector<Source>& sources, const std::vector<Source>& typicalYear,
                          const MeterFileOptions& options = {}, const Control& control = {});

} // namespace wb
