#include "tests/bench/cleaning/planted.h"

#include "tests/support/harness.h"

#include <array>
#include <numeric>

namespace wb::test {
namespace {

Series dailyMeans(const Series& values, Index perDay) {
    Series means;
    for (auto day = values.begin(); values.end() - day >= perDay; day += perDay) {
        means.push_back(std::reduce(day, day + perDay) / static_cast<double>(perDay));
    }
    return means;
}

Series quarterHoursOf(QMap<QString, Series> days) {
    const Series dates = days.take("YMD");
    Series values;
    for (std::size_t day = 0; day < dates.size(); ++day) {
        for (const Series& point : std::as_const(days)) {
            values.push_back(point[day]);
        }
    }
    return values;
}

Index lengthOf(Planting planting, Seconds step, Random& random) {
    const auto between = [&](Index least, Index most) { return least + random.below(most - least + 1); };
    const auto hours = [&](Index least, Index most) { return stepsIn(between(least, most) * kHour, step); };
    const bool isDaily = step >= kDay;
    switch (planting) {
    case Planting::Spike:
        return isDaily ? 1 : between(1, 3);
    case Planting::WildRun:
        return isDaily ? between(2, 4) : between(4, 24);
    case Planting::Negative:
        return between(1, isDaily ? 2 : 6);
    case Planting::Dropout:
        return hours(1, isDaily ? 72 : 48);
    case Planting::Stuck:
        return isDaily ? between(4, 14) : hours(6, 120);
    default:
        return hours(14 * 24, 35 * 24);
    }
}

void spoil(std::span<double> values, Planting planting, Random& random) {
    const auto factor = [&](double least, double most) {
        return least * std::pow(most / least, random.uniform());
    };
    const bool isUp = random.below(2) == 0;
    double scale = 0;
    double offset = 0;
    if (planting == Planting::Spike) {
        scale = isUp ? factor(2, 10) : random.uniform(0.1, 0.4);
    } else if (planting == Planting::Negative) {
        scale = -1;
    } else if (planting == Planting::Stuck) {
        offset = values.front();
    } else if (planting == Planting::Rescaling) {
        scale = std::pow(factor(1.6, 10), isUp ? 1 : -1);
    } else if (planting == Planting::Offset) {
        Series sorted(values.begin(), values.end());
        std::erase_if(sorted, isMissing);
        std::ranges::sort(sorted);
        scale = 1;
        offset = random.uniform(0.5, 1.5) * sorted[sorted.size() / 2];
    }
    for (double& value : values) {
        value = value * (planting == Planting::WildRun ? factor(10, 1e30) : scale) + offset;
    }
}

} // namespace

Table loadTable(Series values, Seconds step) {
    Table table{.step = step};
    for (Index row = 0; row < std::ssize(values); ++row) {
        table.time.push_back(1577836800 + row * step);
    }
    table.columns.push_back({"load", {}, Role::Load, std::move(values)});
    return table;
}

std::vector<Stretch> cleanStretches() {
    const auto read = [](const char* file) { return readPlainCsv(sharedPath(QString("data/") + file)); };
    const auto asu2021 = read("campus/asu_2021.csv");
    const auto asu2022 = read("campus/asu_2022.csv");
    const Series victoria = read("loads/vic_electricity.csv")["Demand"];
    const Series area = quarterHoursOf(read("loads/diangong_area1_load_96pt.csv"));
    const Series cambridge = read("loads/cambridge_b0_2017-2019.csv")["electricity_kWh"];
    const Series retrofit = read("savings/nmecr/eload.csv")["eload"];
    const auto part = [](const Series& values, Seconds step, Rows rows) {
        return loadTable(Series(values.begin() + rows.begin, values.begin() + rows.end), step);
    };
    return {
        {"Diangong 2014, 15 min", part(area, kHour / 4, {70176, 105216}), true},
        {"Victoria 2014, 30 min", part(victoria, kHour / 2, {35088, 52608}), true},
        {"Cambridge electricity 2019, 1 h", part(cambridge, kHour, {18100, 26280}), true},
        {"ASU electricity 2021, 1 h", part(asu2021["KW"], kHour, {3400, 8760}), true},
        {"ASU cooling 2021, 1 h", part(asu2021["CHWTON"], kHour, {3400, 8760}), true},
        {"ASU heating 2022, 1 h", part(asu2022["HTmmBTU"], kHour, {4600, 8760}), true},
        {"Victoria 2014, 1 day", part(dailyMeans(victoria, 48), kDay, {731, 1096}), true},
        {"Retrofit year 3, 1 day", part(retrofit, kDay, {730, 1095}), true},
        {"Diangong 2012, 15 min", part(area, kHour / 4, {0, 35136})},
        {"Victoria 2012, 30 min", part(victoria, kHour / 2, {0, 17568})},
        {"Cambridge electricity 2017, 1 h", part(cambridge, kHour, {2100, 8700})},
        {"ASU cooling 2022, 1 h", part(asu2022["CHWTON"], kHour, {1000, 8000})},
        {"School 2018, 1 h", loadTable(read("savings/nmecr/school_eload.csv")["eload"])},
        {"Retrofit years 1-2, 1 day", part(retrofit, kDay, {0, 730})},
    };
}

const char* nameOf(Planting planting) {
    constexpr std::array names{"Spike", "Wild run",  "Negative", "Dropout",
                               "Stuck", "Rescaling", "Offset",   "Mixed"};
    return names.at(static_cast<std::size_t>(planting));
}

std::vector<bool> plantFaults(Table& table, Planting planting, Random& random) {
    Series& values = table.columns.front().values;
    std::vector<bool> faulty(values.size());
    const Index day = stepsIn(kDay, table.step);
    for (Index row = 3 * day + random.below(12 * day);;) {
        const auto kind =
            planting == Planting::Mixed ? static_cast<Planting>(random.below(kPlantings - 1)) : planting;
        const Index length = lengthOf(kind, table.step, random);
        // A shift is known by its return, so the stretch must go on after it.
        if (row + length + 9 * day > std::ssize(values)) {
            return faulty;
        }
        spoil(std::span(values).subspan(row, length), kind, random);
        std::fill_n(faulty.begin() + row, length, true);
        // Faults stay the exception: at least as many good readings follow each.
        row += 2 * length + (day == 1 ? 12 + random.below(19) : 3 * day + random.below(10 * day));
    }
}

Tally scorePlanted(const std::vector<Stretch>& stretches, Planting planting, const CleanOptions& options) {
    Tally tally;
    for (const Stretch& stretch : stretches) {
        // More seeds for the shorter series, so that 15-minute data does not decide the totals alone.
        const Index seeds = std::clamp<Index>(100000 / stretch.table.rows(), 3, 40);
        for (Index seed = 0; seed < seeds; ++seed) {
            Random random(1299709 * (seed + 1) + qChecksum(stretch.name.toUtf8()) +
                          static_cast<Index>(planting));
            Table table = stretch.table;
            const std::vector<bool> faulty = plantFaults(table, planting, random);
            const Series& raw = table.columns.front().values;
            const Series trusted =
                JudgedSeries(table, table.columns.front(), options).before(table.rows()).trusted;
            for (Index row = 0; row < table.rows(); ++row) {
                if (!isMissing(raw[row])) {
                    tally.planted += faulty[row] ? 1 : 0;
                    tally.flagged += isMissing(trusted[row]) ? 1 : 0;
                    tally.found += faulty[row] && isMissing(trusted[row]) ? 1 : 0;
                }
            }
        }
    }
    return tally;
}

} // namespace wb::test
