#pragma once

#include "ui/pages/compare/plan_view.h"

class QLineEdit;

namespace wb {

class RankedSheet;

class GridView : public PlanView {
    Q_OBJECT

public:
    explicit GridView(Session& session);

private:
    QWidget* axesEditor();
    void showAxes();
    void commitAxes();
    void draw(const Comparison& comparison) override;
    void showState() override;
    /// The selected point, else the winner; none unless the result is current.
    std::optional<Candidate> offered() const;

    std::vector<std::pair<QComboBox*, QLineEdit*>> axes_;
    QLabel* model_;
    RankedSheet* ranking_;
    QPushButton* use_;
};

} // namespace wb
