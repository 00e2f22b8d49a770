#pragma once

#include <QObject>
#include <QStringList>

class QWidget;

namespace wb {

class Session;

/// Says which steps a widget shows, so that the plots and tables in it know when they may be exported. The
/// innermost scope counts. It belongs to its widget.
class ResultScope : public QObject {
    Q_OBJECT

public:
    /// With no step, what the widget shows is the user's own, and never stale.
    ResultScope(QWidget* widget, Session& session, QString step = {});

    /// Null outside every scope.
    static ResultScope* around(const QWidget* widget);

    Session& session() const { return session_; }
    const QString& step() const { return step_; }

    /// Another step, whose result is shown if it has one.
    void alsoShow(const QString& step) { others_ << step; }
    bool shows(const QString& step) const { return step == step_ || others_.contains(step); }
    bool isCurrent() const;

private:
    Session& session_;
    QString step_;
    QStringList others_;
};

} // namespace wb
