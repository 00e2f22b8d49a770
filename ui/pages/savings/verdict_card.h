#pragma once

#include <QFrame>

class QLabel;

namespace wb {
class Session;
}

namespace wb::savings {

/// How much is saved, how sure that is, and a line of detail.
class VerdictCard : public QFrame {
    Q_OBJECT

public:
    VerdictCard();
    /// One that shows the session's estimate, or what it lacks, by itself.
    static VerdictCard* ofEstimate(Session& session);

    void setLines(const QString& saving, const QString& sureness, const QString& detail);

private:
    void showEstimate(const Session& session);

    QLabel* saving_;
    QLabel* sureness_;
    QLabel* detail_;
};

} // namespace wb::savings
