#pragma once

#include "core/report/clean_report.h"
#include "ui/pages/step_page.h"

class QTabWidget;

namespace wb {

class ChartView;
class SheetView;

class CleanPage : public StepPage {
    Q_OBJECT

public:
    explicit CleanPage(Session& session);

private:
    void addPanel();
    void addTables();
    void showResult() override;
    void showChart();
    void showFaults();
    void showCorrections();
    void showActions();
    QStringList shownColumns() const;

    void select(std::optional<Correction> range);
    void selectFault(int row);
    void correct(Correction::Action action);
    void removeCorrections();

    /// What is on show; the lists and the selection refer to it.
    std::shared_ptr<const CleanResult> result_;
    std::vector<ListedFault> listed_;
    std::optional<Correction> selection_;

    QLabel* summary_;
    QLabel* selected_;
    QComboBox* series_;
    QComboBox* kind_;
    ChartView* chart_;
    QTabWidget* tabs_;
    SheetView* faults_;
    SheetView* quality_;
    SheetView* corrections_;
    QPushButton* remove_;
    std::vector<QPushButton*> rulings_;
};

} // namespace wb
