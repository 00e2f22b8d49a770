#include "core/forecast/history.h"

#include "core/forecast/clock_match.h"

#include <algorithm>

namespace wb {
namespace {

void requireModelColumns(const Table& table, const Fitted& fitted) {
    QStringList lacking;
    for (const std::vector<InputColumn>* columns : {&fitted.loads, &fitted.weather}) {
        std::ranges::transform(*columns, std::back_inserter(lacking), &InputColumn::name);
    }
    lacking << fitted.dayTypeColumn;
    lacking.removeIf([&](const QString& name) { return name.isEmpty() || table.find(name) != nullptr; });
    if (!lacking.isEmpty()) {
        QStringList present;
        std::ranges::transform(table.columns, std::back_inserter(present), &Column::name);
        throw Error(
            Message::tr("The model reads %1, which the file lacks or leaves blank. Its columns are: %2.")
                .arg(quotedNames(lacking))
                .arg(present.join(", ")));
    }
}

/// The model's columns, in the roles that they had in training.
Table inputsFrom(const Table& table, const Fitted& fitted) {
    if (table.step != fitted.step) {
        throw Error(Message::tr("The model was trained on readings every %1. Import the file at that step.")
                        .arg(durationText(fitted.step)));
    }
    requireModelColumns(table, fitted);
    Table inputs{.time = table.time, .step = table.step, .zone = readingZone(fitted, table)};
    for (const auto& [columns, role] :
         {std::pair(&fitted.loads, Role::Load), std::pair(&fitted.weather, Role::Weather)}) {
        for (const InputColumn& wanted : *columns) {
            const Column& column = table.column(wanted.name);
            if (!column.unit.isEmpty() && !wanted.unit.isEmpty() && column.unit != wanted.unit) {
                throw Error(Message::tr("Column \"%1\" is in %2, but the model was trained on %3. Convert it "
                                        "on import.")
                                .arg(column.name)
                                .arg(column.unit)
                                .arg(wanted.unit));
            }
            inputs.columns.push_back({wanted.name, wanted.unit, role, column.values});
        }
    }
    if (!fitted.dayTypeColumn.isEmpty()) {
        inputs.columns.push_back(table.column(fitted.dayTypeColumn));
        if (inputs.columns.back().role != Role::DayType) {
            throw Error(
                Message::tr("The model reads day types from \"%1\". Give that column the role Day type.")
                    .arg(fitted.dayTypeColumn));
        }
    }
    return inputs;
}

Series tailOf(std::span<const double> values, Index origin, Index count) {
    Series tail(count, kMissing);
    const Index held = std::min(count, origin + 1);
    std::ranges::copy(values.subspan(origin + 1 - held, held), tail.end() - held);
    return tail;
}

/// Each gap takes the value of a day earlier, or else the nearest one.
void bridge(Series& values, Index stepsPerDay, double fallback, const ClockChanges& changes = {}) {
    const auto first = std::ranges::find_if_not(values, isMissing);
    const Index start = first - values.begin();
    std::fill(values.begin(), first, first == values.end() ? fallback : *first);
    const Index last = std::ssize(values) - 1;
    for (Index at = start; at <= last; ++at) {
        if (isMissing(values[at])) {
            const Index dayBefore = last - changes.earlier(last - at, stepsPerDay);
            values[at] = values[dayBefore >= start ? dayBefore : at - 1];
        }
    }
}

/// Whether the steps since the change are more like those before it at the same time by the sun than
/// by the clock. An office follows the clock, but street lights and time switches do not.
bool ignoresChange(const Recent& values, const ClockChanges::Change& change, Index week) {
    const auto stepInto = [&](Index age) { return values[age] - values[age + 1]; };
    double sum = 0;
    double squares = 0;
    for (Index age = 0; age < change.age; ++age) {
        const Index bySun = age + ((change.age - age + std::abs(change.steps)) / week + 1) * week;
        const double gain = std::abs(stepInto(age) - stepInto(bySun - change.steps)) -
                            std::abs(stepInto(age) - stepInto(bySun));
        if (!isMissing(gain)) {
            sum += gain;
            squares += gain * gain;
        }
    }
    // Clocks change on a Sunday, when an office shows nothing but noise.
    const double standardErrors = 7 * change.age < 2 * week ? 2 : 0;
    return sum > standardErrors * std::sqrt(squares);
}

} // namespace

Index Recent::unbroken() const {
    return std::find_if(values_.rbegin(), values_.rend(), isMissing) - values_.rbegin();
}

const CalendarStep& Known::calendar(Index age) const {
    return age < 0 ? future[-age - 1] : past[std::max<Index>(std::ssize(past) - 1 - age, 0)];
}

Index History::reach(Seconds step) {
    return stepsIn((step < kDay ? 21 : 56) * kDay, step) + 1;
}

History::History(const Fitted& fitted, const Table& table, const Control& control)
    : fitted_(fitted), table_(inputsFrom(table, fitted)), clock_(table_.zone), calendar_(fitted.calendar) {
    const std::vector<DayType> types = dayTypes(table_, calendar_);
    for (Index row = 0; row < table_.rows(); ++row) {
        steps_.push_back({clock_.local(table_.time[row]), types[row]});
    }
    const auto wallAt = [&](Index row) { return clock_.wall(table_.time.front() + row * fitted.step); };
    for (Index row = 1; row <= table_.rows() + fitted.horizon; ++row) {
        if (const Index steps = (wallAt(row) - wallAt(row - 1) - fitted.step) / fitted.step; steps != 0) {
            clockChanges_.emplace_back(row, steps);
        }
    }
    const Control quiet{.cancel = control.cancel};
    for (const std::vector<InputColumn>* columns : {&fitted.loads, &fitted.weather}) {
        for (const InputColumn& column : *columns) {
            const Column& read = table_.column(column.name);
            Input& input = inputs_.emplace_back(&column, JudgedSeries(table_, read, fitted.cleaning, quiet),
                                                ClosedRows(table_, read.values, column.closedSteps,
                                                           fitted.cleaning.longestShortGap(fitted.step)));
            if (fitted.split.protocol == Protocol::Paper) {
                input.withHindsight = input.judged.before(table_.rows()).values;
                input.closed.holdThrough(input.withHindsight, table_.rows() - 1);
                if (fitted.vmdWindow > 0 && columns == &fitted.loads) {
                    const auto values =
                        static_cast<double>(table_.rows() * std::ssize(fitted.loads) * column.vmd.modes);
                    requireAffordableModes(values, values * column.vmd.maxIterations);
                    input.modes = decompose(input.withHindsight, column.vmd, quiet).modes;
                }
            }
        }
    }

    if (!fitted.futureTemperature.isEmpty()) {
        temperatures_ =
            inputs_.at(fitted.loads.size() + fitted.outlookColumn()).judged.before(table_.rows()).values;
        temperatures_.resize(table_.rows() + fitted.horizon, kMissing);
    }
}

Index History::supplyOutlook(Index origin, const Series& temperatures) {
    Index unknown = 0;
    for (Index lead = 1; lead <= std::ssize(temperatures); ++lead) {
        double& held = temperatures_[origin + lead];
        held = isMissing(temperatures[lead - 1]) ? held : temperatures[lead - 1];
        unknown += isMissing(held) ? 1 : 0;
    }
    return unknown;
}

Series History::cleanedUpTo(const Input& input, Index origin, Index count) const {
    if (fitted_.split.protocol == Protocol::Paper) {
        return tailOf(input.withHindsight, origin, count);
    }
    Series values(count + input.closed.lookBack());
    input.judged.asOf(origin, values);
    input.closed.holdThrough(values, origin);
    values.erase(values.begin(), values.end() - count);
    return values;
}

ClockChanges History::changesAround(Index origin, Index held) const {
    ClockChanges changes;
    for (const auto& [row, steps] : clockChanges_) {
        if (row > origin - held && row <= origin + fitted_.horizon + 1) {
            changes.all.push_back({origin - row, steps});
        }
    }
    return changes;
}

KnownColumn History::known(const Input& input, Index origin, bool isLoad) const {
    const bool withModes = isLoad && fitted_.vmdWindow > 0;
    const Index needed = fitted_.window + 1;
    const Index held = std::max<Index>(needed + reach(fitted_.step) + fitted_.horizon, fitted_.vmdWindow);
    Series values = cleanedUpTo(input, origin, held);
    const ClockChanges around = isLoad ? changesAround(origin, held) : ClockChanges();
    ClockChanges changes = around;
    std::erase_if(changes.all, [&](const ClockChanges::Change& change) {
        return ignoresChange(Recent(values), change, stepsIn(7 * kDay, fitted_.step));
    });
    KnownColumn column{.cleaned = Recent(values, changes), .isBlank = std::ranges::all_of(values, isMissing)};
    if (!around.all.empty()) {
        column.byOtherClock.emplace(values, changes.all.empty() ? around : ClockChanges());
    }
    const Index unbroken = column.cleaned.unbroken();
    if (unbroken < needed) {
        bridge(values, stepsIn(kDay, fitted_.step), input.column->mean, changes);
    }
    column.bridged = Recent(tailOf(values, held - 1, needed));
    if (withModes && !input.modes.empty()) {
        for (const Series& mode : input.modes) {
            Series tail = tailOf(mode, origin, fitted_.window);
            bridge(tail, stepsIn(kDay, fitted_.step), column.modes.empty() ? column.bridged[0] : 0);
            column.modes.emplace_back(std::move(tail));
        }
    } else if (withModes) {
        // Only back to the last long gap, so that no invented value shapes a training sample.
        const Index length = std::max(needed, std::min<Index>(unbroken, fitted_.vmdWindow));
        for (Series& mode : decompose(std::span(values).last(length), input.column->vmd).modes) {
            column.modes.emplace_back(std::move(mode));
        }
    }
    return column;
}

Known History::at(Index origin) const {
    Known known{.past = std::span(steps_).first(origin + 1)};
    for (const Input& input : inputs_) {
        const bool isLoad = known.loads.size() < fitted_.loads.size();
        (isLoad ? known.loads : known.weather).push_back(this->known(input, origin, isLoad));
    }
    // A day-type column's later rows are readings like any other, so later days go by the calendar.
    CalendarStep next = steps_[origin];
    for (Index lead = 1; lead <= fitted_.horizon + 1; ++lead) {
        const LocalTime time = clock_.local(table_.time[origin] + lead * fitted_.step);
        next = {time, time.day == next.time.day ? next.type : calendar_.dayType(time)};
        known.future.push_back(next);
    }
    if (!temperatures_.empty()) {
        const Index day = stepsIn(kDay, fitted_.step);
        Series course = tailOf(temperatures_, origin + fitted_.horizon, day + fitted_.horizon);
        bridge(course, day, known.weather[fitted_.outlookColumn()].bridged[0]);
        known.outlook.assign(course.end() - fitted_.horizon, course.end());
    }
    return known;
}

bool History::isComplete(Index origin) const {
    return std::ranges::all_of(inputs_, [&](const Input& input) {
        return std::ranges::none_of(cleanedUpTo(input, origin, fitted_.window + 1), isMissing);
    });
}

CleanedSeries History::load(Index position, Index end) const {
    return inputs_[position].judged.before(end);
}

Index History::stepsUnread(Index position, Index last) const {
    const Input& input = inputs_[position];
    const Series trusted = input.judged.before(last + 1).trusted;
    Index row = last;
    bool wasDue = false;
    for (; row >= 0 && isMissing(trusted[row]); --row) {
        wasDue = wasDue || !input.closed.expectsNothing(row, last);
    }
    return wasDue ? last - row : 0;
}

Index History::nextOpenRow(Index origin) const {
    const auto loads = std::span(inputs_).first(fitted_.loads.size());
    Index row = origin + 1;
    const auto isClosed = [&](const Input& load) { return load.closed.expectsNothing(row, origin); };
    while (row < origin + stepsIn(7 * kDay, fitted_.step) && std::ranges::all_of(loads, isClosed)) {
        ++row;
    }
    return row;
}

QString quotedNames(const QStringList& names) {
    return u'"' + names.join("\", \"") + u'"';
}

Index lastLoadReading(const Fitted& fitted, const Table& table, Index end) {
    requireModelColumns(table, fitted);
    Index last = -1;
    for (const InputColumn& load : fitted.loads) {
        const std::span values = std::span(table.column(load.name).values).first(end);
        last =
            std::max(last, values.rend() - std::find_if_not(values.rbegin(), values.rend(), isMissing) - 1);
    }
    if (last < 0) {
        throw Error(Message::tr("The model's loads have no readings in this file."));
    }
    return last;
}

} // namespace wb
