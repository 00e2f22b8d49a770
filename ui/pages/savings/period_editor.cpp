#include "ui/pages/savings/period_editor.h"

#include "core/project/savings_study.h"
#include "core/savings/table_edit.h"
#include "core/savings/tables.h"
#include "ui/forms/file_dialogs.h"
#include "ui/forms/widgets.h"
#include "ui/pages/savings/file_watch.h"
#include "ui/pages/savings/readings_grid.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMessageBox>

namespace wb::savings {
namespace {

void leaveSimulator(Recipe& recipe) {
    if (recipe.options<OriginOptions>().origin == Origin::Simulator) {
        recipe.set(OriginOptions());
    }
}

bool holdsTypedRows(const Attachment& held) {
    try {
        return !held.isEmpty() && typedRowsIn(held.sources().front()) > 0;
    } catch (const Error&) {
        return false; // Damaged, as the step reports.
    }
}

} // namespace

PeriodEditor::PeriodEditor(Session& session, Period period)
    : session_(session), period_(period), grid_(new ReadingsGrid("rows-" + kReadingsAttachments[period])),
      watch_(period == Period::Commissioning ? new FileWatch(session, leaveSimulator, this) : nullptr) {
    QLabel* complaint = plainLabel({}, "complaint");
    complaint->setObjectName("complaint-" + kReadingsAttachments[period]);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(toolbar());
    layout->addWidget(complaint);
    layout->addWidget(grid_, 1);
    complaint->hide();
    setAcceptDrops(true);
    connect(grid_, &ReadingsGrid::edited, this, &PeriodEditor::keepEdit);
    const auto complain = [complaint](const QString& text) {
        complaint->setText(text);
        complaint->setVisible(!text.isEmpty());
    };
    connect(grid_, &ReadingsGrid::complained, complaint, complain);
    if (watch_ != nullptr) {
        connect(watch_, &FileWatch::complained, complaint, complain);
    }
    connect(&session, &Session::statesChanged, this, &PeriodEditor::showTable);
}

QWidget* PeriodEditor::toolbar() {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    const auto add = [&](const QString& text, const QString& name, const std::function<void()>& action) {
        QPushButton* made = button(text, name + u'-' + kReadingsAttachments[period_]);
        connect(made, &QPushButton::clicked, this, action);
        layout->addWidget(made);
        return made;
    };
    add(tr("Paste"), "paste", [this] {
        grid_->paste();
    })->setToolTip(tr("Cells copied from a spreadsheet, with or without their headers."));
    add(tr("Open a file…"), "open", [this] {
        askForFiles(this, tr("Open readings"), dataFileFilter(),
                    [this](const QStringList& paths) { open(paths.front()); });
    });
    if (watch_ != nullptr) {
        QPushButton* watch = add({}, "watch", [this] { toggleWatch(); });
        watch->setToolTip(tr("The estimate follows a file as a logger adds to it."));
        const auto showPath = [this, watch] {
            const QString name = QFileInfo(watch_->path()).fileName();
            watch->setText(name.isEmpty() ? tr("Watch a file…")
                                          : tr("Stop watching %1")
                                                .arg(withoutMnemonics(
                                                    fontMetrics().elidedText(name, Qt::ElideMiddle, 160))));
        };
        connect(watch_, &FileWatch::pathChanged, watch, showPath);
        showPath();
    }
    layout->addStretch();
    add(tr("Add a column…"), "add-column",
        [this] { grid_->askForName(static_cast<int>(grid_->table().columns.size())); });
    add(tr("Delete rows"), "delete-rows", [this] { grid_->removeSelectedRows(); });
    return bar;
}

void PeriodEditor::showTable() {
    // While the step reruns, the grid is ahead of its result. After a failure, it holds some earlier file.
    const StepState state = session_.state(kSavingsTablesStep);
    const auto tables = session_.result(kSavingsTablesStep);
    if (!tables) {
        shown_.reset();
        grid_->setTable({});
    } else if (state == StepState::Done && std::exchange(shown_, tables) != tables) {
        source_ = sourceOfRows(session_.recipe());
        const Table& table = tables->periods[period_].table;
        grid_->setTable(table.columns.empty()
                            ? blankTableLike(tables->periods[otherThan(period_)].table, period_)
                            : table);
    }
    // An edit stores the whole grid, which must not take the place of a file opened since.
    grid_->setOutOfDate(!tables || source_ != sourceOfRows(session_.recipe()));
    grid_->setEnabled(state != StepState::Failed);
}

QByteArray PeriodEditor::sourceOfRows(const Recipe& recipe) const {
    return recipe.options<OriginOptions>().origin == Origin::TwoTables
               ? recipe.attachment(kReadingsAttachments[period_]).hash()
               : session_.study().fingerprint(kSavingsTablesStep, recipe);
}

void PeriodEditor::keepEdit(const QString& description) {
    const auto tables = session_.result(kSavingsTablesStep);
    if (!tables) {
        return;
    }
    Recipe recipe = session_.recipe();
    endWatchOf(fileAttachment(), recipe);
    const Origin origin = recipe.options<OriginOptions>().origin;
    const bool holdsBoth =
        origin == Origin::OneTable && grid_->table().rows() > 1 &&
        tables->periods.baseline.table.rows() + tables->periods.commissioning.table.rows() == 0;
    if (origin != Origin::TwoTables && !holdsBoth) {
        recipe.set(OriginOptions());
        recipe.attachments[kReadingsAttachments[otherThan(period_)]] =
            Attachment({typedSource(tables->periods[otherThan(period_)])});
    }
    const PeriodTable& before = tables->periods[period_];
    recipe.attachments[kReadingsAttachments[holdsBoth ? Period::Baseline : period_]] = Attachment(
        {typedSource({grid_->table(), before.name, before.simulated && grid_->table().rows() > 0})});
    shown_.reset(); // An undo may make that result current again.
    source_ = sourceOfRows(recipe);
    session_.edit(description, std::move(recipe));
}

QString PeriodEditor::fileAttachment() const {
    return kReadingsAttachments[session_.options<OriginOptions>().origin == Origin::OneTable
                                    ? Period::Baseline
                                    : period_];
}

void PeriodEditor::confirmReplacing(const QString& path, const std::function<void()>& proceed) {
    if (!holdsTypedRows(session_.recipe().attachment(fileAttachment()))) {
        proceed();
        return;
    }
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Open readings"),
                        tr("Replace the table's rows with those of %1?").arg(QFileInfo(path).fileName()),
                        QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setInformativeText(
        tr("Rows that were typed, pasted or changed here will be replaced. Undo brings "
           "them back."));
    QPushButton* replace = question->addButton(tr("&Replace"), QMessageBox::AcceptRole);
    replace->setObjectName("replace-rows");
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(replace, &QPushButton::clicked, this, proceed);
    question->open();
}

void PeriodEditor::open(const QString& path) {
    confirmReplacing(path, [this, path] {
        session_.attach(
            tr("Open readings"), fileAttachment(), [path] { return std::vector{readFile(path)}; },
            [attachment = fileAttachment()](Recipe& recipe) {
                endWatchOf(attachment, recipe);
                leaveSimulator(recipe);
            });
    });
}

void PeriodEditor::toggleWatch() {
    if (!watch_->path().isEmpty()) {
        watch_->stop();
        return;
    }
    askForFiles(this, tr("Watch a logger's file"), dataFileFilter(), [this](const QStringList& paths) {
        confirmReplacing(paths.front(),
                         [this, path = paths.front()] { watch_->start({path, fileAttachment()}); });
    });
}

void PeriodEditor::dragEnterEvent(QDragEnterEvent* event) {
    // A file for each period is for the main window to open.
    if (dataFilesOf(*event->mimeData()).size() == 1) {
        event->acceptProposedAction();
    }
}

void PeriodEditor::dropEvent(QDropEvent* event) {
    open(dataFilesOf(*event->mimeData()).value(0));
    event->acceptProposedAction();
}

} // namespace wb::savings
