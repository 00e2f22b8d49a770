#pragma once

#include "core/vmd/tune.h"
#include "ui/pages/step_page.h"

class QDoubleSpinBox;
class QSlider;
class QSpinBox;
class QTabWidget;

namespace wb {

class ChartView;
class SheetView;

class DecomposePage : public StepPage {
    Q_OBJECT

public:
    explicit DecomposePage(Session& session);

private:
    void addSettings();
    void addTuning();
    void showResult() override;
    void showSettings();
    void showTuning();
    void followState();
    VmdSettings settings() const;
    void choose(int modes, double alpha, const QString& control);
    void applyTuning();

    QComboBox* load_;
    QSpinBox* modes_;
    QSlider* modesSlider_;
    QDoubleSpinBox* alpha_;
    QSlider* alphaSlider_;
    QLabel* status_;
    QLabel* tuningStatus_;
    QPushButton* tune_;
    QPushButton* export_;
    QTabWidget* tabs_;
    ChartView* modesChart_;
    ChartView* spectra_;
    SheetView* figures_;
    ChartView* tuning_;
    StepState tuningState_ = StepState::NotRun;
    bool isTuning_ = false;
    std::optional<TunedLoad> live_;
};

} // namespace wb
