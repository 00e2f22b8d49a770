#include "core/savings/search.h"

#include "core/savings/matrices.h"
#include "core/savings/plant_model.h"

#include <ranges>

namespace wb::savings {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::RowVectorXd;

constexpr double kUnbounded = std::numeric_limits<double>::infinity();
constexpr Index kMostTriedRuns = 5;

Span spanFrom(const Variable& variable, const QString& text, Span otherwise) {
    const QString& name = variable.name;
    if (text.isEmpty()) {
        return otherwise;
    }
    const QStringList sides = text.split(u':');
    if (sides.size() != 2) {
        throw Error(
            Message::tr("\"%1\", given for \"%2\", is no range. Write it like 1:2, or :2 for no least value.")
                .arg(text)
                .arg(name));
    }
    const Span span{sides[0].trimmed().isEmpty() ? otherwise.least : assignedValue(variable, sides[0]),
                    sides[1].trimmed().isEmpty() ? otherwise.most : assignedValue(variable, sides[1])};
    if (span.least > span.most) {
        throw Error(Message::tr("\"%1\" cannot be at least %2 and at most %3. Change one of them.")
                        .arg(name)
                        .arg(span.least)
                        .arg(span.most));
    }
    return span;
}

struct Judgement {
    ArrayXd objective;
    ArrayXd breach; ///< Of the limits, as a share of each outcome's range; zero inside them.
    MatrixXd outcomes;

    /// The rows, best first; any inside the limits beats all outside.
    std::vector<Index> ranking() const {
        std::vector<Index> order(objective.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [this](Index row) {
            return std::isnan(breach(row) + objective(row)) ? std::tuple(kUnbounded, 0.0, row)
                                                            : std::tuple(breach(row), objective(row), row);
        });
        return order;
    }
};

class Searcher {
public:
    Searcher(const PlantModel& model, const OutcomeModels& outcomes, const Series& point, Search& result)
        : model_(model), outcomes_(outcomes), point_(vectorOf(point).transpose()), result_(result),
          random_(model.seed()) {}

    void readOptions(const Samples& samples, const SearchOptions& options, const EconomicsOptions& prices) {
        const QStringList bounds = assignedTexts(result_.factors, options.bounds);
        for (const Index setting : result_.settings) {
            const Variable& factor = samples.factors[setting];

            const Span& span =
                result_.bounds.emplace_back(spanFrom(factor, bounds[setting], usualBounds(factor)));
            requirePlausible(factor, span.least);
            requirePlausible(factor, span.most);
        }
        const QStringList limits = assignedTexts(outcomes_.names, options.limits);
        const QStringList costs = assignedTexts(outcomes_.names, options.outcomeCosts);
        costs_.setZero(costs.size());
        for (Index outcome = 0; outcome < limits.size(); ++outcome) {
            const QString& name = outcomes_.names[outcome];
            const Variable& variable = *std::ranges::find(samples.outcomes, name, &Variable::name);
            limits_.push_back(spanFrom(variable, limits[outcome], {-kUnbounded, kUnbounded}));
            const auto [least, most] = spanOf(variable);
            ranges_.push_back(most > least ? most - least : 1);
            costs_(outcome) = options.objective == Objective::Cost && !costs[outcome].isEmpty()
                                  ? assignedNumber(name, costs[outcome])
                                  : 0;
        }
        const Metering& metering = samples.metering;
        if (options.objective != Objective::Energy) {
            perEnergy_ = metering.kwhPerResult * (options.objective == Objective::Cost
                                                      ? prices.costPerKwh(metering, Period::Commissioning)
                                                      : prices.co2PerKwh(metering.carrier.commissioning));
        }
        if (isMissing(perEnergy_)) {
            throw Error(Message::tr("The energy column states no unit, so its cost and CO₂ are unknown. "
                                    "Choose it (--commissioning-unit)."));
        }
    }

    /// A wide scatter, then ever tighter clouds around the best so far. Clamping lets it land exactly on a
    /// bound.
    RowVectorXd best(const Control& control) {
        RowVectorXd centre = point_;
        MatrixXd points = scatter(600, centre, kUnbounded);
        for (int round = 0; round < 30; ++round) {
            control.advance(round / 32.0);
            centre = points.row(judge(points).ranking().front());
            points = scatter(40 + 16 * std::ssize(result_.settings), centre, 0.3 * std::pow(0.78, round));
        }
        return centre;
    }

    /// The allowed run whose reading would most narrow the energies of the settings that may yet prove best.
    RowVectorXd nextTrial(const RowVectorXd& best) {
        const MatrixXd points =
            (MatrixXd(256, best.size()) << scatter(128, best, 0.6), scatter(128, best, kUnbounded))
                .finished();
        const Judgement judged = judge(points);
        std::vector<Index> allowed = judged.ranking();
        std::erase_if(allowed, [&](Index row) { return judged.breach(row) > judged.breach(0); });
        const MatrixXd deviations = model_.posterior().deviations(points(allowed, Eigen::all));
        const auto draws = static_cast<double>(deviations.cols());
        const ArrayXd shares =
            model_.energy(Period::Commissioning, points(allowed, Eigen::all)).array() * perEnergy_;
        const MatrixXd possible =
            (deviations.array().colwise() * shares).colwise() + judged.objective(allowed);
        Eigen::VectorXd chances = Eigen::VectorXd::Zero(deviations.rows());
        for (const auto& draw : possible.colwise()) {
            chances(std::ranges::min_element(draw.begin(), draw.end()) - draw.begin()) += 1 / draws;
        }
        const ArrayXd variances = deviations.rowwise().squaredNorm() / draws;
        const ArrayXd gains = ((deviations * deviations.transpose() / draws).cwiseAbs2() * chances).array() /
                              (variances + std::pow(model_.posterior().noise(), 2));
        return points.row(allowed[std::ranges::max_element(gains.begin(), gains.end()) - gains.begin()]);
    }

    /// The commissioning runs' settings under the given conditions.
    MatrixXd triedRuns() const {
        const MatrixXd& runs = model_.data().commissioning.inputs;
        MatrixXd points = point_.replicate(runs.rows(), 1);
        points(Eigen::all, result_.settings) = runs(Eigen::all, result_.settings);
        return points;
    }

    Judgement judge(const MatrixXd& points) const {
        Judgement judged{{}, ArrayXd::Zero(points.rows()), MatrixXd(points.rows(), costs_.size())};
        for (Index outcome = 0; outcome < costs_.size(); ++outcome) {
            const ArrayXd values = judged.outcomes.col(outcome) = outcomes_.models[outcome]->predict(points);
            judged.breach += (values - limits_[outcome].most).max(limits_[outcome].least - values).max(0) /
                             ranges_[outcome];
        }
        judged.objective =
            perEnergy_ * model_.energy(Period::Commissioning, points) + judged.outcomes * costs_;
        return judged;
    }

    Candidate candidate(Candidate::Kind kind, const RowVectorXd& point, double level, Index row = 0) const {
        const Judgement judged = judge(point);
        const Comparison comparison = compareAt(model_, seriesOf(point), level);
        return {kind,
                row,
                seriesOf(point),
                judged.objective(0),
                comparison.energy.commissioning,
                comparison.saving.value,
                seriesOf(judged.outcomes),
                judged.breach(0) < 1e-9 && clamped(point) == point};
    }

    void explain(const Candidate& best) {
        for (std::size_t setting = 0; setting < result_.bounds.size(); ++setting) {
            const auto [least, most] = result_.bounds[setting];
            const double value = best.point[result_.settings[setting]];
            if (least < most && std::min(value - least, most - value) < 2e-3 * (most - least)) {
                result_.findings.push_back(
                    {"on-bound",
                     (value - least < most - value
                          ? Message::tr(
                                "The best \"%1\" lies on its lower bound, %2: less might be better still.")
                          : Message::tr(
                                "The best \"%1\" lies on its upper bound, %2: more might be better still."))
                         .arg(result_.factors[result_.settings[setting]])
                         .arg(value, 4)});
            }
        }
        for (std::size_t outcome = 0; outcome < limits_.size(); ++outcome) {
            const double value = best.outcomes[outcome];
            if (best.allowed && std::min(value - limits_[outcome].least, limits_[outcome].most - value) <
                                    2e-3 * ranges_[outcome]) {
                result_.findings.push_back({"on-limit", Message::tr("\"%1\" is at its limit, %2.")
                                                            .arg(outcomes_.names[static_cast<Index>(outcome)])
                                                            .arg(value, 3)});
            }
        }
        if (!best.allowed) {
            result_.warnings.push_back(
                {"no-allowed-settings", Message::tr("No settings inside the bounds meet the limits, so the "
                                                    "nearest are shown. Widen a bound or a limit.")});
        }
    }

private:
    RowVectorXd clamped(RowVectorXd point) const {
        for (std::size_t setting = 0; setting < result_.bounds.size(); ++setting) {
            double& value = point(result_.settings[setting]);
            value = std::clamp(value, result_.bounds[setting].least, result_.bounds[setting].most);
        }
        return point;
    }

    /// `centre`, then points around it, `reach` of each bound's width away; uniform ones if that is
    /// unbounded.
    MatrixXd scatter(Index count, const RowVectorXd& centre, double reach) {
        MatrixXd points = centre.replicate(count, 1);
        for (Index row = 0; row < count; ++row) {
            for (std::size_t setting = 0; row > 0 && setting < result_.bounds.size(); ++setting) {
                const auto [least, most] = result_.bounds[setting];
                double& value = points(row, result_.settings[setting]);
                value = reach == kUnbounded ? random_.uniform(least, most)
                                            : value + reach * (most - least) * random_.normal();
            }
            points.row(row) = clamped(points.row(row));
        }
        return points;
    }

    const PlantModel& model_;
    const OutcomeModels& outcomes_;
    RowVectorXd point_;
    Search& result_;
    Random random_;
    std::vector<Span> limits_;
    Series ranges_;
    Eigen::VectorXd costs_;
    double perEnergy_ = 1;
};

} // namespace

const Choices& choicesOf(Objective) {
    static const Choices choices{
        {"energy", Message::tr("Energy")}, {"cost", Message::tr("Cost")}, {"co2", Message::tr("CO₂")}};
    return choices;
}

Span usualBounds(const Variable& setting) {
    const Span tried = spanOf({.values = {{}, setting.values.commissioning}});
    return tried.least < tried.most ? tried : spanOf(setting);
}

Options SearchOptions::declare() {
    return {Option::choice("least", objective)
                .titled(Message::tr("Find the least"), Message::tr("What the search lowers.")),
            Option::ranges("bounds", bounds)
                .titled(Message::tr("Bounds"), Message::tr("The range of each setting, as x=1:2,y=3:4."))
                .automatic(Message::tr("The commissioning readings' range"))
                .editedByPage(),
            Option::ranges("limits", limits)
                .titled(Message::tr("Limits"), Message::tr("The range allowed for an outcome, as time=:2.5."))
                .editedByPage(),
            Option::names("outcome-costs", outcomeCosts)
                .titled(Message::tr("Costs of outcomes"),
                        Message::tr("What one more of an outcome adds to the cost of a unit, as time=0.02."))
                .editedByPage()};
}

Search searchSettings(const Samples& samples, const Fit& fit, const OutcomeModels& outcomes,
                      const Series& point, double level, const SearchOptions& options,
                      const EconomicsOptions& prices, const Control& control) {
    Search result{.lacks = fit.lacks,
                  .factors = namesOf(samples.factors),
                  .outcomeNames = outcomes.names,
                  .objective = options.objective,
                  .unit = samples.unit,
                  .currency = prices.currency};
    for (Index factor = 0; factor < result.factors.size(); ++factor) {
        if (samples.factors[factor].use == Use::Setting) {
            result.settings.push_back(factor);
        }
    }
    if (fit.model && result.settings.empty()) {
        result.lacks = Message::tr(
            "No column that varies is marked as a setting (--settings), so there is nothing to search over.");
    }
    if (!result.lacks.isEmpty()) {
        return result;
    }
    Searcher searcher(*fit.model, outcomes, point, result);
    searcher.readOptions(samples, options, prices);
    const RowVectorXd best = searcher.best(control);
    using enum Candidate::Kind;
    result.candidates = {searcher.candidate(Best, best, level),
                         searcher.candidate(NextTrial, searcher.nextTrial(best), level),
                         searcher.candidate(Current, vectorOf(point).transpose(), level)};
    const MatrixXd tried = searcher.triedRuns();
    const std::vector<Index> ranking = searcher.judge(tried).ranking();
    for (const Index run : ranking | std::views::take(kMostTriedRuns)) {
        result.candidates.push_back(
            searcher.candidate(Tried, tried.row(run), level, fit.tableRows.commissioning[run]));
    }
    searcher.explain(result.candidates.front());
    std::ranges::copy_if(outsideWarnings(samples, seriesOf(best), Message::tr("The best settings lie")),
                         std::back_inserter(result.findings),
                         [](const Warning& warning) { return warning.code == "outside-commissioning"; });
    return result;
}

} // namespace wb::savings
