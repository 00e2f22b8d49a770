#pragma once

#include "ui/pages/step_page.h"

class QTabWidget;

namespace wb {

class PlanView;

class ComparePage : public StepPage {
    Q_OBJECT

public:
    explicit ComparePage(Session& session);

private:
    void showResult() override;
    void showLoads();
    void followState();
    const PlanView& viewInSight() const;

    std::vector<PlanView*> views_;
    QTabWidget* tabs_;
    QComboBox* load_;
    QPushButton* stop_;
    QPushButton* export_;
};

} // namespace wb
