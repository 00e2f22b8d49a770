#pragma once

#include <QWidget>

namespace wb {

class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

Q_SIGNALS:
    void openRequested();
    void exampleRequested();
    void pasteRequested();
};

} // namespace wb
