#include "core/cleaning/verdicts.h"

namespace wb {

void Verdicts::mark(Rows rows, Mark mark) {
    for (Index row = rows.begin; row < rows.end; ++row) {
        change(row, marks_[row] | static_cast<std::uint8_t>(mark));
    }
}

void Verdicts::unmark(Rows rows, Mark mark) {
    for (Index row = rows.begin; row < rows.end; ++row) {
        change(row, marks_[row] & ~static_cast<unsigned>(mark));
    }
}

void Verdicts::change(Index row, std::uint8_t marks) {
    if (marks == marks_[row]) {
        return;
    }
    if (latest_[row] < 0 || changes_[latest_[row]].known != now_) {
        changes_.push_back({now_, latest_[row], marks_[row]});
        latest_[row] = std::ssize(changes_) - 1;
    }
    marks_[row] = marks;
}

FaultKind Verdicts::kindAsOf(Index row, Index origin) const {
    const std::uint8_t marks = marksAsOf(row, origin);
    const auto held = [marks](Mark mark) { return (marks & static_cast<std::uint8_t>(mark)) != 0; };
    if (held(Mark::Impossible)) {
        return FaultKind::Impossible;
    }
    if (held(Mark::Dropout)) {
        return FaultKind::Dropout;
    }
    if (held(Mark::Stuck)) {
        return FaultKind::Stuck;
    }
    return held(Mark::Wild) || held(Mark::Blip) ? FaultKind::Spike : FaultKind::Shift;
}

} // namespace wb
