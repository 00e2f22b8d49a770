#include "core/metered/metered.h"

#include "core/io/csv_writer.h"
#include "core/metered/doubts.h"
#include "core/metered/uncertainty.h"
#include "core/stats/summary.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Index kBandPoints = 16;

/// The work of one call of `meteredSavings`.
class Verification {
public:
    Verification(const MeterFiles& files, const MeteredOptions& options, int seed, const Control& control)
        : files_(files), options_(options), control_(control), meter_(meterOf(files, options)),
          periods_(periodsOf(meter_, options, control)), random_(seed) {}

    MeteredResult run() {
        result_ = {.energyName = meter_.energyName,
                   .energyUnit = meter_.energyUnit,
                   .temperatureName = meter_.temperatureName,
                   .temperatureUnit = meter_.temperatureUnit,
                   .zone = meter_.zone,
                   .interval = periods_.interval,
                   .level = options_.level};
        std::ranges::transform(meter_.modes, std::back_inserter(result_.modes), &Meter::Mode::name);
        warn(meter_.warnings);
        warn(periods_.warnings);
        if (energiesOf(periods_.baseline).sum() == 0) {
            throw Error(
                Message::tr("%1 is zero over the baseline period, so there is nothing to save. Choose "
                            "another column or other dates.")
                    .arg(meter_.energyName));
        }
        const PeriodModel before = chooseBaseline();
        result_.baseline = periodOf(periods_.baseline, before);
        result_.reporting = periodOf(periods_.reporting, before);
        const BlockBootstrap bootstrap(before, periods_.interval, options_.level);
        result_.blockDays = static_cast<double>(bootstrap.blockLength()) * before.design.days.mean();
        addAvoidedEnergy(before, bootstrap);
        control_.advance(0.7);
        warn(doubtsAbout(result_, periods_));
        addReportingModel(before, bootstrap);
        result_.modes.removeDuplicates();
        return std::move(result_);
    }

private:
    void warn(const Warnings& warnings) { std::ranges::copy(warnings, std::back_inserter(result_.warnings)); }

    static MeteredPeriod periodOf(const Readings& readings, const PeriodModel& model) {
        const Eigen::VectorXd modelled = model.predict(readings);
        MeteredPeriod period{.modelled = {modelled.begin(), modelled.end()}};
        for (const Reading& reading : readings) {
            period.start.push_back(reading.span.start);
            period.end.push_back(reading.span.end);
            period.temperature.push_back(reading.temperature);
            period.measured.push_back(reading.energy);
        }
        return period;
    }

    PeriodModel chooseBaseline() {
        using enum BaselineKind;
        std::optional<PeriodModel> chosen;
        for (const BaselineKind kind : {Linear, DegreeDay, ChangePoint, TimeOfWeek}) {
            control_.advance(0.1 * static_cast<int>(kind));
            try {
                PeriodModel model(kind, periods_.baseline, meter_, periods_.interval, options_);
                const double saving =
                    (model.predict(periods_.reporting) - energiesOf(periods_.reporting)).sum();
                result_.trials.push_back({kind, model.form.description, model.statistics, saving});
                const bool better = !chosen || model.statistics.cvRmse < chosen->statistics.cvRmse - 1e-4;
                if (options_.model == Automatic ? better : options_.model == kind) {
                    result_.model = kind;
                    chosen.emplace(std::move(model));
                }
            } catch (const Error& error) {
                result_.trials.push_back({kind, error.message()});
            }
        }
        if (!chosen) {
            result_.model = std::max(options_.model, Linear);
            throw Error(Message::tr("The model \"%1\" cannot be fitted to the baseline. %2")
                            .arg(choiceOf(result_.model).label)
                            .arg(result_.chosen().description));
        }
        return std::move(*chosen);
    }

    /// `errors` are draws of the estimated saving less the true one.
    NormalisedSaving withInterval(double before, double after, const Eigen::VectorXd& errors) const {
        const std::span draws(errors.data(), errors.size());
        const double tail = 0.5 - options_.level / 200;
        return {before, after, before - after - quantile(draws, 1 - tail),
                before - after - quantile(draws, tail)};
    }

    void addAvoidedEnergy(const PeriodModel& before, const BlockBootstrap& bootstrap) {
        const Index rows = std::ssize(periods_.reporting);
        const Index points = std::min(rows, kBandPoints);
        std::vector<Index> ends;
        for (Index point = 1; point <= points; ++point) {
            ends.push_back(point * rows / points);
        }
        const Design conditions = before.form.design(periods_.reporting);
        Eigen::MatrixXd errors = bootstrap.fitErrors(conditions, ends, random_, control_);
        errors -= bootstrap.noise(conditions, ends, random_, control_);
        const Eigen::VectorXd modelled = before.fit.predict(conditions);
        const Eigen::VectorXd measured = energiesOf(periods_.reporting);
        result_.band = {{result_.reporting.start.front()}, {0}, {0}};
        for (Index point = 0; point < points; ++point) {
            const Index end = ends[point];
            result_.atReporting =
                withInterval(modelled.head(end).sum(), measured.head(end).sum(), errors.col(point));
            result_.band.time.push_back(result_.reporting.end[end - 1]);
            result_.band.lower.push_back(result_.atReporting.lower);
            result_.band.upper.push_back(result_.atReporting.upper);
        }
        result_.guideline14 = guideline14HalfWidth(before.statistics, rows, modelled.sum(), options_.level);
    }

    Readings referenceConditions() {
        if (files_.typicalYear) {
            result_.typicalYear = files_.typicalYear->name;
            return typicalConditions(*files_.typicalYear, meter_, periods_);
        }
        Readings both = periods_.baseline;
        both.insert(both.end(), periods_.reporting.begin(), periods_.reporting.end());
        return both;
    }

    /// The two normalisations that need a model of the reporting period too.
    void addReportingModel(const PeriodModel& before, const BlockBootstrap& beforeBootstrap) {
        const Readings reference = referenceConditions();
        try {
            const PeriodModel after(result_.model, periods_.reporting, meter_, periods_.interval, options_);
            requireLikeWeather(periods_);
            const BlockBootstrap bootstrap(after, periods_.interval, options_.level);
            result_.reportingFit = after.statistics;

            const Design past = after.form.design(periods_.baseline);
            const std::vector<Index> all{std::ssize(periods_.baseline)};
            Eigen::VectorXd errors = bootstrap.noise(past, all, random_, control_);
            errors -= bootstrap.fitErrors(past, all, random_, control_);
            result_.atBaseline =
                withInterval(energiesOf(periods_.baseline).sum(), after.fit.predict(past).sum(), errors);

            const Design without = before.form.design(reference);
            const Design with = after.form.design(reference);
            const double perYear = 365 / with.days.sum();
            const double usedWithout = perYear * before.fit.predict(without).sum();
            const double usedWith = perYear * after.fit.predict(with).sum();
            errors = beforeBootstrap.fitErrors(without, {std::ssize(reference)}, random_, control_);
            errors -= bootstrap.fitErrors(with, {std::ssize(reference)}, random_, control_);
            result_.atReference = withInterval(usedWithout, usedWith, perYear * errors);
        } catch (const Error& error) {
            warn({{"no-reporting-model",
                   Message::tr(
                       "The savings at baseline and reference conditions need a model of the reporting "
                       "period. %1")
                       .arg(error.message())}});
        }
    }

    const MeterFiles& files_;
    const MeteredOptions& options_;
    const Control& control_;
    Meter meter_;
    MeterPeriods periods_;
    Random random_;
    MeteredResult result_;
};

} // namespace

double MeteredPeriod::days() const {
    double total = 0;
    for (std::size_t row = 0; row < start.size(); ++row) {
        total += TimeSpan{start[row], end[row]}.days();
    }
    return total;
}

Series MeteredPeriod::cumulativeSaving() const {
    Series totals;
    double total = 0;
    for (std::size_t row = 0; row < measured.size(); ++row) {
        totals.push_back(total += modelled[row] - measured[row]);
    }
    return totals;
}

bool MeteredPeriod::isSound() const {
    if (!allOfSize(start.size(), end, temperature, measured, modelled)) {
        return false;
    }
    for (std::size_t row = 0; row < start.size(); ++row) {
        if (!isSoundTime(start[row]) || !isSoundTime(end[row]) || end[row] <= start[row] ||
            (row > 0 && start[row] < end[row - 1])) {
            return false;
        }
    }
    return true;
}

bool MeteredResult::isSound() const {
    [[maybe_unused]] const Clock clock(zone);
    return isEmpty() ||
           (std::ranges::contains(trials, model, &BaselineTrial::kind) && !baseline.start.empty() &&
            !reporting.start.empty() && !band.time.empty() && band.time.front() == reporting.start.front() &&
            band.time.back() == reporting.end.back());
}

const BaselineTrial& MeteredResult::chosen() const {
    return trials.at(std::ranges::find(trials, model, &BaselineTrial::kind) - trials.begin());
}

MeteredResult meteredSavings(const MeterFiles& files, const MeteredOptions& options, int seed,
                             const Control& control) {
    return files.files.empty() ? MeteredResult() : Verification(files, options, seed, control).run();
}

QByteArray meteredCsv(const MeteredResult& result) {
    const Clock clock(result.zone);
    CsvWriter csv(
        {"start", "end", "period", "temperature", "measured", "baseline", "saving", "cumulative_saving"});
    for (const MeteredPeriod* period : {&result.baseline, &result.reporting}) {
        const bool reporting = period == &result.reporting;
        const Series cumulative = period->cumulativeSaving();
        for (std::size_t row = 0; row < cumulative.size(); ++row) {
            csv.time(clock, period->start[row]).time(clock, period->end[row]);
            csv.text(reporting ? "reporting" : "baseline").number(period->temperature[row]);
            csv.number(period->measured[row]).number(period->modelled[row]);
            csv.number(reporting ? period->modelled[row] - period->measured[row] : kMissing);
            csv.number(reporting ? cumulative[row] : kMissing).endRow();
        }
    }
    return csv.bytes();
}

} // namespace wb
