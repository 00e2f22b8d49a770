#include "tests/core/savings/plants.h"

#include "core/base/parallel.h"
#include "core/stats/summary.h"
#include "tests/support/harness.h"

namespace wb::test {
namespace {

using Eigen::RowVectorXd;
using savings::Both;
using savings::Period;

RowVectorXd rowOf(std::initializer_list<double> values) {
    return RowVectorXd::Map(values.begin(), std::ssize(values));
}

bool isOld(Period period) {
    return period == Period::Baseline;
}

/// Load share, feed water (°C), pressure (bar). Coal burns best at 80% load; the electric boiler has a
/// standing loss.
Plant steamBoiler() {
    return {"steam boiler", rowOf({0.7, 60, 8}),
            [](Period, Random& r) {
                return rowOf({r.uniform(0.35, 1), 60 + 8 * r.normal(), 8 + 0.7 * r.normal()});
            },
            [](Period period, const RowVectorXd& x) {
                const double heat = 1000 * x(0) * (2770 + 5 * (x(2) - 8) - 4.19 * x(1)) / 2500;
                return isOld(period) ? heat / (0.8 - 0.3 * std::pow(x(0) - 0.8, 2))
                                     : heat / 0.99 + 2.5 * x(2);
            }};
}

/// Outdoor (°C), supply (°C), flow. The heat pump's COP follows its lift, in a colder season than the
/// baseline's.
Plant heatPump() {
    return {"heat pump", rowOf({6, 50, 10}),
            [](Period period, Random& r) {
                return rowOf(
                    {(isOld(period) ? 10 : 5) + 4 * r.normal(), 50 + 3 * r.normal(), 10 + r.normal()});
            },
            [](Period period, const RowVectorXd& x) {
                const double heat = x(2) * (x(1) - 20) + 4 * (20 - x(0));
                return heat /
                       (isOld(period) ? 0.92 - 0.002 * (x(1) - 40) : 0.42 * (x(1) + 273) / (x(1) - x(0) + 5));
            }};
}

/// Throughput, kiln temperature, moisture, ambient, and a factor that does nothing. Flue loss grows with
/// temperature.
Plant kiln() {
    return {"kiln", rowOf({21, 930, 0.12, 15, 0}),
            [](Period period, Random& r) {
                return rowOf({20 + 2.5 * r.normal(), (isOld(period) ? 950 : 930) + 25 * r.normal(),
                              0.12 + 0.02 * r.normal(), 15 + 7 * r.normal(), r.normal()});
            },
            [](Period period, const RowVectorXd& x) {
                const double heat =
                    x(0) * (0.9 * (x(1) - x(3)) + 2500 * x(2)) + 3e-9 * std::pow(x(1) + 273, 4);
                return heat / (isOld(period) ? 0.7 - 2.5e-4 * (x(1) - 950) : 0.88 + 0.002 * (x(0) - 20));
            }};
}

/// The oven, with an electric efficiency that drifts with temperature and air speed.
Plant driftingOven() {
    Plant plant = ovenPlant();
    plant.name = "drifting oven";
    plant.energy = [steady = plant.energy](Period period, const RowVectorXd& x) {
        return steady(period, x) /
               (isOld(period) ? 1 : 1 - 0.0012 * (x(2) - 340) - 0.4 * std::pow(x(0) - 1.5, 2));
    };
    return plant;
}

/// Demand share, pressure (bar), intake (°C). A fixed-speed compressor gives way to a variable-speed one.
Plant compressor() {
    return {"compressor", rowOf({0.6, 7, 20}),
            [](Period period, Random& r) {
                return rowOf(
                    {r.uniform(0.4, 0.9), (isOld(period) ? 7.3 : 7) + 0.3 * r.normal(), 20 + 5 * r.normal()});
            },
            [](Period period, const RowVectorXd& x) {
                const double full = (x(2) + 273) * (std::pow(x(1) + 1, 0.286) - 1);
                return full * (isOld(period) ? 0.3 + 0.7 * x(0) : 0.04 + 0.9 * x(0) + 0.1 * x(0) * x(0));
            }};
}

/// Batch (kg), bath (°C), mains water (°C), hours. The old boiler cycles on small batches.
Plant dyeBath() {
    return {"dye bath", rowOf({450, 90, 14, 3}),
            [](Period, Random& r) {
                return rowOf({400 * std::exp(0.2 * r.normal()), r.uniform(80, 98), 14 + 4 * r.normal(),
                              r.uniform(2, 4)});
            },
            [](Period period, const RowVectorXd& x) {
                const double heat = 0.0093 * x(0) * (x(1) - x(2)) + 0.2 * x(3) * (x(1) - 20);
                return heat / (isOld(period) ? 0.78 * heat / (heat + 25) : 0.97 - 0.008 * x(3));
            }};
}

Dataset turbineRows(const QMap<QString, Series>& file, std::span<const Index> rows) {
    const QStringList factors{"AT", "AP", "AH", "TIT", "TAT"};
    const auto values = [&](const QString& name) {
        return Eigen::VectorXd::Map(file.find(name)->data(), std::ssize(*file.find(name)))(rows).eval();
    };
    Dataset data{Eigen::MatrixXd(rows.size(), factors.size()), values("TEY")};
    for (qsizetype factor = 0; factor < factors.size(); ++factor) {
        data.inputs.col(factor) = values(factors[factor]);
    }
    return data;
}

} // namespace

Both<Dataset> Plant::readings(Both<int> rows, double noise, int seed) const {
    Random random(seed);
    Both<Dataset> data;
    for (const Period period : savings::kPeriods) {
        data[period] = {Eigen::MatrixXd(rows[period], reference.size()), Eigen::VectorXd(rows[period])};
        for (int row = 0; row < rows[period]; ++row) {
            const RowVectorXd point = draw(period, random);
            data[period].inputs.row(row) = point;
            data[period].targets(row) = energy(period, point) * (1 + noise * random.normal());
        }
    }
    return data;
}

double Plant::saving() const {
    return energy(Period::Baseline, reference) - energy(Period::Commissioning, reference);
}

Plant ovenPlant() {
    const savings::OvenOptions oven;
    return {"oven", rowOf({1.5, 300, 340, 0.8}),
            [oven](Period period, Random& random) {
                const savings::OvenPoint point = oven.draw(oven.temperature[period], random);
                return rowOf({point.airSpeed, point.inlet, point.oven, point.moisture});
            },
            [oven](Period period, const RowVectorXd& x) {
                return oven.heat({x(0), x(1), x(2), x(3)}) * 100 / oven.efficiency[period];
            }};
}

std::vector<Plant> varyingPlants() {
    return {steamBoiler(), heatPump(), kiln(), driftingOven(), compressor(), dyeBath()};
}

PlantScore scoreOn(const Plant& plant, Both<int> rows, double noise, Rows seeds,
                   const savings::MethodOptions& options) {
    Series errors(seeds.size());
    Series covered(seeds.size());
    parallelFor(seeds.size(), [&](Index run) {
        const Both<Dataset> data = plant.readings(rows, noise, static_cast<int>(seeds.begin + run));
        const savings::PlantModel model(data, savings::fitRatioModel(data, 1, {}), options, 1);
        const Both<Eigen::ArrayXd> draws = model.posterior().drawsAt(plant.reference);
        const Eigen::ArrayXd savings = draws.baseline - draws.commissioning;
        const auto saving =
            savings::Figure::around(model.energy(Period::Baseline, plant.reference)(0) -
                                        model.energy(Period::Commissioning, plant.reference)(0),
                                    {savings.data(), static_cast<std::size_t>(savings.size())}, 90);
        errors[run] = 100 * std::abs(saving.value / plant.saving() - 1);
        covered[run] = saving.covers(plant.saving()) ? 100 : 0;
    });
    return {mean(errors), mean(covered)};
}

double turbineError(const QString& folder, int rows, Rows seeds, const savings::MethodOptions& options) {
    const Both<QMap<QString, Series>> files{readPlainCsv(folder + "/gas_turbine_2011.csv"),
                                            readPlainCsv(folder + "/gas_turbine_2015.csv")};
    Series errors(seeds.size());
    parallelFor(seeds.size(), [&](Index run) {
        Random random(seeds.begin + run);
        Both<std::vector<Index>> order;
        for (const Period period : savings::kPeriods) {
            order[period].resize(files[period]["TEY"].size());
            std::iota(order[period].begin(), order[period].end(), 0);
            random.shuffle(order[period]);
        }
        const Both<Dataset> data{
            turbineRows(files.baseline, std::span(order.baseline).first(500)),
            turbineRows(files.commissioning, std::span(order.commissioning).first(rows))};
        const Dataset rest = turbineRows(files.commissioning, std::span(order.commissioning).subspan(rows));
        const savings::PlantModel model(data, savings::fitRatioModel(data, 1, {}), options, 1);
        errors[run] =
            100 * (model.energy(Period::Commissioning, rest.inputs).array() / rest.targets.array() - 1)
                      .abs()
                      .mean();
    });
    return mean(errors);
}

} // namespace wb::test
