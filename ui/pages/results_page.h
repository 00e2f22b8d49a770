#pragma once

#include "ui/pages/step_page.h"

class QSpinBox;

namespace wb {

class ChartView;
class SheetView;

class ResultsPage : public StepPage {
    Q_OBJECT

public:
    explicit ResultsPage(Session& session);

private:
    void addPanel();
    void showResult() override;
    void showModelSource();
    void saveModel();
    void loadModel();

    QLabel* verdict_;
    QLabel* simpler_;
    QLabel* period_;
    QLabel* source_;
    QLabel* upcoming_;
    QSpinBox* lead_;
    QWidget* outlook_ = nullptr;
    SheetView* scores_;
    SheetView* nextValues_;
    ChartView* forecast_;
    ChartView* residuals_;
    ChartView* next_;
    QPushButton* save_;
    QPushButton* useTrained_;
};

} // namespace wb
