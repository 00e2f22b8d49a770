#pragma once

#include "core/forecast/closed_steps.h"
#include "core/forecast/fitted.h"

namespace wb {

/// The starts and ends of daylight saving around an origin, by age: 0 is the origin, 1 the step before it.
struct ClockChanges {
    struct Change {
        Index age = 0;   ///< Of the first step on the new clock.
        Index steps = 0; ///< By which the clock went forward.
    };
    std::vector<Change> all;

    /// The age at which the clock showed the same time as at `age`, whole days of `shift` steps earlier.
    Index earlier(Index age, Index shift) const {
        Index then = age + shift;
        for (const Change& change : all) {
            then -= age <= change.age && change.age < age + shift ? change.steps : 0;
        }
        return then;
    }
};

/// The latest values of one column, addressed by their age.
class Recent {
public:
    Recent() = default;
    /// Loads follow the clock and its `changes`; weather follows the sun, and has none.
    explicit Recent(Series values, ClockChanges changes = {})
        : values_(std::move(values)), changes_(std::move(changes)) {}

    /// Missing beyond what is held, and after the origin.
    double operator[](Index age) const {
        return age >= 0 && age < std::ssize(values_) ? values_.end()[-1 - age] : kMissing;
    }
    /// The age of the same time of day, whole days of `shift` steps before `age`.
    Index earlier(Index age, Index shift) const { return changes_.earlier(age, shift); }
    /// How many of the latest values have no gap among them.
    Index unbroken() const;

private:
    Series values_;
    ClockChanges changes_;
};

struct KnownColumn {
    Recent cleaned; ///< Missing in long gaps. Closed steps hold the reading before them.
    /// The input window and the step before it, with long gaps bridged from the day before. Only forecasts
    /// take bridged values; training leaves such windows out.
    Recent bridged;
    std::vector<Recent> modes;
    /// Around a change of the clock: `cleaned` matched by the sun if that goes by the clock, and the reverse.
    std::optional<Recent> byOtherClock;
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
    /// Throws an Error if the table lacks a column of the model, has another step or unit, or is on a clock
    /// that cannot be matched with the model's. `fitted` outlives this.
    History(const Fitted& fitted, const Table& table, const Control& control = {});
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    Known at(Index origin) const;
    /// Replaces the temperatures after `origin`, except by missing ones. Returns how many are still unknown;
    /// those of the day before stand in for them.
    Index supplyOutlook(Index origin, const Series& temperatures);
    /// Whether no input has a long gap in the window that ends at `origin`.
    bool isComplete(Index origin) const;
    /// A load's rows before `end`, judged with the hindsight that they give.
    CleanedSeries load(Index position, Index end) const;
    /// How many steps up to row `last` have passed since an input's last trusted reading, if any was due.
    /// The weather's positions follow the loads'.
    Index stepsUnread(Index position, Index last) const;
    const ClosedRows& closedRows(Index load) const { return inputs_[load].closed; }
    /// The first row after `origin` at which any load is read, within a week.
    Index nextOpenRow(Index origin) const;

    /// How far back a model may look beyond its window.
    static Index reach(Seconds step);

private:
    struct Input {
        const InputColumn* column;
        JudgedSeries judged;
        ClosedRows closed;
        Series withHindsight; ///< Under the paper's protocol only, as are the modes.
        std::vector<Series> modes;
    };

    Series cleanedUpTo(const Input& input, Index origin, Index count) const;
    ClockChanges changesAround(Index origin, Index held) const;
    KnownColumn known(const Input& input, Index origin, bool isLoad) const;

    const Fitted& fitted_;
    Table table_;
    Clock clock_;
    Calendar calendar_;
    std::vector<CalendarStep> steps_;
    std::vector<std::pair<Index, Index>> clockChanges_; ///< The row of each, and its steps.
    Series temperatures_;       ///< Observed or supplied, to a horizon past the last row.
    std::vector<Input> inputs_; ///< The loads, then the weather.
};

/// Each in quotation marks, for a message.
QString quotedNames(const QStringList& names);

/// The last row before `end` in which a load of the model has a reading. Throws an Error if there is none.
Index lastLoadReading(const Fitted& fitted, const Table& table, Index end);

} // namespace wb
