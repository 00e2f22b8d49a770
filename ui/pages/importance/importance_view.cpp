#include "ui/pages/importance/importance_view.h"

#include "ui/plots/colours.h"
#include "ui/plots/figure_export.h"
#include "ui/plots/sheet_view.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

namespace wb {
namespace {

constexpr int kNameColumn = 0;
constexpr int kRemarkColumn = 3;
constexpr int kFigureWidth = 52;
constexpr int kCutOffLabelHeight = 20;

int columnOf(ImportanceMeasure measure) {
    return 1 + static_cast<int>(measure);
}

/// From 0 to 1, even for a missing value or an empty interval.
double shareAlong(Interval whole, double value) {
    return std::fmin(std::fmax((value - whole.low) / (whole.high - whole.low), 0.0), 1.0);
}

} // namespace

ImportanceView::ImportanceView() {
    setObjectName("importance-bars");
    setProperty("look", "card");
    setAccessibleName(tr("Importance"));
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setMouseTracking(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHeaderLabels({tr("Input"), {}, {}, {}});
    headerItem()->setToolTip(1, tr("The rise in squared error on unseen rows when the variable is shuffled, "
                                   "as a share of the target's variance."));
    headerItem()->setToolTip(2,
                             tr("The variable's share of the squared error that the trees' splits remove."));
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        // A copy, because a tick replaces the bars.
        Q_EMIT tickChanged(QString(bars_.bars[indexFromItem(item).row()].variable.name),
                           item->checkState(kNameColumn) == Qt::Checked);
    });
    ExportMenu::addTo(this, {.hasContent = [this] { return !bars_.bars.empty(); },
                             .picture = [this] { return picture(); },
                             .table = [this] { return csvMakerOf(importanceSheet(bars_, tickedNames())); }});
}

void ImportanceView::setBars(ImportanceBars bars, const SelectionOptions& selection,
                             const QStringList& ticked, const QStringList& locked) {
    const QSignalBlocker quiet(this);
    bars_ = std::move(bars);
    selection_ = selection;
    // Rows are reused, because a tick redraws the view from inside its row's own signal.
    const int count = static_cast<int>(bars_.bars.size());
    while (topLevelItemCount() > count) {
        delete topLevelItem(count);
    }
    for (int row = 0; row < count; ++row) {
        const ImportanceBar& bar = bars_.bars[row];
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const bool isLocked = locked.contains(bar.variable.name);
        item->setFlags(isLocked ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        item->setText(kNameColumn, bar.name.text());
        item->setCheckState(kNameColumn,
                            isLocked || ticked.contains(bar.variable.name) ? Qt::Checked : Qt::Unchecked);
        QStringList remarks{isLocked ? tr("Always in") : QString(), bar.remark.text()};
        remarks.removeAll(QString());
        item->setText(kRemarkColumn, remarks.join(" · "));
        item->setForeground(kRemarkColumn, bar.alert ? colourOf(Tone::alert()) : colourOf(Colour::Muted));
        for (int column = 0; column < columnCount(); ++column) {
            item->setToolTip(column,
                             Qt::convertFromPlainText(bar.detail.text().trimmed(), Qt::WhiteSpaceNormal));
        }
    }
    fitRowsAndColumns();
    viewport()->update();
}

void ImportanceView::fitRowsAndColumns() {
    const QSignalBlocker quiet(this);
    const int count = topLevelItemCount();
    const int height = std::clamp((viewport()->height() - scaled(kCutOffLabelHeight)) / std::max(count, 1),
                                  fontMetrics().height() - 3, 38);
    int names = 120;
    int remarks = 0;
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        for (int column = 0; column < columnCount(); ++column) {
            item->setSizeHint(column, {0, height});
        }
        names = std::max(names, fontMetrics().horizontalAdvance(item->text(kNameColumn)) + 40);
        remarks = std::max(remarks, fontMetrics().horizontalAdvance(item->text(kRemarkColumn)) + 12);
    }
    const int width = viewport()->width();
    setColumnWidth(kNameColumn, std::min(names, width * 2 / 5));
    remarks = std::min(remarks, width / 4);
    setColumnWidth(kRemarkColumn, remarks);
    const int each = (width - columnWidth(kNameColumn) - remarks) / 2;
    for (const auto& [measure, title] :
         {std::pair{ImportanceMeasure::Permutation, tr("Permutation: rise in error")},
          {ImportanceMeasure::Impurity, tr("Impurity: share of the splits")}}) {
        const bool fits = fontMetrics().horizontalAdvance(title) + 12 <= each;
        headerItem()->setText(columnOf(measure), fits ? title : choiceOf(measure).label.text());
        setColumnWidth(columnOf(measure), each);
    }
}

Interval ImportanceView::trackOf(ImportanceMeasure measure) const {
    const double left = columnViewportPosition(columnOf(measure));
    return {left + scaled(kFigureWidth) + 8, left + columnWidth(columnOf(measure)) - 10};
}

double ImportanceView::xOf(ImportanceMeasure measure, double percent) const {
    const Interval reach = bars_.reach(measure);
    const Interval track = trackOf(measure);
    return std::lerp(track.low, track.high, shareAlong(reach, percent));
}

int ImportanceView::positionOf(double percent) const {
    return qRound(xOf(selection_.measure, percent));
}

double ImportanceView::percentAt(double x) const {
    const Interval reach = bars_.reach(selection_.measure);
    const double along = shareAlong(trackOf(selection_.measure), x);
    return std::round(100 * std::lerp(reach.low, reach.high, along)) / 100;
}

void ImportanceView::drawBar(QPainter& painter, const QRect& row, ImportanceMeasure measure,
                             const Spread& spread, bool ticked) const {
    painter.setPen(colourOf(Colour::Muted));
    painter.drawText(
        QRect(columnViewportPosition(columnOf(measure)), row.top(), scaled(kFigureWidth), row.height()),
        Qt::AlignRight | Qt::AlignVCenter, importanceText(spread.mean));
    const double zero = xOf(measure, 0);
    painter.fillRect(QRectF(zero - 1, row.top(), 1, row.height()), colourOf(Colour::Grid));
    if (isMissing(spread.mean)) {
        return;
    }
    const double middle = QRectF(row).center().y();
    const double half = 0.32 * row.height();
    const Tone tone = ticked ? Tone::palette(measure == ImportanceMeasure::Impurity ? 2 : 0) : Tone::faint();
    painter.fillRect(
        QRectF(QPointF(zero, middle - half), QPointF(xOf(measure, spread.mean), middle + half)).normalized(),
        tintOf(tone, ticked ? 0.7 : 0.5));
    painter.setPen(colourOf(Tone::ink()));
    painter.drawLine(QLineF(xOf(measure, spread.low), middle, xOf(measure, spread.high), middle));
    for (const double end : {spread.low, spread.high}) {
        painter.drawLine(QLineF(xOf(measure, end), middle - 2, xOf(measure, end), middle + 2));
    }
}

void ImportanceView::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    if (index.row() % 2 == 1) {
        painter->fillRect(option.rect, colourOf(Colour::Stripe));
    }
    QTreeWidget::drawRow(painter, option, index);
    painter->save();
    drawBars(*painter, option.rect, index.row());
    painter->restore();
}

void ImportanceView::drawBars(QPainter& painter, const QRect& line, int row) const {
    const bool ticked = topLevelItem(row)->checkState(kNameColumn) == Qt::Checked;
    for (const auto measure : {ImportanceMeasure::Permutation, ImportanceMeasure::Impurity}) {
        drawBar(painter, line, measure, bars_.bars[row].variable.by(measure), ticked);
    }
}

void ImportanceView::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        return;
    }
    const int bottom =
        std::min(viewport()->height(),
                 visualItemRect(topLevelItem(topLevelItemCount() - 1)).bottom() + scaled(kCutOffLabelHeight));
    QPainter painter(viewport());
    drawCutOff(painter, 0, bottom);
}

void ImportanceView::drawCutOff(QPainter& painter, int top, int bottom) const {
    const double cutOff = dragged_.value_or(selection_.cutOff);
    const int x = positionOf(cutOff);
    painter.setPen(QPen(colourOf(Tone::alert()), appearance().lineScale(), Qt::DashLine));
    painter.drawLine(x, top, x, bottom);
    painter.drawText(x + 6, bottom - 4, tr("Cut-off %1%").arg(cutOff));
}

QStringList ImportanceView::tickedNames() const {
    QStringList names;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->checkState(kNameColumn) == Qt::Checked) {
            names << topLevelItem(row)->text(kNameColumn);
        }
    }
    return names;
}

QPicture ImportanceView::picture() const {
    constexpr int kRowHeight = 22;
    const QSize size(header()->length(), (topLevelItemCount() + 1) * kRowHeight + kCutOffLabelHeight);
    return pictureOf(size, [&](QPainter& painter) {
        for (int row = -1; row < topLevelItemCount(); ++row) {
            const QTreeWidgetItem& item = *(row < 0 ? headerItem() : topLevelItem(row));
            const QRect line(0, (row + 1) * kRowHeight, size.width(), kRowHeight);
            painter.setPen(colourOf(Tone::ink()));
            for (int column = 0; column < columnCount(); ++column) {
                const QRect cell(columnViewportPosition(column) + 6, line.top(), columnWidth(column) - 6,
                                 kRowHeight);
                painter.drawText(
                    cell, Qt::AlignVCenter,
                    painter.fontMetrics().elidedText(item.text(column), Qt::ElideMiddle, cell.width()));
            }
            if (row >= 0) {
                drawBars(painter, line, row);
            }
        }
        drawCutOff(painter, kRowHeight, size.height());
    });
}

void ImportanceView::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitRowsAndColumns();
}

bool ImportanceView::isInRankingColumn(const QMouseEvent& event) const {
    return columnAt(event.pos().x()) == columnOf(selection_.measure) &&
           event.pos().x() > trackOf(selection_.measure).low - 8;
}

void ImportanceView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isInRankingColumn(*event)) {
        dragged_ = percentAt(event->position().x());
        viewport()->update();
        return;
    }
    QTreeWidget::mousePressEvent(event);
}

void ImportanceView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(dragged_ || isInRankingColumn(*event) ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (dragged_) {
        dragged_ = percentAt(event->position().x());
        viewport()->update();
    }
}

void ImportanceView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(dragged_, std::nullopt)) {
        Q_EMIT cutOffMoved(percentAt(event->position().x()));
        return;
    }
    QTreeWidget::mouseReleaseEvent(event);
}

} // namespace wb
