#pragma once

#include "core/report/studies/report.h"

#include <QPicture>

namespace wb {

/// A report on its way to a file. Only its plots need the GUI thread, and they are drawn one at a time.
class ReportFile {
public:
    ReportFile(Report report, ReportFormat format) : report_(std::move(report)), format_(format) {}

    /// On the GUI thread. Returns false once no plot was left to draw.
    bool drawNextPlot();
    /// On a worker thread, whose colours are always the light ones, once every plot is drawn.
    QByteArray bytes() const;

private:
    Report report_;
    ReportFormat format_;
    std::size_t nextBlock_ = 0;
    std::vector<QPicture> pictures_;
};

} // namespace wb
