#include "ui/pages/compare/look_ahead_view.h"

#include "core/compare/contenders.h"
#include "core/compare/plans.h"
#include "core/report/compare/rounds.h"
#include "ui/plots/bar_view.h"
#include "ui/plots/sheet_view.h"

namespace wb {

LookAheadView::LookAheadView(Session& session)
    : PlanView(session, kLookAheadStep,
               tr("How much of a good score is look-ahead? This trains one model twice, under the paper's "
                  "protocol and under the causal one, and sets the two side by side.")),
      model_(comboBox("look-ahead-model")), sheet_(new SheetView("look-ahead-sheet")),
      bars_(new BarView("look-ahead-chart")) {
    model_->setMinimumContentsLength(30);
    model_->setAccessibleName(tr("Model"));
    setControls({model_, runButton(tr("Check for look-ahead"))});
    setBody(column({sheet_, bars_}, bars_));
    connect(model_, &QComboBox::activated, this, [this] {
        this->session().setOptions(tr("Change the model to check"),
                                   LookAheadOptions{model_->currentData().toString()});
    });
    connect(&session, &Session::recipeChanged, this, &LookAheadView::showModels);
    showModels();
}

void LookAheadView::showModels() {
    const QString chosen = session().options<LookAheadOptions>().model;
    model_->clear();
    for (const Choice& choice : contenderChoices(session().options<CompareOptions>().models << chosen)) {
        model_->addItem(choice.label.text(), choice.key);
    }
    model_->setCurrentIndex(model_->findData(chosen));
}

void LookAheadView::draw(const Comparison& comparison) {
    setVerdict(lookAheadVerdict(comparison));
    sheet_->setSheet(lookAheadSheet(comparison, loadIn(comparison.rounds.front())));
    sheet_->fitRows(2);
    bars_->setChart(lookAheadBars(comparison));
}

} // namespace wb
