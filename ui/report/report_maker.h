#pragma once

#include <QObject>

class QPushButton;
class QWidget;

namespace wb {

class Session;

/// Makes reports of a session's project while the window stays in use.
class ReportMaker : public QObject {
    Q_OBJECT

public:
    /// Asks where to save the report, and makes it.
    static void ask(QWidget* parent, Session& session);
    /// Labels a page's button, and makes it ask.
    static void offerOn(QPushButton* button, Session& session);

private:
    struct Job;

    /// It lives only until the quick steps that the report shows have run.
    explicit ReportMaker(std::shared_ptr<Job> job);

    void startOnceSettled();
    static void drawPlots(const std::shared_ptr<Job>& job);
    static void announce(const Job& job);

    std::shared_ptr<Job> job_;
};

} // namespace wb
