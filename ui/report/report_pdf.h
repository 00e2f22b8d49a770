#pragma once

#include "core/report/studies/report.h"

#include <QPicture>

namespace wb {

/// Numbered A4 pages. `pictures` has one for each plot, in order.
QByteArray pdfOf(const Report& report, std::span<const QPicture> pictures);

} // namespace wb
