#include "ui/forms/calendar_editor.h"

#include "core/io/calendar_file.h"
#include "ui/forms/appearance.h"
#include "ui/forms/file_dialogs.h"
#include "ui/forms/option_form.h"
#include "ui/forms/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPointer>
#include <QTableWidget>

namespace wb {
namespace {

class CalendarDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(wb::CalendarDialog)

public:
    CalendarDialog(Session& session, QWidget* parent);

    void accept() override;

private:
    enum Field { kFirst, kLast, kKind, kName };

    void addPeriod(const CalendarPeriod& period);
    void removeSelected();
    void importFile(const QString& path);

    Session& session_;
    QTableWidget* table_;
    QLabel* complaint_;
};

CalendarDialog::CalendarDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), table_(new QTableWidget(0, 4)),
      complaint_(plainLabel({}, "complaint")) {
    setWindowTitle(tr("Holidays and terms"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(scaled(640), 460);
    table_->setObjectName("periods");
    table_->setAccessibleName(windowTitle());
    table_->setTabKeyNavigation(false);
    table_->setHorizontalHeaderLabels({tr("First day"), tr("Last day"), tr("Kind"), tr("Name")});
    table_->horizontalHeader()->setDefaultSectionSize(scaled(125));
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->hide();
    complaint_->setObjectName("complaint");
    for (const CalendarPeriod& period : session.options<CalendarOptions>().periods) {
        addPeriod(period);
    }

    QPushButton* add = button(tr("Add"), "add-period");
    QPushButton* remove = button(tr("Remove"), "remove-period");
    QPushButton* fromFile = button(tr("Import…"), "import-periods");
    auto* answers = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* action : {add, remove, fromFile}) {
        action->setAutoDefault(false);
        buttons->addWidget(action);
    }
    buttons->addWidget(answers, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Write dates as 2021-12-24, and leave the last day empty for a single day. Working "
                      "days between two terms count as term break."),
                   "hint"));
    layout->addWidget(table_);
    layout->addWidget(complaint_);
    layout->addLayout(buttons);

    connect(add, &QPushButton::clicked, this, [this] {
        addPeriod({});
        table_->setCurrentCell(table_->rowCount() - 1, kFirst);
        table_->editItem(table_->currentItem());
    });
    connect(remove, &QPushButton::clicked, this, &CalendarDialog::removeSelected);
    connect(fromFile, &QPushButton::clicked, this, [this] {
        askForFiles(this, tr("Import holidays and terms"),
                    tr("Calendars (*.csv *.txt *.xlsx *.ics);;All files (*)"),
                    [this](const QStringList& paths) { importFile(paths.front()); });
    });
    connect(answers, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(answers, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::projectReplaced, this, &QDialog::reject);
}

void CalendarDialog::addPeriod(const CalendarPeriod& period) {
    const int row = table_->rowCount();
    table_->insertRow(row);
    table_->setItem(row, kFirst, new QTableWidgetItem(period.first));
    table_->setItem(row, kLast, new QTableWidgetItem(period.last));
    table_->setItem(row, kName, new QTableWidgetItem(period.name));
    QComboBox* kind = comboBox("kind", choicesOf(period.kind));
    kind->setCurrentIndex(static_cast<int>(period.kind));
    table_->setCellWidget(row, kKind, kind);
}

void CalendarDialog::removeSelected() {
    for (int row = table_->rowCount() - 1; row >= 0; --row) {
        if (table_->selectionModel()->rowIntersectsSelection(row)) {
            table_->removeRow(row);
        }
    }
}

void CalendarDialog::importFile(const QString& path) {
    const auto periods = std::make_shared<std::vector<CalendarPeriod>>();
    session_.runTask(
        tr("Reading the calendar"),
        [periods, path](const Control&) { *periods = readCalendar(readFile(path)); },
        [periods, dialog = QPointer(this)] {
            for (const CalendarPeriod& period : dialog ? *periods : std::vector<CalendarPeriod>()) {
                dialog->addPeriod(period);
            }
        });
}

void CalendarDialog::accept() {
    auto options = session_.options<CalendarOptions>();
    options.periods.clear();
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto text = [&](Field field) { return table_->item(row, field)->text().trimmed(); };
        const auto kind =
            static_cast<PeriodKind>(static_cast<QComboBox*>(table_->cellWidget(row, kKind))->currentIndex());
        if (!(text(kFirst) + text(kLast) + text(kName)).isEmpty()) {
            options.periods.push_back({text(kFirst), text(kLast), kind, text(kName)});
        }
    }
    try {
        const Calendar checked(options);
    } catch (const Error& error) {
        complaint_->setText(error.message().text());
        return;
    }
    session_.setOptions(tr("Edit holidays and terms"), options);
    QDialog::accept();
}

} // namespace

QWidget* calendarEditor(Session& session) {
    QPushButton* edit = button({}, "edit-calendar");
    const auto showCount = [edit, &session] {
        edit->setText(CalendarDialog::tr("Holidays and terms (%1)…")
                          .arg(session.options<CalendarOptions>().periods.size()));
    };
    showCount();
    QObject::connect(&session, &Session::recipeChanged, edit, showCount);
    QObject::connect(edit, &QPushButton::clicked, edit,
                     [edit, &session] { (new CalendarDialog(session, edit))->open(); });
    return column({OptionForm::of<CalendarOptions>(session), edit});
}

} // namespace wb
