#include "core/metered/baseline.h"

namespace wb {
namespace {

constexpr Index kSpareReadings = 3;

void requireReadings(const Readings& readings, Index parameters) {
    if (std::ssize(readings) < parameters + kSpareReadings) {
        throw Error(Message::tr("It needs at least %1 readings, and the period has %2.")
                        .arg(parameters + kSpareReadings)
                        .arg(readings.size()));
    }
}

ModelForm formOf(BaselineKind kind, const Readings& readings, const Meter& meter, MeterInterval interval,
                 const MeteredOptions& options) {
    requireReadings(readings, 2);
    if (kind == BaselineKind::TimeOfWeek) {
        return timeOfWeekForm(readings, meter, interval);
    }
    if (kind != BaselineKind::Linear) {
        return balancePointForm(kind, readings, meter, options);
    }
    return {[](const Readings& rows) {
                return Design::of(rows, 1,
                                  [](const Reading& row, auto terms) { terms[0] = row.temperature; });
            },
            Message::tr("One slope")};
}

FitStatistics statisticsOf(const Eigen::VectorXd& energies, const Eigen::VectorXd& residuals,
                           Index parameters) {
    const auto freedom = static_cast<double>(energies.size() - parameters);
    const double mean = energies.mean();
    const double squares = (energies.array() - mean).square().sum();
    const double percent = mean == 0 ? kMissing : 100 / std::abs(mean);
    return {.r2 = squares > 1e-20 * energies.squaredNorm() ? 1 - residuals.squaredNorm() / squares : kMissing,
            .cvRmse = percent * std::sqrt(residuals.squaredNorm() / freedom),
            .nmbe = percent * residuals.sum() / freedom,
            .autocorrelation = lagOneCorrelation(residuals),
            .readings = energies.size(),
            .parameters = parameters};
}

} // namespace

PeriodModel::PeriodModel(BaselineKind kind, const Readings& readings, const Meter& meter,
                         MeterInterval interval, const MeteredOptions& options)
    : form(formOf(kind, readings, meter, interval, options)), design(form.design(readings)),
      fit(design, energiesOf(readings)), fitted(fit.predict(design)),
      residuals(energiesOf(readings) - fitted) {
    const Index parameters = fit.rank() + form.searched;
    requireReadings(readings, parameters);
    statistics = statisticsOf(energiesOf(readings), residuals, parameters);
}

double lagOneCorrelation(const Eigen::VectorXd& values) {
    const Eigen::VectorXd centred = values.array() - values.mean();
    const Index pairs = values.size() - 1;
    const double squares = centred.squaredNorm();
    return squares > 0 ? centred.head(pairs).dot(centred.tail(pairs)) / squares : 0;
}

} // namespace wb
