#pragma once

#include "ui/teaching/explanations.h"

#include <QFrame>

class QPushButton;

namespace wb {

/// A page's "What is this?" panel. Opened on one page, it is open on all.
class ExplanationPanel : public QFrame {
    Q_OBJECT

public:
    explicit ExplanationPanel(const Explanation& explanation);

    /// Opens and closes the panel; the page places it.
    QPushButton* toggle() const { return toggle_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* toggle_;
};

} // namespace wb
