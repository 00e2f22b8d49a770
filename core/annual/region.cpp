#include "core/annual/region.h"

#include "core/annual/activity.h"
#include "core/annual/course.h"
#include "core/io/import.h"
#include "core/stats/summary.h"
#include "core/table/column_names.h"

#include <algorithm>

namespace wb::annual {
namespace {

constexpr int kMostYears = 300;
constexpr Index kMostYearlyColumns = 500;

bool holdsYears(const Column& column) {
    const auto isYear = [](double value) {
        return value >= 1000 && value <= 9999 && value == std::floor(value);
    };
    return mentions(wordsOf(column.name), u" year | years | yr |年份|年度") &&
           std::ranges::all_of(column.values, isYear);
}

/// The column that is named as years, or else one that runs through them one by one.
const Column* yearColumnOf(const Table& table) {
    const auto runsThroughYears = [](const Column& column) {
        const auto isYear = [](double value) {
            return value >= 1800 && value <= 2200 && value == std::floor(value);
        };
        const auto skips = [](double year, double next) { return std::abs(next - year) != 1; };
        return std::ssize(column.values) >= kFewestDriverYears &&
               std::ranges::all_of(column.values, isYear) &&
               std::ranges::adjacent_find(column.values, skips) == column.values.end();
    };
    auto found = std::ranges::find_if(table.columns, holdsYears);
    if (found == table.columns.end() && table.time.empty()) {
        found = std::ranges::find_if(table.columns, runsThroughYears);
    }
    return found == table.columns.end() ? nullptr : &*found;
}

std::vector<int> yearsOf(const Table& table) {
    std::vector<int> years;
    years.reserve(table.time.size());
    const Clock clock(table.zone);
    for (const Seconds time : table.time) {
        years.push_back(clock.local(time).year);
    }
    if (const Column* column = yearColumnOf(table); years.empty() && column != nullptr) {
        years.assign(column->values.begin(), column->values.end());
    }
    if (years.empty()) {
        throw Error(Message::tr("The table has no years. Give it a column named Year with a year in every "
                                "row, or put the years in its first row."));
    }
    std::vector<int> sorted = years;
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end()) {
        throw Error(Message::tr("The year %1 has more than one row. The annual study needs one row a year, "
                                "of one region.")
                        .arg(*twice));
    }
    return years;
}

const Column& targetOf(const Table& table, const QString& name) {
    if (!name.isEmpty()) {
        return table.column(name);
    }
    const auto named = std::ranges::find_if(
        table.columns, [](const Column& column) { return meaningOf(column.name) == Meaning::Load; });
    return named == table.columns.end() ? table.columns.front() : *named;
}

bool isNamedAsRate(const QString& name) {
    return mentions(wordsOf(QString(name).replace(u'%', " pct ")),
                    u" growth | inflation | pct change | percent change | percentage change | yoy "
                    u"|增长率|增速|增长速度|通胀率|上年 100");
}

Index knownWithin(const Series& values, Index count) {
    return countPresent(std::span(values).first(std::clamp<Index>(count, 0, std::ssize(values))));
}

Index trainingYearsOf(const Region& region, int trainUntil) {
    const Series& values = region.target.values;
    Index count = trainUntil - region.firstYear + 1;
    if (trainUntil == 0) {
        const auto wanted =
            std::max<Index>(kFewestTrainingYears, std::lround(countPresent(values) * 21.0 / 37));
        for (count = 1; count < region.years() && knownWithin(values, count) < wanted;) {
            ++count;
        }
    }
    if (count > region.years()) {
        throw Error(Message::tr("The last training year, %1, is after the table's last year, %2.")
                        .arg(trainUntil)
                        .arg(region.yearAt(region.years() - 1)));
    }
    if (knownWithin(values, count) < kFewestTrainingYears) {
        throw Error(Message::tr("Too few years: training needs at least %1 with a value of %2, and up to %3 "
                                "there are %4. Choose a later last training year, or add years.")
                        .arg(kFewestTrainingYears)
                        .arg(region.target.name)
                        .arg(region.yearAt(count - 1))
                        .arg(knownWithin(values, count)));
    }
    return count;
}

void splitYears(Region& region, const RegionOptions& options) {
    region.test = {trainingYearsOf(region, options.trainUntil), region.years()};
    if (options.testUntil == 0) {
        return;
    }
    const Index end = options.testUntil - region.firstYear + 1;
    if (end <= region.test.begin) {
        throw Error(Message::tr("The last test year, %1, must come after the last training year, %2.")
                        .arg(options.testUntil)
                        .arg(region.yearAt(region.test.begin - 1)));
    }
    if (end > region.years()) {
        region.warnings.push_back(
            {"test-cut-short", Message::tr("The table ends in %1, so the test does too.")
                                   .arg(region.yearAt(region.years() - 1))});
    }
    region.test.end = std::min(end, region.years());
}

Message firstFewOf(const QStringList& names) {
    const QString first = names.mid(0, 5).join(", ");
    return names.size() > 5 ? Message::tr("%1 and %2 more").arg(first).arg(names.size() - 5)
                            : Message::verbatim(first);
}

/// The models square their values.
void requireComputable(const Yearly& series) {
    if (const double size = largestMagnitude(series.values); size >= 1e100 || (size > 0 && size < 1e-100)) {
        throw Error(
            Message::tr("The largest value of %1 is %2 in size, and the annual study takes 1e-100 to 1e100. "
                        "Correct it, change its unit, or leave it out.")
                .arg(series.name)
                .arg(size));
    }
}

bool areSoundYears(int first, Index count) {
    return first >= 0 && first <= 9999 && count >= 1 && count <= kMostYears;
}

void noteBlanks(Region& region) {
    QStringList sparse;
    QStringList filled;
    for (const Yearly& driver : region.drivers) {
        if (knownWithin(driver.values, region.test.begin) < kFewestDriverYears) {
            sparse << driver.name;
        } else if (knownWithin(driver.values, region.test.end) < region.test.end) {
            filled << driver.name;
        }
    }
    if (knownWithin(region.target.values, region.test.begin) < region.test.begin) {
        filled.prepend(region.target.name);
    }
    if (!sparse.isEmpty()) {
        region.warnings.push_back(
            {"sparse-drivers",
             Message::tr("Not used, for having fewer than %1 values in the training years: %2.")
                 .arg(kFewestDriverYears)
                 .arg(firstFewOf(sparse))});
    }
    if (!filled.isEmpty()) {
        region.warnings.push_back(
            {"blanks-filled", Message::tr("Blanks are filled, in the test years from earlier years only: %1.")
                                  .arg(firstFewOf(filled))});
    }
}

} // namespace

Options RegionOptions::declare() {
    return {Option::text("target", target)
                .titled(Message::tr("Target"), Message::tr("The column to forecast."))
                .automatic(Message::tr("The first consumption"))
                .editedByPage(),
            Option::integer("train-until", trainUntil, 0, 9999)
                .titled(Message::tr("Last training year"), Message::tr("Later years are kept for the test."))
                .automatic(Message::tr("21 years in 37"))
                .editedByPage(),
            Option::integer("test-until", testUntil, 0, 9999)
                .titled(Message::tr("Last test year"), Message::tr("Later years are not scored."))
                .automatic(Message::tr("The last year"))
                .editedByPage(),
            Option::text("activity", activity)
                .titled(Message::tr("Activity"),
                        Message::tr("The driver that consumption grows in step with in the long run, best "
                                    "real GDP or its growth; or none."))
                .automatic(Message::tr("Real GDP, or population"))
                .editedByPage(),
            Option::names("leave-out", leaveOut)
                .titled(Message::tr("Leave out"),
                        Message::tr("Columns that are no drivers, such as those worked out from the target."))
                .advanced(),
            Option::names("rates", rates)
                .titled(Message::tr("Growth rates"),
                        Message::tr("Drivers whose values are percentages of growth, not amounts."))
                .automatic(Message::tr("By their names"))
                .advanced()};
}

Yearly Yearly::slice(Rows rows) const {
    Yearly part{name, Series(rows.size(), kMissing), isRate};
    for (Index row = rows.begin; row < std::min(rows.end, std::ssize(values)); ++row) {
        part.values[row - rows.begin] = values[row];
    }
    return part;
}

bool Region::isSound() const {
    return areSoundYears(firstYear, years()) && std::ssize(drivers) <= kMostYearlyColumns &&
           eachOfSize(years(), drivers, &Yearly::values) && test.liesWithin(years()) &&
           knownWithin(target.values, test.begin) >= kFewestTrainingYears;
}

bool YearTable::isSound() const {
    return !columns.empty() && std::ssize(columns) <= kMostYearlyColumns &&
           areSoundYears(firstYear, years()) && eachOfSize(years(), columns, &Column::values);
}

Index Region::originWithin(Index count) const {
    while (count > 0 && isMissing(target.values[count - 1])) {
        --count;
    }
    return count;
}

Future Region::future(Rows rows) const {
    Future known{rows.size()};
    for (const Yearly& driver : drivers) {
        known.drivers.push_back(driver.slice(rows));
    }
    return known;
}

YearTable yearTableOf(const ImportResult& imported) {
    const Table& table = imported.table;
    const std::vector<int> years = yearsOf(table);
    const auto [first, last] = std::ranges::minmax(years);
    if (last - first >= kMostYears || std::ssize(table.columns) > kMostYearlyColumns) {
        throw Error(
            Message::tr("The table runs from %1 to %2 and has %3 columns. The annual study takes up to "
                        "%4 years and %5 columns.")
                .arg(first)
                .arg(last)
                .arg(table.columns.size())
                .arg(kMostYears)
                .arg(kMostYearlyColumns));
    }
    YearTable result{.firstYear = first, .warnings = imported.warnings};
    const Column* yearColumn = yearColumnOf(table);
    for (const Column& column : table.columns) {
        if (countPresent(column.values) > 0 && !holdsYears(column) && &column != yearColumn) {
            Series values(last - first + 1, kMissing);
            for (std::size_t row = 0; row < years.size(); ++row) {
                values[years[row] - first] = column.values[row];
            }
            result.columns.push_back({column.name, column.unit, column.role, std::move(values)});
        }
    }
    if (result.columns.empty()) {
        throw Error(Message::tr("The table has years, but no column of numbers."));
    }
    return result;
}

Region regionOf(const YearTable& table, const RegionOptions& options) {
    const Table named{.columns = table.columns};
    for (const QString& name : options.leaveOut + (saysNone(options.rates) ? QStringList() : options.rates)) {
        named.column(name);
    }
    const Column& target = targetOf(named, options.target);
    const Rows rows{std::ranges::find_if_not(target.values, isMissing) - target.values.begin(),
                    table.years()};
    Region region{.firstYear = table.firstYear + static_cast<int>(rows.begin),
                  .target = Yearly{target.name, target.values}.slice(rows),
                  .unit = target.unit};
    if (options.target.isEmpty() && meaningOf(target.name) != Meaning::Load && named.columns.size() > 1) {
        region.warnings.push_back(
            {"target-guessed",
             Message::tr("No column is named as a consumption, so the first, %1, is forecast. "
                         "If that is wrong, choose the target (--target).")
                 .arg(target.name)});
    }
    for (const Column& column : named.columns) {
        if (&column != &target && !options.leaveOut.contains(column.name)) {
            const bool isRate =
                options.rates.isEmpty() ? isNamedAsRate(column.name) : options.rates.contains(column.name);
            region.drivers.push_back(Yearly{column.name, column.values, isRate}.slice(rows));
        }
    }
    splitYears(region, options);
    std::ranges::copy(blankSlips(region, {0, region.test.begin}), std::back_inserter(region.warnings));
    requireComputable(region.target);
    std::ranges::for_each(region.drivers, requireComputable);
    settleActivity(region, options.activity, options.rates.isEmpty());
    noteBlanks(region);
    return region;
}

Warnings blankSlips(Region& region, Rows years) {
    const auto known = std::span(region.target.values).first(years.end);
    Series kept(known.begin(), known.end());
    QStringList slips;
    for (Index row = years.begin; row < years.end; ++row) {
        const Index from = std::clamp<Index>(row - 2, 0, years.end - 5);
        const double ratio = known[row] / median(known.subspan(from, 5));
        if (ratio > 4 || ratio < 0.25) {
            kept[row] = kMissing;
            slips << QString::number(region.yearAt(row));
        }
    }
    const auto jumps = [](double value, double next) {
        return value <= 0 || std::abs(std::log(next / value)) > 0.4;
    };
    if (slips.isEmpty() || slips.size() > 2 || countPresent(kept) < kFewestTrainingYears ||
        std::ranges::adjacent_find(kept, jumps) != kept.end()) {
        return {};
    }
    std::ranges::copy(kept, known.begin());
    return {{"target-slip", Message::tr("%1 in %2 is far from the years around it, and is "
                                        "taken as a blank. Check it for a typing error.")
                                .arg(region.target.name)
                                .arg(slips.join(", "))}};
}

void requireDrivers(const Region& region, const QStringList& names) {
    QStringList drivers;
    std::ranges::transform(region.drivers, std::back_inserter(drivers), &Yearly::name);
    for (const QString& name : names) {
        if (!drivers.contains(name)) {
            throw Error(Message::tr("There is no driver \"%1\". The drivers are: %2.")
                            .arg(name)
                            .arg(drivers.join(", ")));
        }
    }
}

} // namespace wb::annual
