#include "core/forecast/split.h"

#include "core/base/random.h"
#include "core/table/resample.h"

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

constexpr Index kFewestRows = 30;

std::vector<Index> originsBefore(Rows targets) {
    const Index first = std::max<Index>(targets.begin, 1);
    std::vector<Index> origins(std::max<Index>(targets.end - first, 0));
    std::iota(origins.begin(), origins.end(), first - 1);
    return origins;
}

Message whyWithoutStep(const Table& table) {
    const Seconds usual = typicalStep(table);
    if (table.rows() == 1) {
        return Message::tr("The table has only one row. Import at least a few weeks of readings.");
    }
    if (usual >= 360 * kDay) {
        return Message::tr(
            "The readings are a year or more apart, and a load forecast needs one at least every "
            "day. For yearly figures, use the study Annual consumption.");
    }
    if (usual > kDay) {
        return Message::tr(
                   "The readings are about %1 apart, and a load forecast needs one at least every day. "
                   "For monthly readings or bills, use the study Savings.")
            .arg(durationText(stepsIn(usual, kDay) * kDay));
    }
    return Message::tr(
        "The rows are kept at their own times, and a load forecast needs a regular grid. Choose "
        "a time step (--step).");
}

Index firstTestRow(const Table& table, const QString& testFrom) {
    if (testFrom.isEmpty()) {
        return table.rows() - table.rows() / 10;
    }
    const Clock clock(table.zone);
    const std::optional<Seconds> time = clock.parse(testFrom);
    if (!time) {
        throw Error(Message::tr("Test from (--test-from): \"%1\" is not a time. Write it as 2021-12-01 or "
                                "2021-12-01 06:00.")
                        .arg(testFrom));
    }
    const Index row = std::ranges::lower_bound(table.time, *time) - table.time.begin();
    if (row < kFewestRows || row == table.rows()) {
        throw Error(Message::tr("Test from (--test-from): %1 leaves nothing to train on or to test. Choose a "
                                "time after %2 and up to %3.")
                        .arg(testFrom)
                        .arg(clock.display(table.time[kFewestRows - 1]))
                        .arg(clock.display(table.time.back())));
    }
    return row;
}

/// For each row before `end`, whether some load is missing or stuck for longer than a long weekend.
std::vector<bool> outageRows(const Table& table, Index end) {
    const Index shortest = stepsIn(5 * kDay, table.step);
    std::vector<bool> out(end);
    for (const QString& name : table.names(Role::Load)) {
        const Series& values = table.column(name).values;
        for (Index first = 0, row = 1; row <= end; ++row) {
            const auto goesOn = [&] { return isMissing(values[row]) || values[row] == values[first]; };
            if (row == end || !goesOn()) {
                // Plant that is off reads zero, and is no outage.
                const auto zeros = std::count(values.begin() + first, values.begin() + row, 0.0);
                if (row - first - zeros >= shortest) {
                    std::fill(out.begin() + first + 1, out.begin() + row, true);
                }
                first = row;
            }
        }
    }
    return out;
}

/// The ninth before the test part. Where an outage takes most of that, it reaches back for as many rows
/// outside outages, but never for more than it leaves to training.
Index firstValidationRow(const Table& table, Index test) {
    const Index usual = test - test / 9;
    const std::vector<bool> out = outageRows(table, test);
    const auto liveFrom = [&](Index row) { return std::count(out.begin() + row, out.end(), false); };
    Index live = liveFrom(usual);
    if (2 * live >= test - usual) {
        return usual;
    }
    const Index wanted = std::min(test - usual, liveFrom(0) / 2);
    Index first = usual;
    while (live < wanted) {
        live += out[--first] ? 0 : 1;
    }
    return first;
}

} // namespace

const Choices& choicesOf(Protocol) {
    static const Choices choices{{"causal", Message::tr("Causal")},
                                 {"paper", Message::tr("Paper's (uses future data)")}};
    return choices;
}

Options SplitOptions::declare() {
    return {
        Option::choice("protocol", protocol)
            .titled(Message::tr("Protocol"),
                    Message::tr("Causal forecasts use only readings up to their origin. The paper cleans and "
                                "decomposes the whole series and shuffles it, which flatters every figure.")),
        Option::text("test-from", testFrom)
            .titled(Message::tr("Test from"),
                    Message::tr("The first time of the test part, such as 2021-12-01."))
            .automatic(Message::tr("Last tenth"))};
}

void requireLoadTable(const Table& table) {
    if (table.time.empty()) {
        throw Error(Message::tr("The table has no times. Mark its time column, or give a start and a step."));
    }
    if (table.step <= 0) {
        throw Error(whyWithoutStep(table));
    }
    if (table.names(Role::Load).isEmpty()) {
        throw Error(Message::tr("No column is a load. Give one the role Load (--loads)."));
    }
}

bool Split::isSound() const {
    return training.begin == 0 && training.end == validation.begin && validation.begin < validation.end &&
           validation.end == test.begin && test.begin < test.end;
}

Split splitOf(const Table& table, const SplitOptions& options) {
    requireLoadTable(table);
    if (table.rows() < kFewestRows) {
        throw Error(Message::tr("The table has %1 rows, too few to split into training, validation and test "
                                "parts. Import at least a few weeks of readings.")
                        .arg(table.rows()));
    }
    const Index test = firstTestRow(table, options.testFrom);
    const Index validation = firstValidationRow(table, test);
    return {{0, validation}, {validation, test}, {test, table.rows()}};
}

Origins originsOf(const Table& table, const SplitOptions& options, int seed) {
    const Split split = splitOf(table, options);
    Origins origins{originsBefore(split.training), originsBefore(split.validation),
                    originsBefore(split.test)};
    if (options.shuffles()) {
        std::vector<Index> all = originsBefore({0, table.rows()});
        Random(seed).shuffle(all);
        auto next = all.begin();
        for (std::vector<Index>* part : {&origins.training, &origins.validation, &origins.test}) {
            std::partial_sort_copy(next, next + std::ssize(*part), part->begin(), part->end());
            next += std::ssize(*part);
        }
    }
    return origins;
}

bool TrainingPart::isSound() const {
    return table.step > 0 && !table.time.empty() && !table.names(Role::Load).isEmpty();
}

TrainingPart trainingPart(const Table& table, const SplitOptions& split, const CleanOptions& cleaning,
                          const Control& control) {
    const Split parts = splitOf(table, split);
    if (split.protocol == Protocol::Paper) {
        return {cleanTable(table, cleaning, control).table,
                split.shuffles() ? std::nullopt : std::optional(parts),
                {futureDataWarning()}};
    }
    return {cleanTable(table.slice(parts.training), cleaning, control).table, parts};
}

Warning futureDataWarning() {
    return {"future-data", Message::tr("Uses future data: under the paper's protocol the inputs already hold "
                                       "the answers, so no real forecast can be this good.")};
}

} // namespace wb
