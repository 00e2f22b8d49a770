#pragma once

#include "core/report/studies/report.h"

#include <QPicture>

// A report's texts and tables become HTML here, for both formats.

namespace wb {

/// Of the text and the plots, in pixels of 1/96 inch: A4 less its margins.
inline constexpr int kReportWidth = 672;

/// Colours, sizes and rules, as far as Qt's rich text and browsers agree on them.
QString reportStyleSheet();
QString htmlOf(const Report::Text& text);
QString htmlOf(const Sheet& sheet);
/// The labels in a row.
QString labelsText(const Report& report);

/// One file that loads nothing. `pictures` has one for each plot, in order.
QByteArray htmlOf(const Report& report, std::span<const QPicture> pictures);

} // namespace wb
