#pragma once

#include "ui/pages/step_page.h"

namespace wb {

class ChartView;
class SheetView;
struct MeteredOptions;

/// The savings of a finished project, from its own meter files.
class MeteredPage : public StepPage {
    Q_OBJECT

public:
    explicit MeteredPage(Session& session);

protected:
    void showResult() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileControls();
    void addColumnControls();
    void showFiles();
    void showColumns();
    void editOptions(const QString& description, const std::function<void(MeteredOptions&)>& change);

    void addFiles(const QStringList& paths);
    void openExample();
    void openTypicalYear();
    void removeFiles();

    QLabel* files_;
    QPushButton* example_;
    QPushButton* remove_;
    QPushButton* typical_;
    QPushButton* export_;
    QWidget* columns_;
    QComboBox* energy_;
    QComboBox* temperature_;
    QWidget* modes_;
    QLabel* verdict_;
    QLabel* intervals_;
    QLabel* basis_;
    SheetView* savings_;
    SheetView* models_;
    ChartView* cumulative_;
    ChartView* timeline_;
    ChartView* signature_;
};

} // namespace wb
