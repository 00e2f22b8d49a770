#pragma once

#include "core/report/chart.h"
#include "ui/pages/step_page.h"

class QTabWidget;

namespace wb {

class ChartView;
struct ExploreResult;

class ExplorePage : public StepPage {
    Q_OBJECT

public:
    explicit ExplorePage(Session& session);

private:
    /// What a view draws.
    struct Shown {
        const ExploreResult& result;
        const Table& cleaned;
        int load;
    };

    /// Only the view in front is drawn.
    void addView(const QString& title, QWidget* view, std::function<void(const Shown&)> draw);
    void addTimeViews();
    void addPatternViews();
    void addMonths();
    void addLags();
    void addUnusualDays();
    /// A drag in it sets the date range.
    ChartView* rangeChart(const QString& objectName);
    void chooseRange(Interval times);
    void showResult() override;

    QComboBox* load_;
    QLabel* range_;
    QPushButton* showAll_;
    QTabWidget* tabs_;
    std::vector<std::function<void(const Shown&)>> drawers_;
};

} // namespace wb
