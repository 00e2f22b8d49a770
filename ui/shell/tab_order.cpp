#include "ui/shell/tab_order.h"

#include <QLayout>
#include <QScrollArea>

namespace wb {
namespace {

void addLaidOut(const QLayout& layout, QList<QWidget*>& widgets) {
    for (int position = 0; position < layout.count(); ++position) {
        QLayoutItem* item = layout.itemAt(position);
        if (item->widget() != nullptr) {
            widgets << item->widget();
        } else if (item->layout() != nullptr) {
            addLaidOut(*item->layout(), widgets);
        }
    }
}

QList<QWidget*> childrenInReadingOrder(const QWidget& parent) {
    QList<QWidget*> children;
    if (parent.layout() != nullptr) {
        addLaidOut(*parent.layout(), children);
    }
    QList<QWidget*> others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return children.contains(child); });
    std::ranges::sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return children + others;
}

} // namespace

QList<QWidget*> tabStops(const QWidget& window) {
    QList<QWidget*> stops;
    for (QWidget* child : childrenInReadingOrder(window)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow()) {
            continue;
        }
        const QList<QWidget*> inner = tabStops(*child);
        // A panel scrolls to whichever of its controls has the focus, so it needs no stop of its own.
        const bool isPanel = qobject_cast<QScrollArea*>(child) != nullptr && !inner.isEmpty();
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && child->focusProxy() == nullptr && !isPanel) {
            stops << child;
        }
        stops << inner;
    }
    return stops;
}

bool focusTabStop(const QWidget& window, bool next) {
    const QList<QWidget*> stops = tabStops(window);
    if (stops.isEmpty()) {
        return false;
    }
    const qsizetype now = stops.indexOf(window.focusWidget());
    const qsizetype target = next ? (now + 1) % stops.size() : (now > 0 ? now : stops.size()) - 1;
    stops[target]->window()->setAttribute(Qt::WA_KeyboardFocusChange);
    stops[target]->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace wb
