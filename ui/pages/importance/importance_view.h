#pragma once

#include "core/report/importance/importance_report.h"

#include <QPicture>
#include <QTreeWidget>

namespace wb {

/// A row for each variable: its tick box, and a bar of each importance with its spread. The cut-off is a
/// line through the ranking measure's bars, which a drag moves.
class ImportanceView : public QTreeWidget {
    Q_OBJECT

public:
    ImportanceView();

    /// The boxes of `locked` cannot be changed.
    void setBars(ImportanceBars bars, const SelectionOptions& selection, const QStringList& ticked,
                 const QStringList& locked);
    const ImportanceBars& bars() const { return bars_; }

    /// Where an importance of the ranking measure lies in the viewport.
    int positionOf(double percent) const;

Q_SIGNALS:
    void tickChanged(const QString& name, bool ticked);
    void cutOffMoved(double percent);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Interval trackOf(ImportanceMeasure measure) const;
    double xOf(ImportanceMeasure measure, double percent) const;
    double percentAt(double x) const;
    bool isInRankingColumn(const QMouseEvent& event) const;
    void drawBar(QPainter& painter, const QRect& row, ImportanceMeasure measure, const Spread& spread,
                 bool ticked) const;
    void drawBars(QPainter& painter, const QRect& line, int row) const;
    void drawCutOff(QPainter& painter, int top, int bottom) const;
    void fitRowsAndColumns();
    QStringList tickedNames() const;
    /// Every row, also those scrolled out of view.
    QPicture picture() const;

    ImportanceBars bars_;
    SelectionOptions selection_;
    std::optional<double> dragged_;
};

} // namespace wb
