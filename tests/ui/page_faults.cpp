#include "tests/ui/page_faults.h"

#include "ui/plots/bar_view.h"
#include "ui/plots/box_view.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/qcustomplot_keywords.h"
#include "ui/shell/tab_order.h"

#include <QtWidgets>

#include <ranges>

namespace wb::test {
namespace {

QString describeWidget(const QWidget& widget) {
    return QStringLiteral("%1 %2 '%3%4'")
        .arg(widget.metaObject()->className(), widget.objectName(),
             widget.property("text").toString().left(50), widget.property("currentText").toString());
}

bool hasAccessibleName(const QWidget& control) {
    const auto* pressed = qobject_cast<const QAbstractButton*>(&control);
    const auto names = [&](const QLabel* label) { return label->buddy() == &control; };
    // A tab bar is read out by its tabs.
    return !control.accessibleName().isEmpty() || (pressed != nullptr && !pressed->text().isEmpty()) ||
           qobject_cast<const QTabBar*>(&control) != nullptr ||
           std::ranges::any_of(control.parentWidget()->findChildren<QLabel*>(), names);
}

bool clipsItsText(const QWidget& widget) {
    const auto exceeds = [&](const QString& text, int room) {
        return widget.fontMetrics().horizontalAdvance(text) > room;
    };
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return !label->text().isEmpty() &&
               (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                  : label->sizeHint().width() > label->width());
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        return exceeds(box->currentText(),
                       box->style()
                           ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box)
                           .width());
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget)) {
        return exceeds(field->text().isEmpty() ? field->placeholderText() : field->text(),
                       field->width() - 4);
    }
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget)) {
        return header->orientation() == Qt::Horizontal &&
               std::ranges::any_of(std::views::iota(0, header->count()), [&](int section) {
                   const int size = header->sectionSize(section);
                   const QString title = header->model()->headerData(section, Qt::Horizontal).toString();
                   return size > 0 && !title.isEmpty() &&
                          header->fontMetrics().size(0, title).width() + 8 > size;
               });
    }
    const bool takesItsHint =
        (widget.inherits("QAbstractButton") && !widget.property("text").toString().isEmpty()) ||
        widget.inherits("QTabBar");
    return takesItsHint && (widget.sizeHint().width() > widget.width() + 4 ||
                            widget.sizeHint().height() > widget.height() + 4);
}

bool sticksOut(const QWidget& widget) {
    const QWidget& parent = *widget.parentWidget();
    const auto* scroller = qobject_cast<const QAbstractScrollArea*>(parent.parentWidget());
    if (scroller != nullptr && scroller->viewport() == &parent) {
        return scroller->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
               widget.width() > parent.width();
    }
    return !widget.size().isEmpty() && !parent.rect().contains(widget.geometry());
}

void addOverlaps(const QWidget& parent, QStringList& faults) {
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    // An export button floats in the corner of its plot.
    children.removeIf([](const QWidget* child) {
        return !child->isVisible() || child->isWindow() || child->objectName() == "export";
    });
    while (parent.layout() != nullptr && !children.isEmpty()) {
        const QWidget* last = children.takeLast();
        for (const QWidget* other : std::as_const(children)) {
            if (last->geometry().intersects(other->geometry())) {
                faults << describeWidget(*last) + " overlaps " + describeWidget(*other);
            }
        }
    }
}

bool ticksCollide(const QCPAxis& axis) {
    const QFontMetrics metrics(axis.tickLabelFont());
    const bool sideBySide = axis.orientation() == Qt::Horizontal && axis.tickLabelRotation() == 0;
    const QVector<QString> labels = axis.tickVectorLabels();
    const QVector<double> ticks = axis.tickVector();
    for (qsizetype tick = 1; axis.tickLabels() && tick < labels.size(); ++tick) {
        const double needed =
            sideBySide
                ? (metrics.horizontalAdvance(labels[tick]) + metrics.horizontalAdvance(labels[tick - 1])) /
                      2.0
                : metrics.capHeight();
        if (std::abs(axis.coordToPixel(ticks[tick]) - axis.coordToPixel(ticks[tick - 1])) < needed) {
            return true;
        }
    }
    return false;
}

void addDrawnFaults(const ChartView& view, QStringList& faults) {
    auto& plot = *static_cast<QCustomPlot*>(view.canvas());
    for (QCPLayoutElement* element : plot.plotLayout()->elements(true)) {
        const bool isText = qobject_cast<QCPTextElement*>(element) || qobject_cast<QCPLegend*>(element);
        if (isText && element->outerRect().right() > plot.width()) {
            faults << view.objectName() + " clips a title or legend";
        }
    }
    for (const QCPAxisRect* area : plot.axisRects()) {
        for (const QCPAxis* axis : area->axes(QCPAxis::atLeft | QCPAxis::atBottom)) {
            const QSize room = area->outerRect().size();
            if (QFontMetrics(axis->labelFont()).size(0, axis->label()).width() >
                (axis->orientation() == Qt::Horizontal ? room.width() : room.height())) {
                faults << view.objectName() + " has no room for the label " + axis->label();
            }
            if (ticksCollide(*axis)) {
                faults << view.objectName() + " has overlapping ticks on " + axis->label();
            }
        }
    }
}

void addUnlabelledAxes(const ChartView& view, QStringList& faults) {
    // Ticks that are words, such as weekdays, label their axis.
    const auto isBare = [](const Axis& axis) { return axis.label.isEmpty() && axis.ticks.empty(); };
    const Chart& chart = view.chart();
    for (const auto& [index, panel] : std::views::enumerate(chart.panels)) {
        if (panel.diagram) {
            continue;
        }
        const bool sharesY =
            index % chart.columns > 0 && panel.y.range && panel.y.range == chart.panels[index - 1].y.range;
        const bool sharesX = chart.linked && index + chart.columns < std::ssize(chart.panels);
        if ((isBare(panel.x) && !sharesX) || (isBare(panel.y) && !sharesY) ||
            (panel.heatMap && panel.heatMap->scaleLabel.isEmpty())) {
            faults << view.objectName() + " has an axis with no label in '" + panel.title.text() + "'";
        }
    }
}

void addPlotFaults(const QWidget& widget, QStringList& faults) {
    const auto* chart = qobject_cast<const ChartView*>(&widget);
    const auto* bars = dynamic_cast<const BarView*>(&widget);
    if (chart != nullptr) {
        addDrawnFaults(*chart, faults);
        addUnlabelledAxes(*chart, faults);
    }
    if (bars != nullptr && !bars->chart().sets.empty() && bars->chart().valueLabel.isEmpty()) {
        faults << bars->objectName() + " has an axis with no label";
    }
    if ((chart != nullptr || bars != nullptr || qobject_cast<const BoxView*>(&widget) != nullptr) &&
        widget.accessibleName().isEmpty()) {
        faults << describeWidget(widget) + " has no accessible name";
    }
}

} // namespace

QStringList faultsIn(const QWidget& window) {
    QStringList faults;
    addOverlaps(window, faults);
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->isWindow()) {
            continue;
        }
        if (clipsItsText(*widget)) {
            faults << describeWidget(*widget) + " clips its text";
        }
        if (widget->font().pointSizeF() < 0.85 * QApplication::font().pointSizeF()) {
            faults << describeWidget(*widget) + " has smaller text than the rest";
        }
        if (sticksOut(*widget)) {
            faults << describeWidget(*widget) + " sticks out of its parent";
        }
        addOverlaps(*widget, faults);
        addPlotFaults(*widget, faults);
    }
    for (const QWidget* control : tabStops(window)) {
        if (!hasAccessibleName(*control)) {
            faults << describeWidget(*control) + " has no accessible name";
        }
    }
    return faults;
}

} // namespace wb::test
