#include "ui/pages/compare/leaderboard_view.h"

#include "core/report/compare/error_charts.h"
#include "core/report/compare/leaderboard.h"
#include "ui/pages/compare/ranked_sheet.h"
#include "ui/plots/bar_view.h"
#include "ui/plots/chart_view.h"

#include <QSplitter>
#include <QTabWidget>

namespace wb {

LeaderboardView::LeaderboardView(Session& session)
    : PlanView(
          session, kCompareStep,
          tr("Tick some models and press Compare. Each is trained with the Train page's options and scored "
             "on the same readings, and appears here as it finishes.")),
      ranking_(new RankedSheet("leaderboard")), send_(button(tr("Send to Train"), "send-to-train")),
      details_(new QTabWidget), lead_(comboBox("overlay-lead")), overlay_(new ChartView("overlay-chart")),
      hours_(new ChartView("hour-chart")), dayTypes_(new BarView("day-type-chart")),
      months_(new BarView("month-chart")), peakNote_(plainLabel({}, "hint")), peaks_(new SheetView("peaks")) {
    send_->setToolTip(tr("Gives the Train page the selected model and its switches."));
    setControls({send_, lead_}, tr("Select rows to plot them, or one to send. Click a header to sort."));
    lead_->setAccessibleName(tr("Step to plot"));
    lead_->hide();
    peaks_->makeSortable();
    lead_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    details_->setObjectName("leaderboard-details");
    details_->setDocumentMode(true);
    details_->addTab(overlay_, tr("Forecasts"));
    details_->addTab(hours_, tr("By hour"));
    details_->addTab(dayTypes_, tr("By day type"));
    details_->addTab(months_, tr("By month"));
    details_->addTab(column({peakNote_, peaks_}, peaks_), tr("Daily peak"));

    auto* body = new QSplitter(Qt::Vertical);
    body->addWidget(ranking_);
    body->addWidget(details_);
    body->setSizes({190, 330});
    setBody(body);

    ranking_->onChoice([this] { drawDetails(); });
    connect(lead_, &QComboBox::currentIndexChanged, this, &LeaderboardView::drawDetails);
    connect(details_, &QTabWidget::currentChanged, this, &LeaderboardView::drawDetails);
    connect(send_, &QPushButton::clicked, this, [this] {
        const Candidate chosen = ranking_->chosen().front();
        this->session().edit(tr("Send %1 to Train").arg(chosen.label.text()), recipeFor(chosen).value());
    });
}

void LeaderboardView::draw(const Comparison& comparison) {
    const Scoreboard& board = comparison.rounds.front();
    const LoadChoice load = loadIn(board);
    setVerdict(leaderOf(board, load), scoredReadingsOf(board.test, load));
    ranking_->setRanking(leaderboardSheet(board, load, Message::tr("Model")),
                         candidatesOf(rank(board, load)));
    const auto ahead = [&board](int lead) {
        return tr("Plot %1 ahead").arg(durationText(lead * board.test.step).text());
    };
    setItems(lead_, {ahead(board.test.horizon), ahead(1)});
    drawDetails();
}

void LeaderboardView::drawDetails() {
    if (!hasRows()) {
        return;
    }
    const auto shown = comparison();
    const Scoreboard& board = shown->rounds.front();
    const LoadChoice load = loadIn(board);
    const std::vector<Candidate> plotted = ranking_->toPlot();
    const QWidget* inView = details_->currentWidget();
    lead_->setVisible(inView == overlay_ && board.test.horizon > 1);
    if (inView == overlay_) {
        drawOverlay(overlayChart(board, plotted, load, lead_->currentIndex() == 0), board.test);
    } else if (inView == hours_) {
        hours_->setChart(hourlyErrorChart(shown->rounds, plotted, load));
    } else if (inView == dayTypes_) {
        dayTypes_->setChart(errorBars(Grouping::DayType, shown->rounds, plotted, load));
    } else if (inView == months_) {
        months_->setChart(errorBars(Grouping::Month, shown->rounds, plotted, load));
    } else {
        peaks_->setSheet(peakSheet(board, load));
        peakNote_->setText(peakNoteOf(board, load).text());
    }
    showState();
}

/// Over a whole test the curves would hide each other, so a new chart opens on its latest days.
void LeaderboardView::drawOverlay(Chart chart, const TestReadings& test) {
    const Series& times = chart.panels.front().traces.back().x;
    const Interval whole = times.empty() ? Interval() : Interval{times.front(), times.back()};
    overlay_->setChart(std::move(chart));
    if (std::exchange(overlaid_, whole) != whole && !test.shuffled) {
        const auto width = static_cast<double>(std::max(5 * kDay, 60 * test.step));
        overlay_->zoomTo({std::max(whole.low, whole.high - width), whole.high});
    }
}

void LeaderboardView::showState() {
    const std::vector<Candidate> chosen = ranking_->chosen();
    const std::optional<Recipe> wanted = chosen.size() == 1 ? recipeFor(chosen.front()) : std::nullopt;
    const bool sent = wanted == session().recipe();
    if (!hasRows()) {
        lead_->hide();
    }
    send_->setVisible(hasRows());
    send_->setEnabled(wanted && !sent);
    send_->setText(sent ? tr("On the Train page") : tr("Send to Train"));
}

} // namespace wb
