#pragma once

#include "ui/pages/step_page.h"

class QCheckBox;

namespace wb {

class ChartView;
struct CorrelateResult;

class CorrelatePage : public StepPage {
    Q_OBJECT

public:
    explicit CorrelatePage(Session& session);

private:
    struct WeatherRow {
        QString name;
        QCheckBox* box;
        QLabel* reason;
    };

    void showResult() override;
    void showWeather(const CorrelateResult& result);
    void showChoice();
    void chooseTicked();
    void useProposal();

    /// The clicked cell, by name so that it outlasts a change of columns.
    QString rowName_;
    QString columnName_;
    QWidget* pairs_;
    ChartView* matrix_;
    ChartView* scatter_;
    ChartView* acf_;
    QWidget* weather_;
    std::vector<WeatherRow> weatherRows_;
    QLabel* weatherHint_;
    QLabel* windowHint_;
    QPushButton* useProposal_;
};

} // namespace wb
