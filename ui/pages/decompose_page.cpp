#include "ui/pages/decompose_page.h"

#include "core/forecast/split.h"
#include "core/io/csv_writer.h"
#include "core/project/load_study.h"
#include "core/report/decompose_report.h"
#include "ui/export/result_scope.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QFormLayout>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>

namespace wb {
namespace {

enum DecomposeTab { kModesTab, kSpectraTab, kTuningTab };

/// Alpha's slider is logarithmic.
constexpr int kNotchesPerDecade = 40;

QSlider* settingSlider(const QString& objectName, int minimum, int maximum, int page) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(objectName);
    slider->setRange(minimum, maximum);
    slider->setPageStep(page);
    ignoreWheelUnlessFocused(slider);
    return slider;
}

} // namespace

DecomposePage::DecomposePage(Session& session)
    : StepPage(session, kDecomposeStep, tr("Decompose"),
               tr("Split each load of the training part into modes, from its trend to its fastest cycle.")),
      load_(comboBox("load")), modes_(new QSpinBox),
      modesSlider_(settingSlider("modes-slider", 1, kMostModes, 1)), alpha_(new QDoubleSpinBox),
      alphaSlider_(
          settingSlider("alpha-slider", kNotchesPerDecade, 5 * kNotchesPerDecade, kNotchesPerDecade / 4)),
      status_(plainLabel({}, "hint")), tuningStatus_(plainLabel({})), tune_(button(tr("Tune"), "tune")),
      export_(addAction(tr("Export modes…"), "export-modes")), tabs_(new QTabWidget),
      modesChart_(new ChartView("modes-chart")), spectra_(new ChartView("spectra-chart")),
      figures_(new SheetView("mode-figures")), tuning_(new ChartView("tuning-chart")) {
    addSettings();
    addTuning();
    tabs_->setObjectName("decompose-tabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(modesChart_, tr("Modes"));
    tabs_->addTab(column({spectra_, figures_}, spectra_), tr("Spectra and energy"));
    tabs_->addTab(column({tuningStatus_, tuning_}, tuning_), tr("Tuning"));
    setView(tabs_);

    connect(tabs_, &QTabWidget::currentChanged, this, &DecomposePage::refresh);
    connect(load_, &QComboBox::currentIndexChanged, this, &DecomposePage::refresh);
    new ResultScope(tuning_, session, kTuneStep);
    ExportMenu::addTo(export_, "modes", [this, &session] {
        return
            [result = session.result(kDecomposeStep), load = load_->currentIndex()](const Control& control) {
                return tableToCsv(result->modesOf(result->loads.at(load)), control);
            };
    });
    connect(&session, &Session::recipeChanged, this, &DecomposePage::showSettings);
    connect(&session, &Session::statesChanged, this, &DecomposePage::followState);
    followState();
}

void DecomposePage::addSettings() {
    modes_->setObjectName("modes");
    modes_->setRange(1, kMostModes);
    alpha_->setObjectName("alpha");
    alpha_->setRange(kLeastAlpha, kGreatestAlpha);
    alpha_->setDecimals(0);
    alpha_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    for (QAbstractSpinBox* box : std::initializer_list<QAbstractSpinBox*>{modes_, alpha_}) {
        box->setKeyboardTracking(false);
        ignoreWheelUnlessFocused(box);
    }
    auto* settings = new QWidget;
    auto* form = new QFormLayout(settings);
    form->setContentsMargins({});
    form->addRow(tr("Modes (K)"), modes_);
    form->addRow(modesSlider_);
    form->addRow(tr("Alpha"), alpha_);
    form->addRow(alphaSlider_);
    modesSlider_->setAccessibleName(tr("Modes (K)"));
    alphaSlider_->setAccessibleName(tr("Alpha"));
    load_->setAccessibleName(tr("Load"));
    addHeading(tr("Load"));
    for (QWidget* widget : std::initializer_list<QWidget*>{load_, settings, status_}) {
        addOptions(widget);
    }
    addForm<DecomposeOptions>();

    const auto chooseModes = [this](int modes) { choose(modes, this->settings().alpha, "modes"); };
    const auto chooseAlpha = [this](double alpha) { choose(this->settings().modes, alpha, "alpha"); };
    connect(modes_, &QSpinBox::valueChanged, this, chooseModes);
    connect(modesSlider_, &QSlider::valueChanged, this, chooseModes);
    connect(alpha_, &QDoubleSpinBox::valueChanged, this, chooseAlpha);
    connect(alphaSlider_, &QSlider::valueChanged, this, [chooseAlpha](int notch) {
        chooseAlpha(std::round(std::pow(10, static_cast<double>(notch) / kNotchesPerDecade)));
    });
}

void DecomposePage::addTuning() {
    tuningStatus_->setObjectName("tuning-status");
    addHeading(tr("Tuning"));
    addOptions(plainLabel(
        tr("A particle swarm seeks the K and alpha with the least envelope entropy, for every load."),
        "hint"));
    addOptions(tune_);
    addForm<TuneOptions>();
    watch(kTuneStep);
    connect(tune_, &QPushButton::clicked, this, [this] {
        isTuning_ = true;
        session().run(kTuneStep);
        tabs_->setCurrentIndex(kTuningTab);
        showTuning();
    });
    connect(&session(), &Session::resultChanged, this, [this](const QString& step) {
        // Not when a saved project brings its result, nor one for data or options that have changed since.
        if (step == kTuneStep && isTuning_ && session().state(kTuneStep) == StepState::Done) {
            applyTuning();
        }
    });
    connect(&session(), &Session::updated, this, [this](const QString& step, const std::any& update) {
        if (step == kTuneStep) {
            live_ = std::any_cast<TunedLoad>(update);
            showTuning();
        }
    });
}

void DecomposePage::followState() {
    const StepState tuning = session().state(kTuneStep);
    if (tuning != StepState::Running) {
        isTuning_ = false;
        live_.reset();
    }
    if (std::exchange(tuningState_, tuning) != tuning) {
        showTuning();
    }
    tune_->setEnabled(tuning != StepState::Running && session().state(kTrainingPartStep) == StepState::Done);
    export_->setEnabled(session().state(kDecomposeStep) == StepState::Done);
}

void DecomposePage::showResult() {
    const auto result = session().result(kDecomposeStep);
    const bool ready = result && !result->loads.empty();
    setPlaceholder(ready ? QString()
                         : tr("The modes appear here once the readings are imported and cleaned."));
    QStringList names;
    if (ready) {
        std::ranges::transform(result->loads, std::back_inserter(names), &DecomposedLoad::name);
    }
    setItems(load_, names);
    showSettings();
    if (!ready) {
        status_->clear();
        return;
    }
    const int load = load_->currentIndex();
    status_->setText(iterationsOf(result->loads[load]).text());
    if (tabs_->currentIndex() == kModesTab) {
        modesChart_->buildChart(result->axis.rows(), [result, load] { return modesChart(*result, load); });
    } else if (tabs_->currentIndex() == kSpectraTab) {
        spectra_->buildChart(result->axis.rows(), [result, load] { return spectraChart(*result, load); });
        figures_->setSheet(modesSheet(*result, load));
        figures_->fitRows(9);
    } else {
        showTuning();
    }
}

VmdSettings DecomposePage::settings() const {
    const auto options = session().options<DecomposeOptions>();
    const auto part = session().result(kTrainingPartStep);
    return (part ? options.knownBy(part->table) : options).settingsFor(load_->currentText());
}

void DecomposePage::showSettings() {
    const VmdSettings shown = settings();
    const std::array quiet{QSignalBlocker(modes_), QSignalBlocker(modesSlider_), QSignalBlocker(alpha_),
                           QSignalBlocker(alphaSlider_)};
    modes_->setValue(shown.modes);
    modesSlider_->setValue(shown.modes);
    alpha_->setValue(shown.alpha);
    if (!alphaSlider_->isSliderDown()) {
        alphaSlider_->setValue(qRound(kNotchesPerDecade * std::log10(std::max(shown.alpha, kLeastAlpha))));
    }
}

void DecomposePage::choose(int modes, double alpha, const QString& control) {
    if (load_->count() > 0) {
        auto options = session().options<DecomposeOptions>();
        options.set({load_->currentText(), modes, alpha});
        session().setOptions(tr("Change the modes of %1").arg(load_->currentText()), options,
                             control + u':' + load_->currentText());
    }
}

void DecomposePage::showTuning() {
    std::optional<TunedLoad> shown = live_;
    if (const auto tuned = session().result(kTuneStep); tuned && !isTuning_) {
        const auto own = std::ranges::find(tuned->loads, load_->currentText(),
                                           [](const TunedLoad& load) { return load.best.load; });
        shown = own != tuned->loads.end() ? std::optional(*own) : std::nullopt;
    }
    const bool stale = !isTuning_ && session().state(kTuneStep) != StepState::Done;
    tuningStatus_->setText(
        !shown ? (isTuning_ ? tr("Surveying the landscape…") : tr("Press Tune to search K and alpha."))
        : isTuning_
            ? tr("Tuning %1: round %2").arg(shown->best.load, QString::number(shown->bestByRound.size()))
        : stale ? tr("From earlier data or options. %1").arg(bestSettingOf(*shown).text())
                : bestSettingOf(*shown).text());
    tuning_->setChart(shown ? tuningChart(*shown) : Chart());
}

void DecomposePage::applyTuning() {
    auto options = session().options<DecomposeOptions>();
    session().result(kTuneStep)->applyTo(options);
    session().setOptions(tr("Tune K and alpha"), options);
}

} // namespace wb
