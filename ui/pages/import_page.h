#pragma once

#include "core/io/import.h"
#include "ui/pages/step_page.h"

class QFrame;
class QTabWidget;

namespace wb {

class ChartView;
class DayTypeValues;
class ImportColumns;
class SheetView;

/// The files, how each is read, and the table that they make.
class ImportPage : public StepPage {
    Q_OBJECT

public:
    explicit ImportPage(Session& session);

protected:
    void showResult() override;
    bool showsElsewhere(const QString& notice) const override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileControls();
    void addSettings();
    void addViews();

    std::size_t chosenFile() const;
    /// That of the latest attempt, even if it failed; null before any.
    const ImportReport* report() const;

    void addSources(std::function<std::vector<Source>()> read);
    void addFiles(const QStringList& paths);
    void paste();
    void removeFile();

    void showFiles();
    void showChosenFile();
    void showQuestion();
    void showPlot();

    std::shared_ptr<const ImportResult> result_;
    std::shared_ptr<const ImportResult> plotted_;
    std::optional<ImportReport> failedReport_;
    QComboBox* files_;
    QComboBox* sheet_;
    QPushButton* remove_;
    OptionForm* fileForm_ = nullptr;
    QFrame* question_;
    QLabel* summary_;
    ImportColumns* columns_;
    QTabWidget* tabs_;
    SheetView* raw_;
    SheetView* parsed_;
    SheetView* skipped_;
    DayTypeValues* dayTypes_;
    ChartView* plot_;
};

} // namespace wb
