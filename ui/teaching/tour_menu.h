#pragma once

#include <QMenu>

namespace wb {

class Tour;

/// The chapters of the guided tour. An action's object name is "tour-chapter-" and its number, from 1.
class TourMenu : public QMenu {
    Q_OBJECT

public:
    TourMenu(Tour& tour, QWidget* parent);

    /// Adds "What is this?", the whole tour and its chapters to the window's Help menu.
    static void addTo(QMenu& help, Tour& tour, QWidget& window);
    /// The same ways into the tour, for the start page.
    static QWidget* newButtonRow(Tour& tour);
};

} // namespace wb
