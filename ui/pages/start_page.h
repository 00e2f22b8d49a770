#pragma once

#include "ui/pages/studies.h"

#include <QWidget>

class QVBoxLayout;

namespace wb {

/// A card for each study. A button's object name is "open-", "paste-", "example-" or "empty-" and the study's
/// id.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    void addUnderCards(QWidget* row);

Q_SIGNALS:
    void openRequested(const wb::StudyEntry* study);
    void pasteRequested(const wb::StudyEntry* study);
    void exampleRequested(const wb::StudyEntry* study);
    void emptyRequested(const wb::StudyEntry* study);

private:
    QWidget* cardFor(const StudyEntry& entry);

    QVBoxLayout* underCards_;
};

} // namespace wb
