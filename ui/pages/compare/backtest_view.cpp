#include "ui/pages/compare/backtest_view.h"

#include "core/compare/plans.h"
#include "core/report/compare/error_charts.h"
#include "core/report/compare/rounds.h"
#include "ui/forms/option_form.h"
#include "ui/pages/compare/ranked_sheet.h"
#include "ui/plots/bar_view.h"

namespace wb {

BacktestView::BacktestView(Session& session)
    : PlanView(
          session, kBacktestStep,
          tr("One test period shows one season. A backtest scores the ticked models on several periods in "
             "turn, training them each time on the readings before it.")),
      ranking_(new RankedSheet("backtest-sheet")), months_(new BarView("backtest-chart")) {
    QWidget* folds = OptionForm::of<BacktestOptions>(session);
    folds->setMinimumWidth(180);
    setControls({folds, runButton(tr("Run the backtest"))});
    setBody(column({ranking_, months_}, months_));
    ranking_->onChoice([this] { drawMonths(); });
}

void BacktestView::draw(const Comparison& comparison) {
    const LoadChoice load = loadIn(comparison.rounds.front());
    setVerdict(
        comparison.unfinished > 0 ? Message() : backtestVerdict(comparison, load),
        Message::tr("Causal: each fold is forecast by models trained only on the readings before it."));
    std::vector<Candidate> candidates;
    std::ranges::transform(backtestRanking(comparison.rounds, load), std::back_inserter(candidates),
                           &BacktestStanding::candidate);
    ranking_->setRanking(backtestSheet(comparison, load), std::move(candidates));
    ranking_->fitRows(8);
    drawMonths();
}

void BacktestView::drawMonths() {
    if (hasRows()) {
        const auto shown = comparison();
        months_->setChart(
            errorBars(Grouping::Month, shown->rounds, ranking_->toPlot(), loadIn(shown->rounds.front())));
    }
}

} // namespace wb
