#include "ui/pages/import_page.h"

#include "core/io/choices.h"
#include "core/io/csv_writer.h"
#include "core/project/load_study.h"
#include "core/report/import_sheets.h"
#include "ui/forms/calendar_editor.h"
#include "ui/forms/file_dialogs.h"
#include "ui/pages/csv_export.h"
#include "ui/pages/import_columns.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/sheet_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCompleter>
#include <QDropEvent>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>
#include <QTimeZone>

namespace wb {
namespace {

QWidget* buttonRow(std::initializer_list<QPushButton*> buttons) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QPushButton* one : buttons) {
        one->setMinimumWidth(50);
        layout->addWidget(one);
    }
    return row;
}

QSplitter* splitPair(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({10 * firstShare, 10 * (100 - firstShare)});
    return splitter;
}

QCompleter* zoneCompleter(QObject* parent) {
    static const QStringList zones = QString(QTimeZone::availableTimeZoneIds().join(' ')).split(u' ');
    auto* completer = new QCompleter(zones, parent);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

} // namespace

ImportPage::ImportPage(Session& session)
    : StepPage(session, kImportStep, tr("Import"), tr("Check what was read. Every guess can be overruled.")),
      files_(comboBox("files")), sheet_(comboBox("sheet")), remove_(button(tr("Remove"), "remove-file")),
      question_(new QFrame), summary_(plainLabel({})), columns_(new ImportColumns(session)),
      tabs_(new QTabWidget), raw_(new SheetView("raw")), parsed_(new SheetView("parsed")),
      skipped_(new SheetView("skipped")), dayTypes_(new DayTypeValues(session)),
      plot_(new ChartView("import-plot")) {
    setAcceptDrops(true);
    addFileControls();
    addSettings();
    addViews();
    exportOnClick(
        addAction(tr("Export table…"), "export-table"), session, kImportStep,
        [](const ImportResult& result, const Control& control) { return tableToCsv(result.table, control); },
        "table");
    connect(addAction(tr("Reset choices"), "reset-import"), &QPushButton::clicked, this,
            [this] { this->session().setOptions(tr("Reset choices"), ImportOptions()); });
    connect(&session, &Session::updated, this, [this](const QString& changed, const std::any& update) {
        if (const auto* failed = std::any_cast<ImportReport>(&update); failed && changed == step()) {
            failedReport_ = *failed;
            refresh();
        }
    });
    connect(&session, &Session::recipeChanged, this, &ImportPage::showFiles);
    connect(&session, &Session::projectReplaced, this, [this] {
        failedReport_.reset();
        refresh();
    });
    connect(&session, &Session::statesChanged, this, [this] {
        const StepState state = this->session().state(step());
        question_->setEnabled(state != StepState::Running);
        // An undo can make the last result current again without a new one.
        if (state == StepState::Done && failedReport_) {
            failedReport_.reset();
            refresh();
        }
    });
}

void ImportPage::addFileControls() {
    QPushButton* add = button(tr("Add…"), "add-files");
    QPushButton* fromClipboard = button(tr("Paste"), "paste-table");
    add->setToolTip(
        tr("Files with the same columns are appended; others, such as weather, are joined by time."));
    files_->setAccessibleName(tr("File"));
    sheet_->setAccessibleName(tr("Sheet"));
    addHeading(tr("Files"));
    addOptions(buttonRow({add, fromClipboard, remove_}));
    addOptions(files_);
    addOptions(sheet_);
    connect(add, &QPushButton::clicked, this, [this] {
        askForFiles(this, tr("Add files"), dataFileFilter(),
                    [this](const QStringList& paths) { addFiles(paths); });
    });
    connect(fromClipboard, &QPushButton::clicked, this, &ImportPage::paste);
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, &ImportPage::paste);
    connect(remove_, &QPushButton::clicked, this, &ImportPage::removeFile);
    connect(files_, &QComboBox::currentIndexChanged, this, &ImportPage::showChosenFile);
    connect(sheet_, &QComboBox::activated, this, [this] {
        auto options = session().options<ImportOptions>();
        forgetColumnsOf(options, result_ ? result_->report.columns : std::vector<ColumnReport>(),
                        chosenFile());
        options.editFile(chosenFile()) = {.sheet = sheet_->currentData().toString()};
        session().setOptions(tr("Change sheet"), options);
    });
}

void ImportPage::addSettings() {
    fileForm_ = OptionForm::of<FileOptions>(
        session(), {[this](const Recipe& recipe) {
                        return encode(recipe.options<ImportOptions>().file(chosenFile())).toMap();
                    },
                    [this](Recipe& recipe, const QCborMap& values) {
                        auto options = recipe.options<ImportOptions>();
                        options.editFile(chosenFile()) = decoded<FileOptions>(values);
                        recipe.set(options);
                    }});
    auto* zone = fileForm_->findChild<QLineEdit*>("timezone");
    zone->setCompleter(zoneCompleter(zone));
    addOptions(fileForm_);
    addHeading(tr("Whole table"));
    addForm<ImportOptions>();
    addHeading(tr("Calendar"));
    addOptions(calendarEditor(session()));
}

void ImportPage::addViews() {
    question_->setObjectName("question");
    question_->setProperty("look", "warning");
    (new QHBoxLayout(question_))->setContentsMargins(10, 6, 8, 6);
    summary_->setObjectName("import-summary");
    ExportMenu::addTo(columns_, {.table = [this] { return csvMakerOf(columnsSheet(result_->report)); }});
    for (SheetView* view : {raw_, skipped_}) {
        view->setLastColumnGrows();
    }
    tabs_->setObjectName("import-tabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(splitPair(Qt::Horizontal, raw_, parsed_, 45), tr("Raw and parsed"));
    tabs_->addTab(plot_, tr("Plot"));
    tabs_->addTab(skipped_, {});
    tabs_->addTab(dayTypes_, tr("Day types"));
    QSplitter* tables = splitPair(Qt::Vertical, columns_, tabs_, 52);
    setView(column({question_, summary_, tables}, tables));
    connect(tabs_, &QTabWidget::currentChanged, this, &ImportPage::showPlot);
}

std::size_t ImportPage::chosenFile() const {
    return std::max(0, files_->currentIndex());
}

const ImportReport* ImportPage::report() const {
    return failedReport_ ? &*failedReport_ : result_ ? &result_->report : nullptr;
}

void ImportPage::addSources(std::function<std::vector<Source>()> read) {
    // Files that are still being read would otherwise be lost.
    session().afterTasks([&target = session(), read = std::move(read)] {
        target.attach(ImportPage::tr("Add files"), kDataAttachment,
                      [held = target.recipe().attachment(kDataAttachment), read] {
                          std::vector<Source> all = held.sources();
                          std::ranges::move(read(), std::back_inserter(all));
                          return all;
                      });
    });
}

void ImportPage::addFiles(const QStringList& paths) {
    addSources([paths] { return readFiles(paths); });
}

void ImportPage::paste() {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    if (const QStringList paths = copied ? localFilesOf(*copied) : QStringList(); !paths.isEmpty()) {
        addFiles(paths);
        return;
    }
    addSources([text = QGuiApplication::clipboard()->text()] { return std::vector{pastedTable(text)}; });
}

void ImportPage::removeFile() {
    session().afterTasks([&target = session(), file = chosenFile(), name = files_->currentText()] {
        std::vector<Source> sources = target.recipe().attachment(kDataAttachment).sources();
        if (file >= sources.size() || sources[file].name != name) {
            return; // It has gone meanwhile.
        }
        sources.erase(sources.begin() + static_cast<Index>(file));
        auto options = target.options<ImportOptions>();
        if (const auto imported = target.result(kImportStep)) {
            forgetColumnsOf(options, imported->report.columns, file);
        }
        options.removeFile(file);
        target.attach(
            ImportPage::tr("Remove file"), kDataAttachment, [sources] { return sources; },
            [left = sources.empty() ? ImportOptions() : options](Recipe& recipe) { recipe.set(left); });
    });
}

void ImportPage::dragEnterEvent(QDragEnterEvent* event) {
    if (!dataFilesOf(*event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void ImportPage::dropEvent(QDropEvent* event) {
    addFiles(dataFilesOf(*event->mimeData()));
    event->acceptProposedAction();
}

bool ImportPage::showsElsewhere(const QString& notice) const {
    return report() && report()->question && notice.startsWith(report()->question->text.text());
}

void ImportPage::showResult() {
    result_ = session().result(kImportStep);
    showFiles();
    showQuestion();
    const bool parsed = result_ && !failedReport_;
    summary_->setText(parsed ? importSummary(result_->table).text() : QString());
    summary_->setVisible(parsed);
    // After a failure the last columns stay, so that the choice that caused it can be taken back.
    columns_->setColumns(result_ ? result_->report.columns : std::vector<ColumnReport>());

    parsed_->setSheet(parsed ? parsedRowsSheet(result_->table, result_->report.files.front()) : Sheet());
    parsed_->setVisible(parsed);
    skipped_->setSheet(report() ? skippedSheet(*report()) : Sheet());
    tabs_->setTabText(tabs_->indexOf(skipped_),
                      tr("Skipped or repaired (%1)").arg(skipped_->sheet().rows.size()));
    QStringList dayTypes;
    for (const ColumnReport& one : result_ ? result_->report.columns : std::vector<ColumnReport>()) {
        dayTypes = dayTypes.isEmpty() && one.role == Role::DayType ? one.dayTypes : dayTypes;
    }
    dayTypes_->setValues(dayTypes);
    tabs_->setTabVisible(tabs_->indexOf(dayTypes_), !dayTypes.isEmpty());
    tabs_->setTabVisible(tabs_->indexOf(plot_), parsed);
    showPlot();
    showNotices();
}

void ImportPage::showFiles() {
    QStringList names;
    const Attachment attached = session().recipe().attachment(kDataAttachment);
    std::ranges::transform(attached.sources(), std::back_inserter(names), &Source::name);
    const int chosen =
        names.size() > files_->count() && files_->count() > 0 ? files_->count() : files_->currentIndex();
    setItems(files_, names);
    if (chosen >= 0 && chosen < names.size()) {
        const QSignalBlocker quiet(files_);
        files_->setCurrentIndex(chosen);
    }
    files_->setVisible(!names.isEmpty());
    remove_->setEnabled(!names.isEmpty());
    fileForm_->setVisible(!names.isEmpty());
    setPlaceholder(names.isEmpty() ? tr("Add, drop or paste readings: CSV, Excel, EPW or Green Button.")
                   : report()      ? QString()
                                   : tr("Reading…"));
    showChosenFile();
}

void ImportPage::showChosenFile() {
    const FileReport file =
        report() && chosenFile() < report()->files.size() ? report()->files[chosenFile()] : FileReport();
    QHash<QString, QString> guesses;
    for (const Guess& guess : file.guesses) {
        guesses.insert(guess.key, guess.value.text());
    }
    fileForm_->showRecipe();
    fileForm_->showGuesses(guesses);
    sheet_->clear();
    for (const QString& name : file.sheets) {
        sheet_->addItem(tr("Sheet: %1").arg(name), name);
    }
    sheet_->setCurrentIndex(sheet_->findData(guesses.value("sheet")));
    sheet_->setVisible(!file.sheets.isEmpty());
    raw_->setSheet(rawLinesSheet(file));
}

void ImportPage::showQuestion() {
    for (QWidget* old : question_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    question_->setVisible(report() && report()->question);
    if (!report() || !report()->question) {
        return;
    }
    const Question& question = *report()->question;
    static_cast<QHBoxLayout*>(question_->layout())->addWidget(plainLabel(question.text.text()), 1);
    for (const Answer& answer : question.answers) {
        QPushButton* choice = button(withoutMnemonics(answer.label.text()), "answer-" + answer.value);
        setLook(choice, "primary");
        question_->layout()->addWidget(choice);
        connect(choice, &QPushButton::clicked, this, [this, answer, file = question.file] {
            auto options = session().options<ImportOptions>();
            try {
                applyAnswer(options, file, answer);
            } catch (const Error& error) { // A saved question may offer anything.
                Q_EMIT session().taskFailed(error.message().text());
                return;
            }
            session().setOptions(answer.label.text(), options);
        });
    }
}

void ImportPage::showPlot() {
    columns_->setVisible(result_ && tabs_->currentWidget() != plot_);
    if (tabs_->currentWidget() == plot_ && result_ && plotted_ != result_) {
        plotted_ = result_;
        plot_->buildChart(result_->table.rows(), [result = result_] { return importChart(result->table); });
    }
}

} // namespace wb
