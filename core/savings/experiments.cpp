#include "core/savings/experiments.h"

#include "core/savings/parallel_steps.h"
#include "core/savings/plant_model.h"
#include "core/savings/workload.h"

namespace wb::savings {
namespace {

const Series kConditions{340, 350, 360};

/// Where a period's runs come from.
struct Regime {
    Series temperatures;
    Period fuel = Period::Commissioning;
};

Both<Regime> combination(int number) {
    return number == 1   ? Both<Regime>{{kConditions}, {kConditions}}
           : number == 2 ? Both<Regime>{{{340}}, {{350}}}
                         : Both<Regime>{{{350}, Period::Baseline}, {{340}}};
}

class Laboratory {
public:
    Laboratory(const ExperimentOptions& options, const OvenOptions& oven, const MethodOptions& method,
               int seed, const Control& control)
        : options_(options), oven_(oven), method_(method), seed_(seed), control_(control),
          cancel_{.cancel = control.cancel} {}

    /// One set of readings, estimated again and again from new starting weights.
    ExperimentPart repeatedEstimates() const {
        Random random(seed_);
        const Both<Dataset> data = readings(combination(3), {500, 20}, random);
        const OvenPoint at;
        const Eigen::RowVector4d point(at.airSpeed, at.inlet, at.oven, at.moisture);
        const Both<double> truth{energyAt(at, Period::Baseline), energyAt(at, Period::Commissioning)};
        const auto rowOf = [&](double old, double fresh) {
            const auto error = [](double value, double right) { return 100 * std::abs(value / right - 1); };
            return Series{old,
                          fresh,
                          old - fresh,
                          error(old, truth.baseline),
                          error(fresh, truth.commissioning),
                          error(old - fresh, truth.baseline - truth.commissioning)};
        };
        ExperimentPart table{.series = std::vector<NamedSeries>(options_.repeats + 2)};
        table.series.front() = {Message::tr("True"), rowOf(truth.baseline, truth.commissioning)};
        parallelSteps(options_.repeats + 1, control_, [&](Index run) {
            const bool isRatio = run == options_.repeats;
            const PlantModel model =
                fitted(data, isRatio ? Method::Ratio : Method::TrAdaBoost, method_.rounds, run);
            table.series[run + 1] = {isRatio ? choiceOf(Method::Ratio).label
                                             : Message::tr("TrAdaBoost.R2, run %1").arg(run + 1),
                                     rowOf(model.energy(Period::Baseline, point)(0),
                                           model.energy(Period::Commissioning, point)(0))};
        });
        return table;
    }

    /// The factors, or else the heat, under each condition.
    std::vector<ExperimentPart> spreads(bool ofHeat) const {
        std::vector<ExperimentPart> parts{{Message::tr("Air speed (m/s)")},
                                          {Message::tr("Inlet air (K)")},
                                          {Message::tr("Oven temperature (K)")},
                                          {Message::tr("Initial moisture")},
                                          {Message::tr("Heat needed")}};
        Random random(seed_);
        for (const double temperature : kConditions) {
            for (ExperimentPart& part : parts) {
                part.series.push_back({Message::tr("%1 K").arg(temperature)});
            }
            for (int row = 0; row < 500; ++row) {
                const OvenPoint point = oven_.draw(temperature, random);
                const std::array values{point.airSpeed, point.inlet, point.oven, point.moisture,
                                        oven_.heat(point)};
                for (std::size_t part = 0; part < parts.size(); ++part) {
                    parts[part].series.back().values.push_back(values.at(part));
                }
            }
        }
        return ofHeat ? std::vector(parts.end() - 1, parts.end())
                      : std::vector(parts.begin(), parts.end() - 1);
    }

    ExperimentPart learningCurve() const {
        return curves({}, {5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200}, {choiceOf(method_.learner).label},
                      control_, [&](double rows, Index repeat) {
                          Random random(streamOf(repeat));
                          const Dataset test = runs({kConditions}, 300, 0, random);
                          const Dataset data =
                              runs({kConditions}, static_cast<int>(rows), options_.noise, random);
                          return Series{errorOn(test, fitted({data, data}, Method::BaselineOnly, 0, repeat))};
                      });
    }

    ExperimentPart roundsCurve() const {
        return curves({}, {1, 2, 5, 10, 15, 20, 30, 40, 50, 60, 80, 100},
                      {choiceOf(Method::TrAdaBoost).label}, control_, [&](double rounds, Index repeat) {
                          Random random(streamOf(repeat));
                          const Dataset test = runs(combination(3).commissioning, 300, 0, random);
                          const Both<Dataset> data = readings(combination(3), {100, 20}, random);
                          return Series{errorOn(
                              test, fitted(data, Method::TrAdaBoost, static_cast<int>(rounds), repeat))};
                      });
    }

    std::vector<ExperimentPart> schemeCurves(int number) const {
        std::vector<Message> names;
        std::ranges::transform(choicesOf(Method()), std::back_inserter(names), &Choice::label);
        std::vector<ExperimentPart> parts;
        for (const int baselineRows : {100, 300, 500}) {
            const auto errors = [&](double rows, Index repeat) {
                Random random(streamOf(repeat));
                const Dataset test = runs(combination(number).commissioning, 300, 0, random);
                const Both<Dataset> data =
                    readings(combination(number), {baselineRows, static_cast<int>(rows)}, random);
                PlantModel model = fitted(data, Method::Ratio, method_.rounds, repeat);
                Series byMethod;
                for (const Method method : kMethods) {
                    model = model.withMethod(method, cancel_);
                    byMethod.push_back(errorOn(test, model));
                }
                return byMethod;
            };
            const double from = static_cast<double>(parts.size()) / 3;
            parts.push_back(curves(Message::tr("%1 baseline rows").arg(baselineRows), {10, 20, 30, 40, 50},
                                   names, control_.part(from, from + 1.0 / 3), errors));
        }
        return parts;
    }

private:
    /// A repeat keeps its runs along a curve, so that more rows add to fewer.
    std::uint64_t streamOf(Index repeat) const { return 1000 * static_cast<std::uint64_t>(seed_) + repeat; }
    double energyAt(const OvenPoint& point, Period fuel) const {
        return oven_.heat(point) * 100 / oven_.efficiency[fuel];
    }

    Dataset runs(const Regime& regime, int rows, double noise, Random& random) const {
        Dataset data{Eigen::MatrixXd(rows, 4), Eigen::VectorXd(rows)};
        for (int row = 0; row < rows; ++row) {
            const OvenPoint point =
                oven_.draw(regime.temperatures[random.below(std::ssize(regime.temperatures))], random);
            data.inputs.row(row) << point.airSpeed, point.inlet, point.oven, point.moisture;
            data.targets(row) =
                energyAt(point, regime.fuel) * std::max(0.1, 1 + noise / 100 * random.normal());
        }
        return data;
    }

    Both<Dataset> readings(const Both<Regime>& regimes, Both<int> rows, Random& random) const {
        return {runs(regimes.baseline, rows.baseline, options_.noise, random),
                runs(regimes.commissioning, rows.commissioning, options_.noise, random)};
    }

    /// No interval is asked for, so only the ratio model needs a posterior.
    PlantModel fitted(const Both<Dataset>& data, Method method, int rounds, Index repeat) const {
        MethodOptions options = method_;
        options.method = method;
        options.rounds = rounds;
        const auto seed = static_cast<int>(streamOf(repeat) % 1000003);
        return {data, method == Method::Ratio ? fitRatioModel(data, seed, cancel_) : nullptr, options, seed,
                cancel_};
    }

    static double errorOn(const Dataset& test, const PlantModel& model) {
        return 100 * (model.energy(Period::Commissioning, test.inputs).array() / test.targets.array() - 1)
                         .abs()
                         .mean();
    }

    /// `errors` gives a value for each name; they are averaged over the repeats.
    ExperimentPart curves(const Message& title, const Series& x, const std::vector<Message>& names,
                          const Control& control, const std::function<Series(double, Index)>& errors) const {
        std::vector<Series> results(x.size() * options_.repeats);
        parallelSteps(std::ssize(results), control, [&](Index job) {
            results[job] = errors(x[job / options_.repeats], job % options_.repeats);
        });
        ExperimentPart part{title, x};
        for (std::size_t curve = 0; curve < names.size(); ++curve) {
            Series& means = part.series.emplace_back(names[curve], Series(x.size())).values;
            for (Index job = 0; job < std::ssize(results); ++job) {
                means[job / options_.repeats] += results[job][curve] / options_.repeats;
            }
        }
        return part;
    }

    const ExperimentOptions& options_;
    const OvenOptions& oven_;
    const MethodOptions& method_;
    int seed_;
    const Control& control_;
    Control cancel_;
};

/// Roughly: every point is counted at the size of the largest.
double hoursOfExhibit(const ExperimentOptions& options, const MethodOptions& method) {
    using enum Exhibit;
    if (options.exhibit == Figure4 || options.exhibit == Figure5) {
        return 0;
    }
    const auto hoursBy = [&](Method scheme) { return hoursToFit(scheme, method, {500, 50}, 4); };
    const int points = options.exhibit == Table1 ? 1 : 15;
    return points * options.repeats * (2 * hoursBy(Method::Pooled) + hoursBy(Method::TrAdaBoost));
}

} // namespace

const Choices& choicesOf(Exhibit) {
    static const Choices choices{{"table1", Message::tr("Table 1: repeated estimates")},
                                 {"figure4", Message::tr("Figure 4: the factors")},
                                 {"figure5", Message::tr("Figure 5: the heat needed")},
                                 {"figure6", Message::tr("Figure 6: error by sample count")},
                                 {"figure7", Message::tr("Figure 7: error by rounds")},
                                 {"figure8", Message::tr("Figure 8: combination 1")},
                                 {"figure9", Message::tr("Figure 9: combination 2")},
                                 {"figure10", Message::tr("Figure 10: combination 3")}};
    return choices;
}

Options ExperimentOptions::declare() {
    return {Option::choice("exhibit", exhibit)
                .titled(Message::tr("Exhibit"), Message::tr("The paper's table or figure."))
                .editedByPage(),
            Option::integer("repeats", repeats, 1, 200)
                .titled(Message::tr("Repeats"), Message::tr("The independent runs behind each point.")),
            Option::number("noise", noise, 0, 20)
                .titled(Message::tr("Meter noise"), Message::tr("In percent. The paper has none."))
                .in(Message::verbatim("%"))};
}

bool Experiment::isSound() const {
    constexpr int kTableColumns = 6;
    return !parts.empty() && std::ranges::all_of(parts, [this](const ExperimentPart& part) {
        if (exhibit >= Exhibit::Figure6) {
            return part.series.size() == parts.front().series.size() &&
                   eachOfSize(part.x.size(), part.series, &NamedSeries::values);
        }
        return part.x.empty() &&
               (exhibit != Exhibit::Table1 || eachOfSize(kTableColumns, part.series, &NamedSeries::values));
    });
}

Experiment runExperiment(const ExperimentOptions& options, const OvenOptions& oven,
                         const MethodOptions& method, int seed, const Control& control) {
    requireBearable(hoursOfExhibit(options, method));
    const Laboratory laboratory(options, oven, method, seed, control);
    Experiment result{options.exhibit, options.repeats};
    using enum Exhibit;
    if (options.exhibit >= Figure8) {
        result.parts = laboratory.schemeCurves(static_cast<int>(options.exhibit) - static_cast<int>(Figure7));
    } else if (options.exhibit == Figure4 || options.exhibit == Figure5) {
        result.parts = laboratory.spreads(options.exhibit == Figure5);
    } else {
        result.parts = {options.exhibit == Table1    ? laboratory.repeatedEstimates()
                        : options.exhibit == Figure6 ? laboratory.learningCurve()
                                                     : laboratory.roundsCurve()};
    }
    return result;
}

} // namespace wb::savings
