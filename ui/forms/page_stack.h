#pragma once

#include <QStackedLayout>
#include <QWidget>

namespace wb {

/// A stack that measures only the widget in view, and gives it whatever height there is. Qt's own measures
/// the wrapped text of every widget, at several widths, whenever one of them changes.
class PageStack : public QStackedLayout {
public:
    using QStackedLayout::QStackedLayout;

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return minimumSize(); }

    QSize minimumSize() const override {
        return currentIndex() >= 0 ? itemAt(currentIndex())->minimumSize() : QSize(0, 0);
    }
};

} // namespace wb
