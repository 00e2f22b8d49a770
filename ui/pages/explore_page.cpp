#include "ui/pages/explore_page.h"

#include "core/cleaning/cleaning.h"
#include "core/project/load_study.h"
#include "core/report/explore_charts.h"
#include "core/report/explore_report.h"
#include "ui/plots/bar_view.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace wb {
namespace {

/// The widgets share the room equally.
QWidget* halves(QBoxLayout::Direction direction, QWidget* first, QWidget* second) {
    auto* both = new QWidget;
    auto* layout = new QBoxLayout(direction, both);
    layout->setContentsMargins({});
    for (QWidget* half : {first, second}) {
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(half, 1);
    }
    return both;
}

} // namespace

ExplorePage::ExplorePage(Session& session)
    : StepPage(session, kExploreStep, tr("Explore"), tr("When and why the cleaned loads are high or low.")),
      load_(comboBox("load")), range_(plainLabel({}, "hint")),
      showAll_(button(tr("Show all dates"), "show-all")), tabs_(new QTabWidget) {
    range_->setObjectName("explored-range");
    addHeading(tr("Load"));
    load_->setAccessibleName(tr("Load"));
    addOptions(load_);
    addHeading(tr("Date range"));
    addOptions(plainLabel(tr("Type dates, or drag across a plot of time. Every view follows."), "hint"));
    addForm<ExploreOptions>();
    addOptions(range_);
    addOptions(showAll_);

    tabs_->setObjectName("explore-tabs");
    tabs_->setDocumentMode(true);
    addTimeViews();
    addPatternViews();
    addMonths();
    addLags();
    addUnusualDays();
    setView(tabs_);
    drawFrom(kCleanStep);

    connect(tabs_, &QTabWidget::currentChanged, this, &ExplorePage::refresh);
    connect(load_, &QComboBox::currentIndexChanged, this, &ExplorePage::refresh);
    connect(showAll_, &QPushButton::clicked, this, [this, &session] {
        session.setOptions(showAll_->text(),
                           ExploreOptions{.unusual = session.options<ExploreOptions>().unusual});
    });
    const auto offerAll = [this, &session] {
        const auto options = session.options<ExploreOptions>();
        showAll_->setEnabled(!options.from.isEmpty() || !options.to.isEmpty());
    };
    connect(&session, &Session::recipeChanged, this, offerAll);
    offerAll();
}

void ExplorePage::addView(const QString& title, QWidget* view, std::function<void(const Shown&)> draw) {
    tabs_->addTab(view, title);
    drawers_.push_back(std::move(draw));
}

ChartView* ExplorePage::rangeChart(const QString& objectName) {
    auto* chart = new ChartView(objectName);
    chart->setSelectsRanges(true);
    connect(chart, &ChartView::rangeSelected, this,
            [this](int /*panel*/, double from, double to) { chooseRange({from, to}); });
    return chart;
}

void ExplorePage::chooseRange(Interval times) {
    if (const auto result = session().result(kExploreStep)) {
        session().setOptions(tr("Choose a date range"),
                             withRange(session().options<ExploreOptions>(), *result, times));
    }
}

void ExplorePage::addTimeViews() {
    ChartView* series = rangeChart("series-chart");
    addView(tr("Series"), series, [this, series](const Shown& shown) {
        series->buildChart(shown.cleaned.rows(),
                           [result = session().result(kExploreStep), cleaned = session().result(kCleanStep),
                            load = shown.load] { return seriesChart(*result, cleaned->table, load); });
    });
    ChartView* heatMap = rangeChart("heat-map");
    addView(tr("Heat map"), heatMap,
            [heatMap](const Shown& shown) { heatMap->setChart(heatMapChart(shown.result, shown.load)); });
}

void ExplorePage::addPatternViews() {
    auto* daily = new ChartView("daily-profiles");
    auto* weekly = new ChartView("weekly-profiles");
    addView(tr("Profiles"), halves(QBoxLayout::TopToBottom, daily, weekly),
            [daily, weekly](const Shown& shown) {
                daily->setChart(dailyProfileChart(shown.result, shown.load));
                weekly->setChart(weeklyProfileChart(shown.result, shown.load));
            });

    auto* duration = new ChartView("duration-chart");
    auto* levels = new SheetView("levels");
    addView(tr("Duration"), column({duration, levels}, duration), [duration, levels](const Shown& shown) {
        duration->setChart(durationChart(shown.result, shown.load));
        levels->setSheet(levelsSheet(shown.result, shown.load));
        levels->fitRows(1);
    });

    auto* temperature = new ChartView("temperature-chart");
    QLabel* absent =
        plainLabel(tr("No weather column holds an outdoor temperature. On the Import page, add a weather "
                      "file, or give the column the role Weather and a unit such as °C."),
                   "placeholder");
    absent->setObjectName("no-temperature");
    absent->setAlignment(Qt::AlignCenter);
    addView(tr("Temperature"), halves(QBoxLayout::TopToBottom, temperature, absent),
            [temperature, absent](const Shown& shown) {
                temperature->setVisible(!shown.result.temperature.isEmpty());
                absent->setVisible(shown.result.temperature.isEmpty());
                temperature->setChart(temperatureChart(shown.result, shown.cleaned, shown.load));
            });
}

void ExplorePage::addMonths() {
    auto* totals = new BarView("monthly-totals");
    auto* peaks = new BarView("monthly-peaks");
    auto* months = new SheetView("months");
    addView(tr("Months"),
            halves(QBoxLayout::TopToBottom, halves(QBoxLayout::LeftToRight, totals, peaks), months),
            [totals, peaks, months](const Shown& shown) {
                totals->setChart(monthlyTotalsChart(shown.result, shown.load));
                peaks->setChart(monthlyPeaksChart(shown.result, shown.load));
                months->setSheet(monthsSheet(shown.result, shown.load));
            });
}

void ExplorePage::addLags() {
    auto* lags = new ChartView("lags-chart");
    QComboBox* partner = comboBox("partner");
    auto* chooser = new QWidget;
    auto* layout = new QHBoxLayout(chooser);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(tr("Cross-correlate with")));
    partner->setAccessibleName(tr("Series to correlate with"));
    layout->addWidget(partner, 1);
    layout->addStretch(1);
    connect(partner, &QComboBox::currentIndexChanged, this, &ExplorePage::refresh);
    addView(tr("Lags"), column({lags, chooser}, lags), [lags, partner, chooser](const Shown& shown) {
        QStringList names;
        std::ranges::transform(shown.result.loads[shown.load].partners, std::back_inserter(names),
                               &LaggedPartner::name);
        setItems(partner, names);
        chooser->setVisible(!names.isEmpty());
        lags->setChart(lagsChart(shown.result, shown.load, partner->currentIndex()));
    });
}

void ExplorePage::addUnusualDays() {
    QLabel* summary = plainLabel({});
    summary->setObjectName("unusual-summary");
    ChartView* use = rangeChart("daily-use");
    auto* days = new SheetView("unusual-days");
    days->setToolTip(tr("Double-click a day to see its week."));
    QWidget* both = halves(QBoxLayout::TopToBottom, use, days);
    addView(tr("Unusual days"), column({summary, both}, both), [summary, use, days](const Shown& shown) {
        summary->setText(unusualSummaryOf(shown.result, shown.load).text());
        use->setChart(unusualDaysChart(shown.result, shown.load));
        days->setSheet(unusualDaysSheet(shown.result, shown.load));
    });
    connect(days, &SheetView::activated, this, [this](const QModelIndex& index) {
        const auto result = session().result(kExploreStep);
        const Index day = unusualDaysOf(result->loads.at(load_->currentIndex())).at(index.row());
        const Seconds noon = result->days[day].start + 12 * kHour;
        chooseRange({static_cast<double>(noon - 3 * kDay), static_cast<double>(noon + 3 * kDay)});
        tabs_->setCurrentIndex(0);
    });
}

void ExplorePage::showResult() {
    const auto result = session().result(kExploreStep);
    const auto cleaned = session().result(kCleanStep);
    const bool ready = result && cleaned && !result->loads.empty();
    setPlaceholder(ready ? QString()
                         : tr("The views appear here once the readings are imported and cleaned."));
    range_->setText(ready ? exploredRangeOf(*result).text() : QString());
    QStringList names;
    if (ready) {
        std::ranges::transform(result->loads, std::back_inserter(names), &ExploredLoad::name);
    }
    setItems(load_, names);
    if (ready) {
        drawers_[tabs_->currentIndex()]({*result, cleaned->table, load_->currentIndex()});
    }
}

} // namespace wb
