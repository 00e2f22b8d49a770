#pragma once

#include "core/forecast/fitted.h"

namespace wb {

/// The latest values of one column, addressed by their age: 0 is the origin, 1 the step before it.
class Recent {
public:
    Recent() = default;
    explicit Recent(Series values) : values_(std::move(values)) {}

    /// Missing beyond what is held.
    double operator[](Index age) const {
        return age < std::ssize(values_) ? values_.end()[-1 - age] : kMissing;
    }
    /// How many of the latest values have no gap among them.
    Index unbroken() const;

private:
    Series values_;
};

struct KnownColumn {
    Recent cleaned; ///< Missing in long gaps.
    /// The input window and the step before it, with long gaps bridged from the day before. Only forecasts
    /// take bridged values; training leaves such windows out.
    Recent bridged;
    std::vector<Recent> modes;
    bool isBlank = false; ///< No reading within reach.
};

struct CalendarStep {
    LocalTime time;
    DayType type = DayType::Working;

    bool isOff() const { return type == DayType::Weekend || type == DayType::Holiday; }
};

/// All that a model may know at one origin.
struct Known {
    std::vector<KnownColumn> loads;
    std::vector<KnownColumn> weather;
    std::span<const CalendarStep> past; ///< Ends with the origin.
    std::vector<CalendarStep> future;   ///< Leads 1 to one past the horizon.

    /// The temperature at each lead, if the model reads it; otherwise empty.
    Series outlook;

    /// Negative ages are leads. An age before the first row gives the first row.
    const CalendarStep& calendar(Index age) const;
};

/// The only way in which models see a table. Under the causal protocol, what it gives for an origin depends
/// on no later row, but for the temperatures of a model that asks for a weather forecast. Safe to share
/// between threads.
class History {
public:
    /// Throws an Error if the table lacks a column of the model, or has another step or unit.
    /// `fitted` outlives this.
    History(const Fitted& fitted, const Table& table, const Control& control = {});

    Known at(Index origin) const;
    /// Replaces the temperatures after `origin`, except by missing ones. Returns how many are still unknown;
    /// those of the day before stand in for them.
    Index supplyOutlook(Index origin, const Series& temperatures);
    /// Whether no input has a long gap in the window that ends at `origin`.
    bool isComplete(Index origin) const;
    /// A load's rows before `end`, judged with the hindsight that they give.
    CleanedSeries load(Index position, Index end) const;

    /// How far back a model may look beyond its window.
    static Index reach(Seconds step);

private:
    struct Input {
        const InputColumn* column;
        JudgedSeries judged;
        Series withHindsight; ///< Under the paper's protocol only, as are the modes.
        std::vector<Series> modes;
    };

    Series cleanedUpTo(const Input& input, Index origin, Index count) const;
    KnownColumn known(const Input& input, Index origin, bool withModes) const;

    const Fitted& fitted_;
    Table table_;
    Clock clock_;
    Calendar calendar_;
    std::vector<CalendarStep> steps_;
    Series temperatures_;       ///< Observed or supplied, to a horizon past the last row.
    std::vector<Input> inputs_; ///< The loads, then the weather.
};

} // namespace wb
