#pragma once

#include "core/annual/backtest.h"
#include "core/report/sheet.h"

namespace wb::annual {

Trace intervalTrace(const Band& band, int firstYear, double interval);

Message verdictOf(const Tested& tested);
/// The drivers that the model reads, and the weights of a combination.
Message makeUpOf(const Tested& tested);
/// The model beside linear drift.
Sheet scoreSheet(const Tested& tested);
Sheet yearsSheet(const Tested& tested);
Chart testChart(const Tested& tested);
QByteArray testCsv(const Tested& tested);

Message verdictOf(const Comparison& comparison);
Message splitsOf(const Comparison& comparison);
/// A row for each contender, with the least error of each column in bold.
Sheet comparisonSheet(const Comparison& comparison);
/// The positions of the default and of the paper's model.
std::vector<Index> headlineContenders(const Comparison& comparison);
/// The contenders at these positions, and always linear drift: their forecasts on the fixed split, beside
/// their rolling error by the years ahead.
Chart comparisonChart(const Comparison& comparison, std::vector<Index> shown);
QByteArray comparisonCsv(const Comparison& comparison);

} // namespace wb::annual
