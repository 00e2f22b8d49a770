#include "core/io/reshape.h"
#include "core/table/column_names.h"
#include "core/table/limits.h"

#include <algorithm>
#include <map>

namespace wb {
namespace {

/// The positions of the times, if the columns are times and numbers by turns and the times differ.
std::vector<Index> timesOfPairs(const std::vector<RawColumn>& columns) {
    std::vector<Index> positions;
    bool differ = false;
    for (Index at = 0; at < std::ssize(columns); ++at) {
        const RawColumn& column = columns[at];
        if (column.stamps.empty() && !column.heading.named && !column.hasNumbers()) {
            continue;
        }
        const bool ofAnEvent = mentions(wordsOf(column.name()), u" peak| max| min | end | to | last ");
        if (column.stamps.empty() || ofAnEvent || at + 1 == std::ssize(columns) ||
            !columns[at + 1].hasNumbers()) {
            return {};
        }
        positions.push_back(at++);
        const std::vector<Stamp>& first = columns[positions.front()].stamps;
        if (column.stamps.front().form != first.front().form ||
            column.stamps.front().hasClock != first.front().hasClock) {
            return {};
        }
        differ = differ || column.stamps != first;
    }
    return differ ? positions : std::vector<Index>();
}

} // namespace

std::optional<QString> stackTimeValuePairs(Records& records, const FileOptions& options) {
    const bool guessing =
        options.shape == TableShape::Automatic && options.timeColumns.isEmpty() && options.start.isEmpty();
    const std::vector<Index> positions =
        guessing && records.rows() > 0 ? timesOfPairs(records.columns) : std::vector<Index>();
    if (positions.empty()) {
        return std::nullopt;
    }
    requireWithinLimits(records.rows() * std::ssize(positions), 3);
    RawColumn times{records.columns[positions.front()].heading};
    RawColumn meters{{.name = "Series", .kind = CellKind::Text}};
    RawColumn values{{.name = "Value"}};
    std::vector<std::int32_t> lines;
    for (const Index position : positions) {
        const RawColumn& own = records.columns[position + 1];
        meters.labels << own.name();
        for (Index row = 0; row < records.rows(); ++row) {
            if (const Stamp stamp = records.columns[position].stamps[row];
                stamp.isValid() || !isMissing(own.values[row])) {
                times.stamps.push_back(stamp);
                meters.codes.push_back(static_cast<std::int32_t>(meters.labels.size()));
                values.values.push_back(own.values[row]);
                lines.push_back(records.lines[row]);
            }
        }
    }
    records = {{std::move(times), std::move(meters), std::move(values)}, std::move(lines)};
    return records.columns[1].name();
}

bool unfoldYearRows(Records& records, const FileOptions& options) {
    std::map<int, Series> months;
    std::vector<int> order;
    std::vector<Index> others;
    for (Index position = 0; records.columns.size() >= 12 && position < std::ssize(records.columns);
         ++position) {
        const RawColumn& column = records.columns[position];
        const QString name =
            column.name().endsWith(u'月') ? "2000年" + column.name() : column.name() + " 2000";
        const Stamp stamp = parseStamp(name.toStdString());
        if (stamp.form == Stamp::Settled && stamp.day == 1 && !column.values.empty()) {
            months[stamp.month] = column.values;
            order.push_back(stamp.month);
        }
        // A year's total goes too: it would tell January about December.
        if (stamp.form != Stamp::Settled && !column.hasNumbers()) {
            others.push_back(position);
        }
    }
    const Clock clock;
    const auto startsYear = [&](Seconds time) {
        return time % kDay == 0 && dayNumber(clock.local(time).year, 1, 1) == time / kDay;
    };
    if (months.size() < 12 || !mayHaveShape(options, TableShape::YearRows) || !records.zone.isEmpty() ||
        !std::ranges::all_of(records.time, startsYear)) {
        return lacksShape(options, TableShape::YearRows,
                          Message::tr("it needs a year in each row, and a column for each month."));
    }
    // A row that runs from July to June ends in the year after it starts.
    const int firstMonth = order[1] == order[0] % 12 + 1 ? order[0] : 1;
    Records monthly;
    RawColumn values{{.name = "Value"}};
    std::vector<Index> sourceRows;
    for (Index row = 0; row < records.rows(); ++row) {
        for (const auto& [month, readings] : months) {
            const int year = clock.local(records.time[row]).year + (month < firstMonth ? 1 : 0);
            monthly.time.push_back(*dayNumber(std::min(year, kLastYear), month, 1) * kDay);
            monthly.lines.push_back(records.lines[row]);
            values.values.push_back(readings[row]);
            sourceRows.push_back(row);
        }
    }
    for (const Index position : others) {
        monthly.columns.push_back(records.columns[position].taken(sourceRows));
    }
    monthly.columns.push_back(std::move(values));
    records = std::move(monthly);
    return true;
}

} // namespace wb
