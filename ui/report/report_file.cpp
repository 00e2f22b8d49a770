#include "ui/report/report_file.h"

#include "ui/plots/figure_export.h"
#include "ui/report/report_html.h"
#include "ui/report/report_pdf.h"

namespace wb {

bool ReportFile::drawNextPlot() {
    while (nextBlock_ < report_.blocks.size()) {
        if (const auto* plot = std::get_if<Report::Plot>(&report_.blocks[nextBlock_++])) {
            pictures_.push_back(pictureOf(plot->figure, {kReportWidth, plot->height}));
            return true;
        }
    }
    return false;
}

QByteArray ReportFile::bytes() const {
    return format_ == ReportFormat::Pdf ? pdfOf(report_, pictures_) : htmlOf(report_, pictures_);
}

} // namespace wb
