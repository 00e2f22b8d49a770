#pragma once

#include "core/base/option.h"
#include "core/table/table.h"

namespace wb {

enum class CleanMethod { Robust, ZScore, None };
const Choices& choicesOf(CleanMethod);

/// Where a reading has several, the first in this order names it.
enum class FaultKind { Manual, Impossible, Dropout, Stuck, Spike, Shift };
const Choices& choicesOf(FaultKind);
inline constexpr int kFaultKinds = 6;

/// The user's own ruling on the readings of one column. It holds at every origin, and outranks the detectors
/// and earlier corrections.
struct Correction {
    /// `Refill` flags the readings, and fills them from similar days however many they are.
    enum class Action { Flag, Keep, Refill };

    QString column;
    /// ISO 8601 on the table's clock. Readings at both ends are included; a date alone covers its whole day.
    QString from;
    QString to;
    Action action = Action::Flag;

    /// Throws an Error for times that cannot be read, or are in the wrong order.
    Rows rowsIn(const Table& table) const;
    bool operator==(const Correction&) const = default;

    void fields(auto& field) {
        field("column", column);
        field("from", from);
        field("to", to);
        field("action", action);
    }
};
const Choices& choicesOf(Correction::Action);

struct CleanOptions {
    static constexpr auto group = "clean";

    CleanMethod method = CleanMethod::Robust;
    double threshold = 0; ///< Zero is the method's own.
    int lagHours = 168;
    double influence = 0.5;
    double shortGapHours = 6;
    bool fillLongGaps = false;
    std::vector<Correction> corrections;

    double effectiveThreshold() const;
    /// In rows of this step.
    Index longestShortGap(Seconds step) const;
    Options declare();
};

} // namespace wb
