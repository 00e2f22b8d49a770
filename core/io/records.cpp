#include "core/io/records.h"

#include "core/base/parallel.h"
#include "core/io/large_list.h"

#include <algorithm>
#include <unordered_map>

namespace wb {
namespace {

template <class T>
std::vector<T> gathered(const std::vector<T>& all, const std::vector<Index>& rows, T blank) {
    std::vector<T> some;
    if (!all.empty()) {
        some.reserve(rows.size());
        for (const Index row : rows) {
            some.push_back(row < 0 ? blank : all[row]);
        }
    }
    return some;
}

/// The order of rising times: a merge sort in rounds, so that it can be cancelled.
std::vector<Index> risingOrder(const std::vector<Seconds>& time, const Control& control) {
    constexpr Index kBlock = 4096;
    const Index count = std::ssize(time);
    auto keyed = largeList(count, std::pair<Seconds, Index>());
    auto merged = largeList(count, std::pair<Seconds, Index>());
    const auto at = [&](Index position) { return keyed.begin() + std::min(position, count); };
    parallelFor((count + kBlock - 1) / kBlock, [&](Index block) {
        control.throwIfCancelled();
        for (Index row = block * kBlock; row < std::min(count, (block + 1) * kBlock); ++row) {
            keyed[row] = {time[row], row};
        }
        if (!std::is_sorted(at(block * kBlock), at((block + 1) * kBlock))) {
            std::sort(at(block * kBlock), at((block + 1) * kBlock));
        }
    });
    for (Index run = kBlock; run < count; run *= 2) {
        parallelFor((count + 2 * run - 1) / (2 * run), [&](Index pair) {
            control.throwIfCancelled();
            const Index first = 2 * pair * run;
            std::merge(at(first), at(first + run), at(first + run), at(first + 2 * run),
                       merged.begin() + first);
        });
        keyed.swap(merged);
    }
    std::vector<Index> order(count);
    std::ranges::transform(keyed, order.begin(), &std::pair<Seconds, Index>::second);
    return order;
}

} // namespace

bool RawColumn::hasNumbers() const {
    return !std::ranges::all_of(values, isMissing);
}

bool RawColumn::isBlank(Index row) const {
    return (values.empty() || isMissing(values[row])) && !labelAt(row) &&
           (stamps.empty() || !stamps[row].isValid());
}

const QString* RawColumn::labelAt(Index row) const {
    return codes.empty() || codes[row] == 0 ? nullptr : &labels[codes[row] - 1];
}

QString RawColumn::textAt(Index row) const {
    const QString* label = labelAt(row);
    return label                                      ? *label
           : values.empty() || isMissing(values[row]) ? QString()
                                                      : QString::number(values[row], 'g', 15);
}

RawColumn RawColumn::taken(const std::vector<Index>& rows) const {
    return {heading,
            gathered(values, rows, kMissing),
            gathered(stamps, rows, Stamp{}),
            gathered(codes, rows, 0),
            labels,
            manyLabels};
}

std::optional<Categories> categoriesOf(const RawColumn& column, Index most) {
    const Index rows = std::max(std::ssize(column.values), std::ssize(column.codes));
    if (column.manyLabels || rows == 0) {
        return std::nullopt;
    }
    Categories categories;
    categories.ofRow.reserve(rows);
    std::vector<std::int32_t> ofCode(column.labels.size() + 1, -1);
    std::unordered_map<double, std::int32_t> ofNumber;
    for (Index row = 0; row < rows; ++row) {
        const std::int32_t code = column.codes.empty() ? 0 : column.codes[row];
        const bool number = code == 0 && !column.values.empty() && !isMissing(column.values[row]);
        std::int32_t& category =
            number ? ofNumber.try_emplace(column.values[row], -1).first->second : ofCode[code];
        if (category < 0) {
            if (categories.names.size() == most) {
                return std::nullopt;
            }
            category = static_cast<std::int32_t>(categories.names.size());
            categories.names << column.textAt(row);
        }
        categories.ofRow.push_back(category);
    }
    return categories;
}

void Records::take(const std::vector<Index>& rows) {
    RawColumn* const each = columns.data();
    parallelFor(std::ssize(columns), [&](Index index) { each[index] = each[index].taken(rows); });
    lines = gathered(lines, rows, 0);
    time = gathered(time, rows, Seconds{0});
}

void Records::sortByTime(const Control& control) {
    if (!std::ranges::is_sorted(time)) {
        take(risingOrder(time, control));
    }
}

bool Records::hasReading(Index row) const {
    return std::ranges::any_of(columns, [&](const RawColumn& column) {
        return !column.values.empty() && !isMissing(column.values[row]);
    });
}

Index Records::position(const QString& name) const {
    QStringList names;
    for (const RawColumn& column : columns) {
        names << column.name();
    }
    if (!names.contains(name)) {
        throw Error(
            Message::tr("There is no column \"%1\". The columns are: %2.").arg(name).arg(names.join(", ")));
    }
    return names.indexOf(name);
}

void Records::removeColumns(std::vector<Index> positions) {
    std::ranges::sort(positions, std::greater());
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    for (const Index index : positions) {
        columns.erase(columns.begin() + index);
    }
}

} // namespace wb
