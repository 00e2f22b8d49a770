#pragma once

#include "core/io/stamp.h"
#include "core/io/structure.h"

#include <numeric>

namespace wb {

/// A column as read. Each list is empty or has an entry for every row.
struct RawColumn {
    ColumnHeading heading;
    Series values;
    std::vector<Stamp> stamps;
    /// One more than the position in `labels` of the cell's text, or of the affix of its number; else zero.
    std::vector<std::int32_t> codes;
    QStringList labels;
    /// Whether the labels ran out, so that the last stands for all further text.
    bool manyLabels = false;

    const QString& name() const { return heading.name; }
    bool hasNumbers() const;
    bool isBlank(Index row) const;
    /// Null where the cell has no text.
    const QString* labelAt(Index row) const;
    /// The cell as a name: its text, or its number written out.
    QString textAt(Index row) const;
    /// A copy with only `rows`, in their order; -1 gives a blank cell.
    RawColumn taken(const std::vector<Index>& rows) const;
};

/// The distinct cells of a column.
struct Categories {
    QStringList names; ///< In order of appearance.
    std::vector<std::int32_t> ofRow;
};
/// Empty if there are more than `most`.
std::optional<Categories> categoriesOf(const RawColumn& column, Index most);

/// A file's rows on their way to a table.
struct Records {
    std::vector<RawColumn> columns;
    std::vector<std::int32_t> lines;
    /// Empty for a file without times. UTC if there is a `zone`, else as the wall clock showed them.
    std::vector<Seconds> time;
    QString zone;
    /// The zone only explains the clock's changes.
    bool zoneIsGuessed = false;
    /// What the names of the time columns say, which may include a zone.
    QString timeHeading;
    /// Where the times of several meters were merged, the step of one of them.
    Seconds meterStep = 0;

    Index rows() const { return std::ssize(lines); }
    /// Keeps only `rows`, in their order.
    void take(const std::vector<Index>& rows);
    /// Drops the rows for which `drop` is true, and returns their lines.
    template <class Test>
    LineList dropRows(const Test& drop);
    /// Rows with the same time keep their order.
    void sortByTime(const Control& control);
    bool hasReading(Index row) const;
    /// The position of a column that the user names; throws an Error that lists the columns if there is none.
    Index position(const QString& name) const;
    void removeColumns(std::vector<Index> positions);
};

template <class Test>
LineList Records::dropRows(const Test& drop) {
    LineList dropped;
    Index row = 0;
    while (row < rows() && !drop(row)) {
        ++row;
    }
    if (row == rows()) {
        return dropped;
    }
    std::vector<Index> kept(row);
    std::iota(kept.begin(), kept.end(), 0);
    for (; row < rows(); ++row) {
        if (drop(row)) {
            dropped.add(lines[row]);
        } else {
            kept.push_back(row);
        }
    }
    take(kept);
    return dropped;
}

/// Reads every row below the header. With `keepBlankRows`, blank lines between rows are rows too.
Records scanRecords(const Structure& structure, DecimalMark decimal, bool keepBlankRows,
                    const FileNotes& notes, const Control& control);

} // namespace wb
