#pragma once

#include "core/annual/region.h"
#include "core/report/sheet.h"

namespace wb::annual {

Series yearsFrom(int first, Index count);
/// With the known values of the target as its only trace.
Panel targetPanel(const Region& region, Index years);
Cell yearCell(int year);

Message summaryOf(const Region& region);
/// The target with its training and test years, above the driver of this name if there is one.
Chart regionChart(const Region& region, const QString& driver);
/// A row for each driver, describing its training years.
Sheet driversSheet(const Region& region);
/// The values as read: a row for each year.
Sheet valuesSheet(const Region& region);

} // namespace wb::annual
