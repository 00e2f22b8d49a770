#include "ui/export/export_button.h"

#include "ui/export/export_menu.h"

#include <QAbstractScrollArea>
#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace wb {

ExportButton::ExportButton(QWidget& view, ExportMenu& menu) : QToolButton(&view), menu_(menu) {
    setObjectName("export");
    setToolTip(tr("Copy or save"));
    setAccessibleName(menu.isForPlot() ? tr("Export the plot") : tr("Export the table"));
    setFixedSize(kRoom - 2, kRoom - 2);
    setAttribute(Qt::WA_Hover);
    view.installEventFilter(this);
    for (const QHeaderView* header : view.findChildren<QHeaderView*>()) {
        connect(header, &QHeaderView::sectionResized, this, &ExportButton::place, Qt::QueuedConnection);
    }
    for (QScrollBar* bar : view.findChildren<QScrollBar*>()) {
        bar->installEventFilter(this);
    }
    connect(this, &QToolButton::clicked, &menu, [this] { menu_.popup(mapToGlobal(rect().bottomLeft())); });
}

bool ExportButton::eventFilter(QObject* /*watched*/, QEvent* event) {
    static constexpr std::array changes{QEvent::Resize, QEvent::Show,    QEvent::Hide,    QEvent::Enter,
                                        QEvent::Leave,  QEvent::FocusIn, QEvent::FocusOut};
    if (std::ranges::contains(changes, event->type())) {
        QMetaObject::invokeMethod(this, &ExportButton::place, Qt::QueuedConnection);
    }
    return false;
}

void ExportButton::place() {
    const QWidget& view = *parentWidget();
    int right = view.width() - 2;
    for (const QScrollBar* bar : view.findChildren<QScrollBar*>()) {
        right -= bar->orientation() == Qt::Vertical && bar->isVisible() ? bar->width() : 0;
    }
    move(right - width(), 2);
    raise();
    const bool covers =
        std::ranges::any_of(view.findChildren<QHeaderView*>(), [this](const QHeaderView* header) {
            return header->orientation() == Qt::Horizontal && header->x() + header->length() > x() + 2;
        });
    setVisible(!covers || view.underMouse() || view.hasFocus() || hasFocus());
}

void ExportButton::paintEvent(QPaintEvent* /*event*/) {
    const bool lit = underMouse() || hasFocus();
    const QColor colour = palette().color(lit ? QPalette::Highlight : QPalette::PlaceholderText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(lit ? QPen(colour) : QPen(Qt::NoPen));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    // An arrow into a tray.
    painter.setPen(QPen(colour, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QLineF(10, 4.5, 10, 12));
    painter.drawPolyline(QPolygonF{{7, 9}, {10, 12}, {13, 9}});
    painter.drawPolyline(QPolygonF{{5, 12.5}, {5, 15.5}, {15, 15.5}, {15, 12.5}});
}

} // namespace wb
