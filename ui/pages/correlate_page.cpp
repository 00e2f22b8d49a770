#include "ui/pages/correlate_page.h"

#include "core/forecast/split.h"
#include "core/project/load_study.h"
#include "core/report/correlate_report.h"
#include "ui/plots/chart_view.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace wb {

CorrelatePage::CorrelatePage(Session& session)
    : StepPage(session, kCorrelateStep, tr("Correlate"),
               tr("Which weather and how much history the forecast reads, judged on the training part.")),
      pairs_(new QWidget), matrix_(new ChartView("spearman-chart")), scatter_(new ChartView("scatter-chart")),
      acf_(new ChartView("acf-chart")), weather_(column({})), weatherHint_(plainLabel({}, "hint")),
      windowHint_(plainLabel({}, "hint")), useProposal_(addAction(tr("Use the proposal"), "use-proposal")) {
    windowHint_->setObjectName("window-proposal");
    weather_->layout()->setSpacing(0);
    addHeading(tr("History"));
    addOptions(windowHint_);
    addForm<CorrelateOptions>();
    addHeading(tr("Weather inputs"));
    addOptions(weatherHint_);
    addOptions(weather_);

    auto* beside = new QHBoxLayout(pairs_);
    beside->setContentsMargins({});
    beside->addWidget(matrix_, 8);
    beside->addWidget(scatter_, 5);
    auto* view = new QWidget;
    auto* stack = new QVBoxLayout(view);
    stack->setContentsMargins({});
    stack->addWidget(pairs_, 2);
    stack->addWidget(acf_, 1);
    setView(view);
    drawFrom(kTrainingPartStep);

    connect(matrix_, &ChartView::cellClicked, this, [this](int /*panel*/, int row, int column) {
        if (const auto result = this->session().result(kCorrelateStep)) {
            rowName_ = result->names.value(row);
            columnName_ = result->names.value(column);
            refresh();
        }
    });
    connect(useProposal_, &QPushButton::clicked, this, &CorrelatePage::useProposal);
    connect(&session, &Session::recipeChanged, this, &CorrelatePage::showChoice);
}

void CorrelatePage::showResult() {
    const auto result = session().result(kCorrelateStep);
    const auto part = session().result(kTrainingPartStep);
    const bool ready = result && part && !result->names.isEmpty();
    setPlaceholder(ready ? QString()
                         : tr("Correlations appear here once the readings are imported and cleaned."));
    showWeather(ready ? *result : CorrelateResult());
    windowHint_->setText(ready ? windowProposalOf(*result, part->table.step).text() : QString());
    if (!ready) {
        return;
    }
    SeriesPair pair{result->names.indexOf(rowName_), result->names.indexOf(columnName_)};
    if (pair.row < 0 || pair.column < 0) {
        pair = mostTellingPair(*result);
    }
    pairs_->setVisible(result->names.size() > 1);
    matrix_->setChart(spearmanChart(*result, pair));
    scatter_->setChart(scatterChart(*result, part->table, pair));
    acf_->setChart(acfChart(*result, pair.row, part->table.step));
}

void CorrelatePage::showWeather(const CorrelateResult& result) {
    if (!std::ranges::equal(weatherRows_, result.evidence, {}, &WeatherRow::name, &WeatherEvidence::name)) {
        weatherRows_.clear();
        qDeleteAll(weather_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        for (const WeatherEvidence& evidence : result.evidence) {
            const WeatherRow row{evidence.name, new QCheckBox(withoutMnemonics(evidence.name)),
                                 plainLabel({}, "hint")};
            row.box->setObjectName("weather-" + evidence.name);
            row.reason->setContentsMargins(20, 0, 0, 6);
            weather_->layout()->addWidget(row.box);
            weather_->layout()->addWidget(row.reason);
            connect(row.box, &QCheckBox::clicked, this, &CorrelatePage::chooseTicked);
            weatherRows_.push_back(row);
        }
    }
    for (std::size_t row = 0; row < weatherRows_.size(); ++row) {
        weatherRows_[row].reason->setText(reasonOf(result.evidence[row]).text());
    }
    weatherHint_->setText(
        weatherRows_.empty()
            ? tr("There is no weather column. The forecast reads the loads and the calendar.")
            : tr("Proposed if its levels, changes or extremes follow a load."));
    showChoice();
}

void CorrelatePage::showChoice() {
    const auto options = session().options<CorrelateOptions>();
    const auto result = session().result(kCorrelateStep);
    const QStringList chosen = options.weatherAmong(result ? result->proposedWeather() : QStringList());
    for (const WeatherRow& row : weatherRows_) {
        row.box->setChecked(chosen.contains(row.name));
    }
    useProposal_->setEnabled(options.noWeather || !options.weather.isEmpty() || options.window > 0);
}

void CorrelatePage::chooseTicked() {
    auto options = session().options<CorrelateOptions>();
    options.weather.clear();
    for (const WeatherRow& row : weatherRows_) {
        if (row.box->isChecked()) {
            options.weather << row.name;
        }
    }
    options.noWeather = options.weather.isEmpty();
    session().setOptions(tr("Choose the weather inputs"), options);
}

void CorrelatePage::useProposal() {
    const auto options = session().options<CorrelateOptions>();
    session().setOptions(tr("Use the proposed inputs"),
                         CorrelateOptions{.threshold = options.threshold, .lags = options.lags});
}

} // namespace wb
