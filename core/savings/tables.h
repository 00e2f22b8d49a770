#pragma once

#include "core/base/control.h"
#include "core/base/files.h"
#include "core/io/import_options.h"
#include "core/savings/oven.h"

namespace wb::savings {

enum class Origin { TwoTables, OneTable, Simulator };
const Choices& choicesOf(Origin);

struct OriginOptions {
    static constexpr auto group = "savings-origin";

    Origin origin = Origin::TwoTables;
    QString splitBy;
    QString splitAt;

    Options declare();
};

/// One period's rows, with every column.
struct PeriodTable {
    Table table;
    QString name;           ///< Of its file.
    bool simulated = false; ///< It came from the oven simulator, perhaps with later edits.

    void fields(auto& field) {
        field("table", table);
        field("name", name);
        field("simulated", simulated);
    }
};

struct Tables {
    Both<PeriodTable> periods;
    Warnings warnings;

    /// Nothing is saved, since reading again is quick.
    void fields(auto& /*field*/) {}
};

/// A period without sources has no rows. The one table that holds both periods is given as the baseline.
Tables readTables(const Both<std::vector<Source>>& sources, const OriginOptions& options,
                  const OvenOptions& oven, int seed, const Control& control = {});

/// Every row is one reading, kept as it is: nothing is resampled, reshaped or differenced.
ImportOptions readingsImport(bool withTimes);
/// A text column is read as a 0/1 column for each of its values. Its name, if `column` is one of those.
QString textColumnOf(const Column& column);

/// Rows that the user typed or changed, as `readTables` takes them in place of a file.
Source typedSource(const PeriodTable& rows);
/// How many such rows a source holds; none if it is a file.
Index typedRowsIn(const Source& source);

/// Which of the files that are opened together holds which period, and whether a lone one holds both.
std::pair<Both<std::vector<Source>>, Origin> sortSources(std::vector<Source> sources);

/// Without a last line that its writer may not have finished.
QByteArray completeLines(const QByteArray& bytes);

} // namespace wb::savings
