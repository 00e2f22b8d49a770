#include "ui/shell/window_layout.h"

#include <QMainWindow>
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
    window.restoreGeometry(QSettings().value(kPlaceSetting).toByteArray());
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
