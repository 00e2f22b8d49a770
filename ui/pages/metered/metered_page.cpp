#include "ui/pages/metered/metered_page.h"

#include "core/project/metered_steps.h"
#include "core/report/metered/metered_report.h"
#include "core/samples/retrofit.h"
#include "ui/forms/file_dialogs.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"
#include "ui/report/report_maker.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QTabWidget>

namespace wb {
namespace {

bool holdsExample(const Recipe& recipe) {
    const Attachment held = recipe.attachment(kMeterAttachment);
    return !held.isEmpty() && held.sources().front().name == kSimulatedRetrofitName;
}

void forgetMeter(Recipe& recipe) {
    recipe.attachments.erase(kTypicalYearAttachment);
    recipe.set(MeteredOptions());
    recipe.set(MeterFileOptions());
}

} // namespace

MeteredPage::MeteredPage(Session& session)
    : StepPage(session, kMeteredStep, tr("Metered savings"),
               tr("What a finished project saved, from the meter's readings before and after it.")),
      files_(plainLabel({}, "hint")), example_(button(tr("Example"), "metered-example")),
      remove_(button(tr("Remove"), "remove-meter-files")), typical_(addAction({}, "typical-year")),
      export_(addAction(tr("Export readings…"), "export-metered")), columns_(new QWidget),
      energy_(comboBox("energy")), temperature_(comboBox("temperature")), modes_(column({})),
      verdict_(plainLabel({}, "verdict")), intervals_(plainLabel({})), basis_(plainLabel({}, "hint")),
      savings_(new SheetView("normalisations")), models_(new SheetView("baseline-models")),
      cumulative_(new ChartView("cumulative-chart")), timeline_(new ChartView("timeline-chart")),
      signature_(new ChartView("signature-chart")) {
    setAcceptDrops(true);
    addFileControls();
    addColumnControls();
    addHeading(tr("Periods and model"));
    addForm<MeteredOptions>();
    addOptions(foldable(tr("Reading the files"), OptionForm::of<MeterFileOptions>(session)));

    verdict_->setObjectName("verdict");
    intervals_->setObjectName("intervals");
    auto* tabs = new QTabWidget;
    tabs->setObjectName("metered-tabs");
    tabs->setDocumentMode(true);
    tabs->addTab(column({savings_, cumulative_}, cumulative_), tr("Savings"));
    tabs->addTab(timeline_, tr("Over time"));
    tabs->addTab(column({models_, signature_}, signature_), tr("Models"));
    setView(column({verdict_, intervals_, basis_, tabs}, tabs));

    ReportMaker::offerOn(addAction({}, "report"), session);
    watch(kMeterFilesStep);
    connect(typical_, &QPushButton::clicked, this, &MeteredPage::openTypicalYear);
    ExportMenu::addTo(export_, "metered-savings", [&session] {
        return [result = session.result(kMeteredStep)](const Control&) { return meteredCsv(*result); };
    });
    connect(&session, &Session::statesChanged, this, &MeteredPage::showFiles);
    connect(&session, &Session::recipeChanged, this, &MeteredPage::showColumns);
}

void MeteredPage::addFileControls() {
    QPushButton* add = button(tr("Add files…"), "add-meter-files");
    example_->setToolTip(tr("A simulated office, with new lights and a new chiller."));
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (QPushButton* each : {add, example_, remove_}) {
        row->addWidget(each);
    }
    files_->setObjectName("meter-files");
    addOptions(buttons);
    addOptions(files_);
    connect(add, &QPushButton::clicked, this, [this] {
        askForFiles(this, tr("Add meter, temperature or mode files"), dataFileFilter(),
                    [this](const QStringList& paths) { addFiles(paths); });
    });
    connect(example_, &QPushButton::clicked, this, &MeteredPage::openExample);
    connect(remove_, &QPushButton::clicked, this, &MeteredPage::removeFiles);
}

void MeteredPage::addColumnControls() {
    auto* form = new QFormLayout(columns_);
    form->setContentsMargins({});
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->addRow(tr("Energy"), energy_);
    form->addRow(tr("Temperature"), temperature_);
    form->addRow(tr("Modes"), modes_);
    addOptions(columns_);
    connect(energy_, &QComboBox::currentTextChanged, this, [this](const QString& name) {
        editOptions(tr("Choose the energy"), [&](MeteredOptions& options) { options.energy = name; });
    });
    connect(temperature_, &QComboBox::currentTextChanged, this, [this](const QString& name) {
        editOptions(tr("Choose the temperature"),
                    [&](MeteredOptions& options) { options.temperature = name; });
    });
}

void MeteredPage::editOptions(const QString& description,
                              const std::function<void(MeteredOptions&)>& change) {
    auto options = session().options<MeteredOptions>();
    change(options);
    session().setOptions(description, options);
}

void MeteredPage::showFiles() {
    const Attachment held = session().recipe().attachment(kMeterAttachment);
    const Attachment typical = session().recipe().attachment(kTypicalYearAttachment);
    QStringList names;
    std::ranges::transform(held.sources(), std::back_inserter(names), &Source::name);
    if (!typical.isEmpty()) {
        names << tr("typical year %1").arg(typical.sources().front().name);
    }
    files_->setText(holdsExample(session().recipe())
                        ? tr("%1: simulated, not measured.").arg(names.join(", "))
                        : names.join(", "));
    files_->setVisible(!held.isEmpty());
    example_->setVisible(held.isEmpty());
    remove_->setVisible(!held.isEmpty());
    typical_->setText(typical.isEmpty() ? tr("Add a typical year…") : tr("Remove the typical year"));
    typical_->setEnabled(!held.isEmpty());
    export_->setEnabled(!held.isEmpty() && session().state(kMeteredStep) == StepState::Done);
}

void MeteredPage::showColumns() {
    const auto files = session().result(kMeterFilesStep);
    const auto result = session().result(kMeteredStep);
    const auto options = session().options<MeteredOptions>();
    const QStringList names = files ? files->columns() : QStringList();
    columns_->setVisible(!names.isEmpty());
    const auto offer = [&](QComboBox* box, const QString& chosen, QString MeteredResult::* used) {
        setItems(box, names);
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(
            static_cast<int>(names.indexOf(chosen.isEmpty() && result ? (*result).*used : chosen)));
    };
    offer(energy_, options.energy, &MeteredResult::energyName);
    offer(temperature_, options.temperature, &MeteredResult::temperatureName);

    for (QCheckBox* box : modes_->findChildren<QCheckBox*>()) {
        box->setObjectName({});
        box->hide();
        box->deleteLater();
    }
    const QStringList used = files ? files->modesFor(options) : QStringList();
    QStringList offered = (files ? files->modeColumns() : QStringList()) + used;
    offered.removeDuplicates();
    static_cast<QFormLayout*>(columns_->layout())->setRowVisible(modes_, !offered.isEmpty());
    for (const QString& name : std::as_const(offered)) {
        auto* box = new QCheckBox(withoutMnemonics(name));
        box->setObjectName("mode-" + name);
        box->setChecked(used.contains(name));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        modes_->layout()->addWidget(box);
        connect(box, &QCheckBox::toggled, this, [this, name, used](bool on) {
            editOptions(tr("Choose the operating modes"), [&](MeteredOptions& edited) {
                edited.modes = on ? used + QStringList{name} : used;
                edited.modes.removeIf([&](const QString& mode) { return !on && mode == name; });
                edited.noModes = edited.modes.isEmpty();
            });
        });
    }
}

void MeteredPage::showResult() {
    showFiles();
    showColumns();
    const auto result = session().result(kMeteredStep);
    if (!result || result->isEmpty()) {
        setPlaceholder(
            tr("Add or drop hourly or daily meter readings, or monthly bills, from before and after the "
               "works.\nOutdoor temperature and operating modes may be in the same file or in others."));
        return;
    }
    setPlaceholder({});
    verdict_->setText(meteredVerdict(*result).text());
    intervals_->setText(meteredIntervals(*result).text());
    basis_->setText(meteredBasis(*result).text());
    savings_->setSheet(normalisationSheet(*result));
    savings_->fitRows(3);
    models_->setSheet(baselineModelSheet(*result));
    models_->fitRows(5);
    cumulative_->setChart(cumulativeSavingChart(*result));
    timeline_->setChart(meteredTimeChart(*result));
    signature_->setChart(energySignatureChart(*result));
}

void MeteredPage::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!dataFilesOf(*event->mimeData()).isEmpty());
}

void MeteredPage::dropEvent(QDropEvent* event) {
    addFiles(dataFilesOf(*event->mimeData()));
    event->accept();
}

void MeteredPage::addFiles(const QStringList& paths) {
    // Files that are still being read would otherwise be lost.
    session().afterTasks([&target = session(), paths] {
        const bool replacesExample = holdsExample(target.recipe());
        const Attachment held = replacesExample ? Attachment() : target.recipe().attachment(kMeterAttachment);
        target.attach(
            MeteredPage::tr("Add meter files"), kMeterAttachment,
            [held, paths] {
                // The newer files come first, because the first holds where two overlap.
                std::vector<Source> sources = readFiles(paths);
                std::ranges::copy(held.sources(), std::back_inserter(sources));
                return sources;
            },
            [replacesExample](Recipe& recipe) {
                if (replacesExample) {
                    forgetMeter(recipe);
                }
            });
    });
}

void MeteredPage::openExample() {
    const auto example = std::make_shared<SimulatedRetrofit>();
    session().attach(
        tr("Open the simulated retrofit"), kMeterAttachment,
        [example] {
            *example = simulatedRetrofit();
            return std::vector{example->file};
        },
        [example](Recipe& recipe) { recipe.set(example->options); });
}

void MeteredPage::openTypicalYear() {
    if (!session().recipe().attachment(kTypicalYearAttachment).isEmpty()) {
        session().detach(tr("Remove the typical year"), kTypicalYearAttachment);
        return;
    }
    askForFiles(this, tr("Add a typical year of weather"), dataFileFilter(),
                [this](const QStringList& paths) {
                    session().attach(tr("Add a typical year"), kTypicalYearAttachment,
                                     [path = paths.front()] { return std::vector{readFile(path)}; });
                });
}

void MeteredPage::removeFiles() {
    Recipe recipe = session().recipe();
    recipe.attachments.erase(kMeterAttachment);
    forgetMeter(recipe);
    session().edit(tr("Remove the meter files"), std::move(recipe));
}

} // namespace wb
