#include "core/metered/screening.h"

#include "core/stats/summary.h"

#include <algorithm>

namespace wb {

Index removeWild(Stepped& series) {
    Series values;
    std::ranges::transform(series.pieces, std::back_inserter(values), &Stepped::Piece::value);
    std::erase(values, 0);
    if (values.size() < 50) {
        return 0;
    }
    const double low = quantile(values, 0.03);
    const double high = quantile(values, 0.97);
    const double reach = 3 * std::max(high - low, 0.25 * std::abs(high));

    return static_cast<Index>(std::erase_if(series.pieces, [&](const Stepped::Piece& piece) {
        return piece.value != 0 && (piece.value < low - reach || piece.value > high + reach);
    }));
}

std::vector<TimeSpan> removeStuck(Stepped& series) {
    std::vector<TimeSpan> stuck;
    Index others = 0;
    Index repeats = 0;
    for (auto first = series.pieces.begin(), end = first; first != series.pieces.end(); first = end) {
        end = std::find_if(first, series.pieces.end(),
                           [&](const auto& piece) { return piece.value != first->value; });
        const TimeSpan run{first->span.start, std::prev(end)->span.end};
        if (first->value != 0 && run.days() >= 7 && first->span.length() <= kHour) {
            stuck.push_back(run);
        } else if (first->value != 0) {
            others += end - first;
            repeats += end - first - 1;
        }
    }
    if (20 * repeats >= others) {
        return {};
    }
    std::erase_if(series.pieces, [&](const Stepped::Piece& piece) {
        return std::ranges::any_of(stuck, [&](TimeSpan run) { return run.contains(piece.span.start); });
    });
    return stuck;
}

} // namespace wb
