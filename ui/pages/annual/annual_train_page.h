#pragma once

#include "core/annual/width_search.h"
#include "ui/pages/step_page.h"

class QTabWidget;
class QTimer;

namespace wb {

class ChartView;
class SheetView;

class AnnualTrainPage : public StepPage {
    Q_OBJECT

public:
    explicit AnnualTrainPage(Session& session);

private:
    void addPanel();
    void followJobs();
    void showResult() override;
    void showTest();
    void showLive();
    void showButtons();

    std::shared_ptr<const void> tested_; ///< The chosen tab stays while this result does.
    QTabWidget* tabs_;
    QLabel* verdict_;
    QLabel* makeUp_;
    QLabel* curvesNote_;
    QLabel* finding_;
    SheetView* scores_;
    SheetView* years_;
    ChartView* test_;
    ChartView* curves_;
    ChartView* search_;
    QPushButton* startSearch_;
    QPushButton* useWidths_;
    /// Updates come faster than they can be drawn.
    QTimer* redraw_;
    std::vector<DbnEpoch> liveEpochs_;
    annual::WidthSearch liveSearch_;
};

} // namespace wb
