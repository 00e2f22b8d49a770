#include "core/importance/load_importance.h"

#include "core/base/random.h"
#include "core/table/column_names.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Index kMostOrigins = 2500;
constexpr Index kFewestOrigins = 20;
constexpr Index kLagsPerColumn = 5;

/// Builds the variables of one load, at some of the rows from which it could be forecast.
class LaggedVariables {
public:
    LaggedVariables(const Table& table, const Column& load, Index ahead, int seed)
        : table_(table), load_(load), ahead_(ahead) {
        for (Index row = 0; row + ahead < table.rows(); ++row) {
            if (!isMissing(load.values[row + ahead] - load.values[row])) {
                origins_.push_back(row);
            }
        }
        // Drawn at random, because every n-th row could be the same hour of each day.
        Random(seed).shuffle(origins_);
        origins_.resize(std::min(std::ssize(origins_), kMostOrigins));
        std::ranges::sort(origins_);
    }

    Index count() const { return std::ssize(origins_); }
    Series target() const { return change(load_, 0, ahead_); }

    /// The last reading, its recent changes, and the coming change as it was a day and a week ago.
    Variable lagsOf(const Column& column) const {
        Variable lags{column.name, {atOrigins([&](Index row) { return column.values[row]; })}};
        for (const Index back : {Index{1}, Index{3}, std::max<Index>(7, stepsIn(kDay, table_.step))}) {
            lags.columns.push_back(change(column, -back, 0));
        }
        for (const Seconds cycle : {kDay, 7 * kDay}) {
            const Index length = stepsIn(cycle, table_.step);
            const Index back = (ahead_ + length - 1) / length * length;
            if (length > 1 && (cycle == kDay || &column == &load_)) {
                lags.columns.push_back(change(column, -back, ahead_ - back));
            }
        }
        return lags;
    }

    Variable calendar(const QString& name, const std::vector<DayType>& types) const {
        const Clock clock(table_.zone);
        const auto part = [&](auto member) {
            return atOrigins([&](Index row) { return clock.local(table_.time[row + ahead_]).*member; });
        };
        return {name,
                {part(&LocalTime::secondOfDay), part(&LocalTime::weekday), part(&LocalTime::month),
                 atOrigins([&](Index row) { return static_cast<int>(types[row + ahead_]); })}};
    }

private:
    Series atOrigins(const std::function<double(Index)>& valueAt) const {
        Series values;
        std::ranges::transform(origins_, std::back_inserter(values), valueAt);
        return values;
    }

    Series change(const Column& column, Index from, Index to) const {
        return atOrigins([&](Index row) {
            return row + from < 0 ? kMissing : column.values[row + to] - column.values[row + from];
        });
    }

    const Table& table_;
    const Column& load_;
    Index ahead_;
    std::vector<Index> origins_;
};

} // namespace

Options LoadImportanceOptions::declare() {
    Options options = ImportanceOptions::declare();
    options.insert(options.begin(),
                   Option::integer("ahead", ahead, 1, 2016)
                       .titled(Message::tr("Steps ahead"),
                               Message::tr("For loads: how far ahead lies the change that is explained.")));
    return options;
}

LoadImportance measureLoadImportance(const Table& training, const Calendar& calendar,
                                     const LoadImportanceOptions& options, int seed, const Control& control) {
    LoadImportance result{.loadNames = training.names(Role::Load),
                          .weatherNames = training.names(Role::Weather),
                          .ahead = options.ahead};
    requireAffordableForests(result.loadNames.size(), std::min(training.rows(), kMostOrigins),
                             kLagsPerColumn * (result.loadNames.size() + result.weatherNames.size()),
                             options);
    result.calendarName =
        unusedName("Calendar", [&](const QString& name) { return training.find(name) != nullptr; });
    const std::vector<DayType> types = dayTypes(training, calendar);
    const auto count = static_cast<double>(result.loadNames.size());
    for (qsizetype position = 0; position < result.loadNames.size(); ++position) {
        const Column& load = training.column(result.loadNames[position]);
        const LaggedVariables lagged(training, load, options.ahead, seed);
        if (lagged.count() < kFewestOrigins) {
            result.warnings.push_back(
                {"too-few-readings",
                 Message::tr("%1 is not ranked: its training part has %2 pairs of readings %3 apart, and "
                             "importance needs %4.")
                     .arg(load.name)
                     .arg(lagged.count())
                     .arg(durationText(options.ahead * training.step))
                     .arg(kFewestOrigins)});
            continue;
        }
        std::vector<Variable> variables;
        for (const QString& name : result.loadNames + result.weatherNames) {
            variables.push_back(lagged.lagsOf(training.column(name)));
        }
        variables.push_back(lagged.calendar(result.calendarName, types));
        result.loads.push_back(measureImportance(variables, load.name, lagged.target(), options, seed,
                                                 control.part(position / count, (position + 1) / count)));
        std::ranges::copy(result.loads.back().warnings, std::back_inserter(result.warnings));
    }
    if (result.loads.empty() && !result.warnings.empty()) {
        throw Error(result.warnings.front().message);
    }
    return result;
}

} // namespace wb
