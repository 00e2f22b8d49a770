#pragma once

#include "ui/pages/step_page.h"

namespace wb {
class ChartView;
class SheetView;
} // namespace wb

namespace wb::savings {

class AssignmentFields;
class FactorSliders;
class VerdictCard;
struct WhatIfOptions;

class TunePage : public StepPage {
    Q_OBJECT

public:
    explicit TunePage(Session& session);

private:
    void addPanel();
    QWidget* mapChoices();
    void showResult() override;
    void showSearch();
    void change(const QString& description, const std::function<void(WhatIfOptions&)>& apply);
    void offerBest();
    void slideToBest();

    VerdictCard* verdict_;
    FactorSliders* sliders_;
    AssignmentFields* bounds_;
    AssignmentFields* limits_;
    AssignmentFields* costs_;
    QWidget* costsPart_ = nullptr;
    QComboBox* across_;
    QComboBox* up_;
    QComboBox* mapped_;
    ChartView* map_;
    SheetView* candidates_;
    QLabel* findings_;
    QPushButton* useBest_;
};

} // namespace wb::savings
