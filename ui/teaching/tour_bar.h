#pragma once

#include <QToolBar>

class QLabel;
class QPushButton;

namespace wb {

class Tour;

/// The tour's text and buttons, along the bottom of the window, and the frame around what it points at.
class TourBar : public QToolBar {
    Q_OBJECT

public:
    TourBar(Tour& tour, QWidget& window);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showStop();
    void fitText();

    Tour& tour_;
    QWidget* content_;
    QLabel* title_;
    QLabel* place_;
    QLabel* lead_;
    QLabel* outcome_;
    QPushButton* proceed_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* leave_;
};

} // namespace wb
