#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace wb {

/// A page's errors and warnings. The first two show, and the rest unfold on request.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    /// With no lines, the bar hides.
    void setNotices(const QStringList& lines, bool isError);

private:
    void showLines();

    QStringList lines_;
    QLabel* text_;
    QToolButton* more_;
};

} // namespace wb
