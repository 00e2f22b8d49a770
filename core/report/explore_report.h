#pragma once

#include "core/explore/explore.h"
#include "core/report/sheet.h"

namespace wb {

/// Positions among the result's days, with the largest excess or shortfall first.
std::vector<Index> unusualDaysOf(const ExploredLoad& load);

Sheet monthsSheet(const ExploreResult& result, Index load);
/// In the order of `unusualDaysOf`.
Sheet unusualDaysSheet(const ExploreResult& result, Index load);
/// Peak, base load and the levels between.
Sheet levelsSheet(const ExploreResult& result, Index load);

Message exploredRangeOf(const ExploreResult& result);
/// How many days are unusual, by how much, judged by what, and how many could not be judged.
Message unusualSummaryOf(const ExploreResult& result, Index load);
Message strongestLagOf(const LaggedPartner& partner, const QString& load, Seconds step);

/// `options` with its date range set to these times: whole days, unless they are close together.
ExploreOptions withRange(ExploreOptions options, const ExploreResult& result, Interval times);

QString dateText(const ExploreResult& result, Index day);
QString monthText(const MonthTotal& month);
Message seasonName(int season);
Message weekdayName(int weekday);
Message withUnit(const Message& label, const QString& unit);

} // namespace wb
