#include "core/savings/reference.h"

#include "core/learners/ridge.h"
#include "core/savings/matrices.h"
#include "core/savings/support.h"
#include "core/savings/tables.h"
#include "core/stats/summary.h"

#include <map>

namespace wb::savings {
namespace {

using Eigen::MatrixXd;

/// Both periods' factors, each less its own period's mean, so that a shift between periods links nothing.
MatrixXd centredFactors(const Samples& samples) {
    MatrixXd centred(samples.rows(Period::Baseline) + samples.rows(Period::Commissioning),
                     samples.factors.size());
    for (const Period period : kPeriods) {
        const MatrixXd inputs = datasetOf(samples, samples.energy, period).inputs;
        centred.middleRows(period == Period::Baseline ? 0 : samples.rows(Period::Baseline), inputs.rows()) =
            inputs.rowwise() - inputs.colwise().mean();
    }
    return centred;
}

/// One factor as a linear function of others.
struct Dependence {
    Dependence(const MatrixXd& centred, const std::vector<Index>& named, Index factor) {
        const Dataset data{centred(Eigen::all, named), centred.col(factor)};
        const Index spare = data.inputs.rows() - data.inputs.cols() - 2;
        if (!named.empty() && spare >= 10) {
            model.fit(data, {});
            const double left =
                (data.targets - model.predict(data.inputs)).squaredNorm() / data.targets.squaredNorm();
            explained = 1 - left * static_cast<double>(data.inputs.rows() - 2) / static_cast<double>(spare);
        }
    }

    RidgeRegressor model{1e-3};
    double explained = 0;
};

std::vector<Index> namedFactors(const QStringList& texts) {
    std::vector<Index> named;
    for (Index factor = 0; factor < texts.size(); ++factor) {
        if (!texts[factor].isEmpty()) {
            named.push_back(factor);
        }
    }
    return named;
}

/// No reading lies between two grades, so a column of text takes the word that is named, or else the new
/// plant's commonest. Where all its 0/1 columns are zero, it is the word that has none.
void settleWords(Series& point, const Samples& samples, const QStringList& texts) {
    std::map<QString, std::vector<Index>> groups;
    for (Index factor = 0; factor < texts.size(); ++factor) {
        const Variable& variable = samples.factors[factor];
        groups[textColumnOf({.name = variable.name, .values = variable.values.commissioning})].push_back(
            factor);
    }
    groups.erase(QString());
    const auto shareOf = [&](Index word) { return mean(samples.factors[word].values.commissioning); };
    for (const auto& [text, words] : groups) {
        const Index commonest = std::ranges::max(words, {}, shareOf);
        double rest = 1;
        bool named = false;
        for (const Index word : words) {
            rest -= shareOf(word);
            named = named || !texts[word].isEmpty();
        }
        for (const Index word : words) {
            if (texts[word].isEmpty()) {
                point[word] = !named && word == commonest && shareOf(word) > rest ? 1 : 0;
            }
        }
    }
}

} // namespace

Options ReferenceOptions::declare() {
    return {Option::names("at", at)
                .titled(Message::tr("Reference conditions"),
                        Message::tr("The factors' values at which the plants are compared, as x=1,y=2."))
                .automatic(Message::tr("The commissioning means"))
                .editedByPage(),
            Option::number("interval", level, 50, 99)
                .titled(Message::tr("Interval"),
                        Message::tr("How often the interval should hold the truth, in percent."))
                .in(Message::verbatim("%"))
                .advanced()};
}

Span spanOf(const Variable& variable) {
    Span span{kMissing, kMissing};
    for (const Period period : kPeriods) {
        for (const double value : variable.values[period]) {
            span = {std::fmin(span.least, value), std::fmax(span.most, value)};
        }
    }
    return span;
}

double assignedValue(const Variable& variable, const QString& text) {
    const double number = assignedNumber(variable.name, text);
    if (!text.trimmed().endsWith(u'%')) {
        return number;
    }
    const auto [least, most] = spanOf(variable);
    const auto distance = [&](double value) { return std::max({least - value, value - most, 0.0}); };
    const bool holdsFractions = most <= 1.5 && !variable.name.contains(u'%');
    return holdsFractions && distance(number / 100) < distance(number) ? number / 100 : number;
}

void requirePlausible(const Variable& factor, double value) {
    const auto [least, most] = spanOf(factor);
    if (std::max(least - value, value - most) > 5 * (most - least)) {
        throw Error(Message::tr("\"%1\" was %2 to %3 in the readings, so they say nothing about %4. Check "
                                "its unit, or choose a nearer value.")
                        .arg(factor.name)
                        .arg(least, 4)
                        .arg(most, 4)
                        .arg(value));
    }
}

Series referencePoint(const Samples& samples, const QStringList& at) {
    const QStringList texts = assignedTexts(namesOf(samples.factors), at);
    const std::vector<Index> named = namedFactors(texts);
    Series point;
    std::ranges::transform(samples.factors, std::back_inserter(point),
                           [](const Variable& factor) { return mean(factor.values.commissioning); });
    Eigen::RowVectorXd moves(named.size());
    for (Index position = 0; position < moves.size(); ++position) {
        const Index factor = named[position];
        const double value = assignedValue(samples.factors[factor], texts[factor]);
        requirePlausible(samples.factors[factor], value);
        moves(position) = value - std::exchange(point[factor], value);
    }
    if (!named.empty() && named.size() < point.size()) {
        const MatrixXd centred = centredFactors(samples);
        for (Index factor = 0; factor < std::ssize(point); ++factor) {
            if (texts[factor].isEmpty()) {
                const Dependence dependence(centred, named, factor);
                point[factor] += dependence.explained > 0.2 ? dependence.model.predict(moves)(0) : 0;
            }
        }
    }
    settleWords(point, samples, texts);
    return point;
}

QStringList followersOf(const Samples& samples, const QStringList& at) {
    const QStringList texts = assignedTexts(namesOf(samples.factors), at);
    const MatrixXd centred = centredFactors(samples);
    QStringList followers;
    for (Index factor = 0; factor < texts.size(); ++factor) {
        if (texts[factor].isEmpty() && Dependence(centred, namedFactors(texts), factor).explained > 0.5) {
            followers << samples.factors[factor].name;
        }
    }
    return followers;
}

Warnings outsideWarnings(const Samples& samples, const Series& point, const Message& subject) {
    Warnings warnings;
    for (const Period period : kPeriods) {
        if (samples.rows(period) == 0 || point.empty()) {
            continue;
        }
        const Support support(datasetOf(samples, samples.energy, period).inputs);
        Message beyond;
        for (Index factor = 0; factor < std::ssize(point); ++factor) {
            if (!support.spans(factor, point[factor])) {
                const Message one = Message::tr("\"%1\" is %2, and they cover %3 to %4")
                                        .arg(samples.factors[factor].name)
                                        .arg(point[factor], 4)
                                        .arg(support.least(factor), 4)
                                        .arg(support.most(factor), 4);
                beyond = beyond.isEmpty() ? one : Message::tr("%1; %2").arg(beyond).arg(one);
            }
        }
        if (!support.holds(vectorOf(point).transpose())) {
            warnings.push_back(
                {period == Period::Baseline ? "outside-baseline" : "outside-commissioning",
                 Message::tr("%1 outside the %2 readings: %3.")
                     .arg(subject)
                     .arg(nameOf(period))
                     .arg(beyond.isEmpty() ? Message::tr("each value occurs, but not this combination")
                                           : beyond)});
        }
    }
    return warnings;
}

} // namespace wb::savings
