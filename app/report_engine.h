#pragma once

#include "core/report/studies/report.h"

// Reports are drawn by a module, so that no other command loads the widget libraries.

namespace wb {

struct ReportEngine {
    /// First replaces the QCoreApplication by a QApplication that needs no display.
    QByteArray (*render)(Report report, ReportFormat format);
};

} // namespace wb

extern "C" const wb::ReportEngine* wbReportEngine();
