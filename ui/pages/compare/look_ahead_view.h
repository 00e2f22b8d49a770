#pragma once

#include "ui/pages/compare/plan_view.h"

namespace wb {

class BarView;
class SheetView;

class LookAheadView : public PlanView {
    Q_OBJECT

public:
    explicit LookAheadView(Session& session);

private:
    void showModels();
    void draw(const Comparison& comparison) override;

    QComboBox* model_;
    SheetView* sheet_;
    BarView* bars_;
};

} // namespace wb
