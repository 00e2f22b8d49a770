#include "ui/pages/compare/ranked_sheet.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace wb {

RankedSheet::RankedSheet(const QString& objectName) : SheetView(objectName) {
    makeSortable();
    horizontalHeader()->setMinimumSectionSize(0);
}

void RankedSheet::setRanking(Sheet sheet, std::vector<Candidate> candidates) {
    const QScopedValueRollback filling(isFilling_, true);
    const std::vector<Candidate> before = chosen();
    candidates_ = std::move(candidates);
    setSheet(std::move(sheet));
    std::vector<Index> rows;
    for (Index row = 0; row < std::ssize(candidates_); ++row) {
        if (std::ranges::count(before, candidates_[row].key, &Candidate::key) > 0) {
            rows.push_back(row);
        }
    }
    chooseRows(rows);
}

std::vector<Candidate> RankedSheet::chosen() const {
    std::vector<Candidate> picked;
    for (const Index row : chosenRows()) {
        if (row < std::ssize(candidates_)) {
            picked.push_back(candidates_[row]);
        }
    }
    return picked;
}

std::vector<Candidate> RankedSheet::toPlot() const {
    constexpr std::size_t mostUnasked = 3;
    constexpr std::size_t mostColours = 9;
    const std::vector<Candidate> picked = chosen();
    std::vector<Candidate> plotted = picked.empty() ? candidates_ : picked;
    plotted.resize(std::min(plotted.size(), picked.empty() ? mostUnasked : mostColours));
    return plotted;
}

void RankedSheet::onChoice(std::function<void()> action) {
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, action = std::move(action)] {
                if (!isFilling_) {
                    action();
                }
            });
}

} // namespace wb
