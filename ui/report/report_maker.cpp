#include "ui/report/report_maker.h"

#include "core/report/studies/study_report.h"
#include "ui/forms/file_dialogs.h"
#include "ui/report/report_file.h"
#include "ui/session/session.h"

#include <QDesktopServices>
#include <QMessageBox>
#include <QPushButton>

namespace wb {

struct ReportMaker::Job {
    QWidget* window;
    Session& session;
    QString path;
    std::optional<ReportFile> file;
};

void ReportMaker::ask(QWidget* parent, Session& session) {
    askWhereToSave(
        parent, tr("Save report"), tr("PDF documents (*.pdf);;Web pages (*.html)"), "report.pdf",
        [window = parent->window(), &session](const QString& path) {
            (new ReportMaker(std::make_shared<Job>(Job{window, session, path})))->startOnceSettled();
        });
}

void ReportMaker::offerOn(QPushButton* button, Session& session) {
    button->setText(tr("Report…"));
    button->setToolTip(tr("The study's answer, charts, data quality and method, as PDF or HTML."));
    connect(button, &QPushButton::clicked, button, [button, &session] { ask(button->window(), session); });
}

ReportMaker::ReportMaker(std::shared_ptr<Job> job) : QObject(&job->session), job_(std::move(job)) {
    // Queued, so that it never takes the states of a project that replaces this one.
    connect(&job_->session, &Session::statesChanged, this, &ReportMaker::startOnceSettled,
            Qt::QueuedConnection);
    connect(&job_->session, &Session::projectReplaced, this, [this] { delete this; });
}

void ReportMaker::startOnceSettled() {
    Session& session = job_->session;
    const auto [answer, support] = reportedSteps(session.study(), session.recipe());
    if (std::ranges::any_of(answer + support, [&session](const QString& step) {
            return session.study().step(step).runs == Step::Runs::ByItself &&
                   session.state(step) == StepState::Running;
        })) {
        return;
    }
    session.runTask(
        tr("Making the report"),
        [job = job_, &study = session.study(), project = session.project()](const Control&) {
            job->file.emplace(reportOf(study, project), reportFormatOf(job->path));
        },
        [job = job_] { drawPlots(job); });
    delete this;
}

void ReportMaker::drawPlots(const std::shared_ptr<Job>& job) {
    if (job->file->drawNextPlot()) {
        job->session.afterEvents(tr("Making the report"), [job] { drawPlots(job); });
        return;
    }
    job->session.runTask(
        tr("Making the report"), [job](const Control&) { writeFile(job->path, job->file->bytes()); },
        [job] { announce(*job); });
}

void ReportMaker::announce(const Job& job) {
    auto* box = new QMessageBox(QMessageBox::Information, tr("Report"),
                                tr("The report is saved as %1.").arg(job.path),
                                QMessageBox::Open | QMessageBox::Close, job.window);
    box->setObjectName("report-saved");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, box, [path = job.path](int answer) {
        if (answer == QMessageBox::Open) {
            QDesktopServices::openUrl(QUrl::fromLocalFile(path));
        }
    });
    box->open();
}

} // namespace wb
