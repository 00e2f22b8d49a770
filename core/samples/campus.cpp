#include "core/samples/campus.h"

#include "core/base/random.h"
#include "core/io/csv_writer.h"
#include "core/table/calendar.h"

#include <array>

namespace wb {
namespace {

constexpr Seconds kCampusStart = 1672531200; // 2023-01-01 00:00
constexpr int kFewestDaysWithFaults = 21;

/// Noise of unit variance that changes over about `hours`.
class Drift {
public:
    Drift(Random& random, double hours) : random_(random), keep_(std::exp(-1 / hours)) {}

    double next() {
        // Smoothed twice, so that it has no corners.
        rough_ = keep_ * rough_ + std::sqrt(1 - keep_ * keep_) * random_.normal();
        smooth_ += (rough_ - smooth_) * std::min(1.0, 6 * (1 - keep_));
        return smooth_;
    }

private:
    Random& random_;
    double keep_;
    double rough_ = 0;
    double smooth_ = 0;
};

double wave(double time, double period, double peak) {
    return std::cos(2 * std::numbers::pi * (time - peak) / period);
}

/// 0 well below zero, and 1 well above.
double rise(double value) {
    return 1 / (1 + std::exp(-value));
}

/// Zero well below zero, and `value` well above.
double excess(double value) {
    return 2 * std::log1p(std::exp(value / 2));
}

struct Weather {
    double dryBulb;
    double humidity;
    double pressure;
    double wind;
};

/// A temperate climate with hot summers.
class Climate {
public:
    explicit Climate(Random& random) : random_(random) {}

    Weather next(double day, double hour) {
        const double front = front_.next();
        const double cloud = rise(1.5 * cloud_.next());
        const double mean = 15 + 10.5 * wave(day, 365.25, 203) + 3 * front;
        const double swing = (6.5 - 4 * cloud) * (wave(hour, 24, 15.5) + 0.2 * wave(hour, 12, 13));
        const double dryBulb = mean + swing + 0.25 * random_.normal();
        const double dewPoint = std::min(mean - 9 + 6 * cloud, dryBulb);
        const auto vapour = [](double celsius) { return std::exp(17.625 * celsius / (243.04 + celsius)); };
        return {dryBulb, 100 * vapour(dewPoint) / vapour(dryBulb),
                1012 - 3 * front - 9 * (cloud - 0.5) + 0.7 * wave(hour, 12, 10),
                3 * std::exp(0.45 * gust_.next() + 0.25 * wave(hour, 24, 15) + 0.1 * random_.normal())};
    }

private:
    Random& random_;
    Drift front_{random_, 90};
    Drift cloud_{random_, 40};
    Drift gust_{random_, 10};
};

/// Buildings that answer to their occupants and, with a lag, to the weather.
class Buildings {
public:
    explicit Buildings(Random& random) : random_(random) {}

    std::array<double, 3> next(const Weather& weather, DayType type, double hour) {
        felt_ = isMissing(felt_) ? weather.dryBulb : std::lerp(felt_, weather.dryBulb, 0.3);
        const double attendance = type == DayType::Working ? 1 : (type == DayType::Weekend ? 0.3 : 0.15);
        const double occupancy = attendance * rise(1.2 * (hour - 7.5)) * rise(0.6 * (18.5 - hour));
        const double warmUp = attendance * std::exp(-(hour - 6.5) * (hour - 6.5) / 5);
        const double heating = 4 + excess(16 - felt_) * (0.62 + 0.015 * weather.wind + 0.2 * warmUp) + warmUp;
        const double cooling =
            650 + 320 * occupancy + excess(felt_ - 15) * (150 + 0.7 * weather.humidity + 55 * occupancy);
        std::array loads{6200 + 3300 * occupancy + 0.55 * cooling, heating, cooling};
        for (std::size_t load = 0; load < loads.size(); ++load) {
            loads[load] *= 1 + 0.02 * habits_[load].next() + 0.01 * random_.normal();
        }
        return loads;
    }

private:
    Random& random_;
    std::array<Drift, 3> habits_{{{random_, 30}, {random_, 12}, {random_, 12}}};
    double felt_ = kMissing;
};

Table faultlessCampus(int days, std::uint64_t seed) {
    Table table{.step = kHour};
    for (const Message& name :
         {Message::tr("Electricity (kW)"), Message::tr("Heating (MMBtu/h)"), Message::tr("Cooling (tons)"),
          Message::tr("Dry bulb (°C)"), Message::tr("Relative humidity (%)"), Message::tr("Pressure (hPa)"),
          Message::tr("Wind speed (m/s)")}) {
        table.columns.push_back({name.text()});
    }
    table.columns.push_back({Message::tr("Day type").text(), {}, Role::DayType});

    Random random(seed);
    Climate climate(random);
    Buildings buildings(random);
    const Calendar calendar({.usFederalHolidays = true});
    const Clock clock;
    for (Index row = 0; row < Index{days} * 24; ++row) {
        table.time.push_back(kCampusStart + row * kHour);
        const DayType type = calendar.dayType(clock.local(table.time.back()));
        const auto hour = static_cast<double>(row % 24);
        const Weather weather = climate.next(static_cast<double>(row) / 24, hour);
        const auto [electricity, heating, cooling] = buildings.next(weather, type, hour);
        const std::array values{electricity,      heating,          cooling,      weather.dryBulb,
                                weather.humidity, weather.pressure, weather.wind, static_cast<double>(type)};
        for (std::size_t column = 0; column < values.size(); ++column) {
            table.columns[column].values.push_back(values[column]);
        }
    }
    return table;
}

/// The row at this hour of the day that lies `share` of the way through.
Index rowAt(int days, double share, Index hour) {
    return static_cast<Index>(share * days) * 24 + hour;
}

double faulty(const Series& values, const Fault& fault, Index row) {
    switch (fault.kind) {
    case FaultKind::Impossible:
        return -values[row];
    case FaultKind::Dropout:
        return 0;
    case FaultKind::Stuck:
        return values[fault.rows.begin];
    case FaultKind::Shift:
        return 0.4 * values[row];
    default:
        return values[row] * static_cast<double>(fault.rows.size() == 1 ? 3 : 500 + 200 * (row % 3));
    }
}

} // namespace

std::vector<PlantedFault> plantedFaults(int days) {
    std::vector<PlantedFault> faults;
    if (days < kFewestDaysWithFaults) {
        return faults;
    }
    const auto plant = [&](int load, FaultKind kind, double share, Index hour, Index length) {
        const Index begin = rowAt(days, share, hour);
        faults.push_back({load, {{begin, begin + length}, kind}});
    };
    plant(0, FaultKind::Spike, 0.2, 14, 1);
    plant(0, FaultKind::Stuck, 0.35, 9, std::clamp(days / 2, 12, 168));
    plant(0, FaultKind::Spike, 0.62, 3, 3);
    plant(0, FaultKind::Dropout, 0.74, 10, 4);
    if (days >= 120) {
        plant(1, FaultKind::Shift, 0.15, 11, 21 * 24);
    }
    plant(1, FaultKind::Impossible, 0.55, 20, 2);
    plant(1, FaultKind::Spike, 0.7, 6, 1);
    plant(2, FaultKind::Spike, 0.45, 16, 1);
    plant(2, FaultKind::Dropout, 0.58, 8, std::clamp(days / 10, 3, 30));
    return faults;
}

Source simulatedCampus(int days, std::uint64_t seed) {
    if (days < 1 || days > 36600) {
        throw Error(Message::tr("The simulated campus lasts from 1 to 36,600 days, not %1.").arg(days));
    }
    Table table = faultlessCampus(days, seed);
    for (const auto& [load, fault] : plantedFaults(days)) {
        Series& values = table.columns[load].values;
        for (Index row = fault.rows.begin; row < fault.rows.end; ++row) {
            values[row] = faulty(values, fault, row);
        }
    }
    if (days >= kFewestDaysWithFaults) {
        std::fill_n(table.columns[2].values.begin() + rowAt(days, 0.3, 1), 3, kMissing);
        std::fill_n(table.columns[3].values.begin() + rowAt(days, 0.4, 5), 2, kMissing);
    }
    constexpr std::array kStepsPerUnit{10.0, 1000.0, 10.0, 10.0, 1.0, 10.0, 10.0};
    for (std::size_t column = 0; column < kStepsPerUnit.size(); ++column) {
        for (double& value : table.columns[column].values) {
            value = std::round(value * kStepsPerUnit[column]) / kStepsPerUnit[column];
        }
    }
    return {"Simulated campus.csv", tableToCsv(table)};
}

} // namespace wb
