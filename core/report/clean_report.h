#pragma once

#include "core/cleaning/cleaning.h"
#include "core/report/sheet.h"

namespace wb {

/// One panel for each of `columns`: the cleaned series over its flagged readings, with the fills marked.
Chart cleaningChart(const CleanResult& result, const QStringList& columns);

/// What was found and done, a row for each series.
Sheet qualitySheet(const CleanResult& result);
/// One sentence on the loads' readings.
Message cleaningSummary(const CleanResult& result);

/// A row of the list of faults.
struct ListedFault {
    QString column;
    Fault fault;
    double farthest = 0; ///< The reading that lies farthest from the series' usual level.
    Index filled = 0;
};

/// The faults of `columns`, of one kind or all, in order of time.
std::vector<ListedFault> listFaults(const CleanResult& result, const QStringList& columns,
                                    std::optional<FaultKind> kind = {});
Sheet faultSheet(const CleanResult& result, const std::vector<ListedFault>& faults);

/// The times of `rows`, with enough on each side to judge them by.
Interval surroundingsOf(const Table& table, Rows rows);

/// Covers the rows that lie in `times`, or else the nearest one.
Correction correctionOver(const Table& table, const QString& column, Interval times);
/// "2021-03-01 14:00 to 2021-03-02 09:00".
Message periodOf(const Correction& correction);
Sheet correctionSheet(const std::vector<Correction>& corrections);

} // namespace wb
