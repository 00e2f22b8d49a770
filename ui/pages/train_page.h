#pragma once

#include "core/learners/network_engine.h"
#include "ui/pages/step_page.h"

class QTabWidget;

namespace wb {

class ChartView;

class TrainPage : public StepPage {
    Q_OBJECT

public:
    explicit TrainPage(Session& session);

private:
    QWidget* horizonPresets();
    QWidget* quickPreset();
    void showResult() override;
    void showSplit();
    void showLosses();
    void begin();
    void followState();

    QTabWidget* tabs_;
    ChartView* split_;
    ChartView* losses_;
    QLabel* status_;
    QLabel* inputs_;
    QPushButton* stop_;
    /// Of the run under way.
    bool running_ = false;
    QStringList liveLoads_;
    std::vector<EpochLoss> liveEpochs_;
};

} // namespace wb
