#pragma once

#include "core/compare/comparison.h"
#include "ui/plots/sheet_view.h"

namespace wb {

/// A sortable sheet whose first rows stand for candidates. The selection stays with them as rows arrive.
class RankedSheet : public SheetView {
public:
    explicit RankedSheet(const QString& objectName);

    void setRanking(Sheet sheet, std::vector<Candidate> candidates);
    std::vector<Candidate> chosen() const;
    /// The selected candidates, else the best few: as many as a chart can tell apart.
    std::vector<Candidate> toPlot() const;
    /// `action` is not called for the changes that `setRanking` makes.
    void onChoice(std::function<void()> action);

private:
    std::vector<Candidate> candidates_;
    bool isFilling_ = false;
};

} // namespace wb
