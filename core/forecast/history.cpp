#include "core/forecast/history.h"

#include <algorithm>

namespace wb {
namespace {

/// The model's columns, in the roles that they had in training.
Table inputsFrom(const Table& table, const Fitted& fitted) {
    if (table.step != fitted.step) {
        throw Error(Message::tr("The model was trained on readings every %1. Import the file at that step.")
                        .arg(durationText(fitted.step)));
    }
    // Instants in UTC are read on the model's clock, so that its morning is still the morning.
    const bool bothZoned = !table.zone.isEmpty() && !fitted.zone.isEmpty();
    Table inputs{.time = table.time, .step = table.step, .zone = bothZoned ? fitted.zone : table.zone};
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
void bridge(Series& values, Index stepsPerDay, double fallback) {
    const auto first = std::ranges::find_if_not(values, isMissing);
    const Index start = first - values.begin();
    std::fill(values.begin(), first, first == values.end() ? fallback : *first);
    for (Index at = start; at < std::ssize(values); ++at) {
        if (isMissing(values[at])) {
            values[at] = values[at - (at - stepsPerDay >= start ? stepsPerDay : 1)];
        }
    }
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
    const Control quiet{.cancel = control.cancel};
    for (const std::vector<InputColumn>* columns : {&fitted.loads, &fitted.weather}) {
        for (const InputColumn& column : *columns) {
            Input& input = inputs_.emplace_back(
                &column, JudgedSeries(table_, table_.column(column.name), fitted.cleaning, quiet));
            if (fitted.split.protocol == Protocol::Paper) {
                input.withHindsight = input.judged.before(table_.rows()).values;
                if (fitted.vmdWindow > 0 && columns == &fitted.loads) {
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
    Series values(count);
    input.judged.asOf(origin, values);
    return values;
}

KnownColumn History::known(const Input& input, Index origin, bool withModes) const {
    const Index needed = fitted_.window + 1;
    const Index held = std::max<Index>(needed + reach(fitted_.step) + fitted_.horizon, fitted_.vmdWindow);
    Series values = cleanedUpTo(input, origin, held);
    KnownColumn column{.cleaned = Recent(values), .isBlank = std::ranges::all_of(values, isMissing)};
    const Index unbroken = column.cleaned.unbroken();
    if (unbroken < needed) {
        bridge(values, stepsIn(kDay, fitted_.step), input.column->mean);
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
        (isLoad ? known.loads : known.weather)
            .push_back(this->known(input, origin, isLoad && fitted_.vmdWindow > 0));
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

} // namespace wb
