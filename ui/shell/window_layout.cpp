#include "ui/shell/window_layout.h"

#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace wb {
namespace {

constexpr auto kPlaceSetting = "layout/window";

} // namespace

void rememberPlace(const QMainWindow& window) {
    QSettings().setValue(kPlaceSetting, window.saveGeometry());
}

void restorePlace(QMainWindow& window) {
    if (window.restoreGeometry(QSettings().value(kPlaceSetting).toByteArray())) {
        return;
    }
    // The frame's size is unknown until the window is shown, so a tenth of the screen is left for it.
    const QSize room = window.screen()->availableSize() * 0.9;
    if (const QSize fitting = window.size().boundedTo(room); fitting != window.size()) {
        window.resize(fitting);
        window.setWindowState(Qt::WindowMaximized);
    }
}

void keepDividers(const QWidget& pages, const QString& study) {
    int number = 0;
    for (QSplitter* splitter : pages.findChildren<QSplitter*>()) {
        const QString key = QString("layout/%1-divider-%2").arg(study).arg(++number);
        QList<int> sizes;
        std::ranges::transform(QSettings().value(key).toList(), std::back_inserter(sizes),
                               [](const QVariant& size) { return size.toInt(); });
        if (sizes.size() == splitter->count()) {
            splitter->setSizes(sizes);
        }
        QObject::connect(splitter, &QSplitter::splitterMoved, splitter, [splitter, key] {
            const QList<int> dragged = splitter->sizes();
            QSettings().setValue(key, QVariantList(dragged.begin(), dragged.end()));
        });
    }
}

} // namespace wb
