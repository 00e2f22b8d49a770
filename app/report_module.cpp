#include "app/report_engine.h"
#include "ui/forms/typeface.h"
#include "ui/report/report_file.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QTranslator>

namespace wb {
namespace {

void startOffscreen() {
    static int count = 1;
    static QByteArray name = "wattbench-cli";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    const QList<QTranslator*> translators = QCoreApplication::instance()->findChildren<QTranslator*>();
    for (QTranslator* translator : translators) {
        translator->setParent(nullptr);
    }
    delete QCoreApplication::instance();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for its display.
    // Qt warns where there is no desktop session, as under cron, which is no concern here.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto* application = new QApplication(count, arguments.data());
    QLoggingCategory::setFilterRules({});
    QApplication::setFont(typeface());
    for (QTranslator* translator : translators) {
        translator->setParent(application);
        QApplication::installTranslator(translator);
    }
}

QByteArray renderReport(Report report, ReportFormat format) {
    startOffscreen();
    ReportFile file(std::move(report), format);
    while (file.drawNextPlot()) {
    }
    return file.bytes();
}

} // namespace
} // namespace wb

const wb::ReportEngine* wbReportEngine() {
    static constexpr wb::ReportEngine engine{wb::renderReport};
    return &engine;
}
