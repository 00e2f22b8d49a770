#include "core/report/forecast_report.h"

#include "core/forecast/models.h"
#include "core/report/unit_axis.h"
#include "core/stats/summary.h"

#include <ranges>

namespace wb {
namespace {

/// One lead's values from each origin.
Series atLead(const Series& values, int horizon, int lead) {
    Series picked;
    for (Index at = std::min(lead, horizon) - 1; at < std::ssize(values); at += horizon) {
        picked.push_back(values[at]);
    }
    return picked;
}

Series targetTimes(const Forecast& forecast) {
    Series times(forecast.origins.size() * forecast.horizon);
    for (Index at = 0; at < std::ssize(times); ++at) {
        times[at] = static_cast<double>(forecast.timeAt(at));
    }
    return times;
}

Message labelled(const Message& text, const Evaluation& evaluation) {
    if (evaluation.protocol == Protocol::Paper) {
        return Message::tr("%1 (uses future data)").arg(text);
    }
    return text;
}

Panel loadPanel(const Evaluation& evaluation, const LoadForecast& load) {
    return {.title = labelled(Message::verbatim(load.name), evaluation),
            .x = timeAxis(evaluation.test.zone),
            .y = unitAxis(load.unit)};
}

double meanFigure(const std::vector<Errors>& loads, double Errors::* figure) {
    return mean(loads | std::views::transform(figure) | std::ranges::to<Series>());
}

Message intervalName(const Evaluation& evaluation) {
    return Message::tr("%1% interval").arg(evaluation.intervalLevel);
}

} // namespace

Message verdictOf(const Evaluation& evaluation) {
    if (isMissing(evaluation.meanMape())) {
        return Message::tr("No MAPE can be given");
    }
    return labelled((evaluation.observedWeather
                         ? Message::tr("Mean MAPE %1% with observed weather, against %2% for persistence")
                         : Message::tr("Mean MAPE %1%, against %2% for persistence"))
                        .arg(decimalText(evaluation.meanMape(), 2))
                        .arg(decimalText(evaluation.meanPersistenceMape(), 2)),
                    evaluation);
}

Message simplerModelsOf(const Evaluation& evaluation) {
    if (isMissing(evaluation.meanMape()) || evaluation.simpler.empty() ||
        forecastModel(evaluation.model).rule != nullptr) {
        return {};
    }
    const auto errorsBy = [&](Errors LoadScore::* whose) {
        return evaluation.scores | std::views::transform(whose) | std::ranges::to<std::vector>();
    };
    const std::vector<Errors> own = errorsBy(&LoadScore::model);
    // Readings near zero can make any MAPE, so WAPE has to agree.
    const auto ratioOf = [&](const std::vector<Errors>& errors) {
        return std::max(meanFigure(errors, &Errors::mape) / meanFigure(own, &Errors::mape),
                        meanFigure(errors, &Errors::wape) / meanFigure(own, &Errors::wape));
    };
    QString best = "persistence";
    double least = ratioOf(errorsBy(&LoadScore::persistence));
    Message scores;
    for (const auto& [model, errors] : evaluation.simpler) {
        const Message score = Message::tr("%1 %2")
                                  .arg(forecastModel(model).label)
                                  .arg(Cell::percent(meanFigure(errors, &Errors::mape), 2).text);
        scores = scores.isEmpty() ? score : Message::tr("%1, %2").arg(scores).arg(score);
        if (const double ratio = ratioOf(errors); ratio < least) {
            best = model;
            least = ratio;
        }
    }
    constexpr double nearly = 1.03;
    const Message sentence =
        least < 1         ? Message::tr("On the same readings: %1. %2 is simpler, and does better.")
        : least <= nearly ? Message::tr("On the same readings: %1. %2 is simpler, and does nearly as well.")
                          : Message::tr("On the same readings: %1.");
    return labelled(sentence.arg(scores).arg(forecastModel(best).label), evaluation);
}

Message testPeriodOf(const Evaluation& evaluation) {
    const Forecast& test = evaluation.test;
    if (test.origins.empty()) {
        return Message::tr("No reading is new to this model.");
    }
    const Clock clock(test.zone);
    return (evaluation.shuffled ? Message::tr("Tested on a random tenth of %1 to %2, %3.")
                                : Message::tr("Tested from %1 to %2, %3."))
        .arg(clock.display(test.timeAt(0)))
        .arg(clock.display(evaluation.testUntil))
        .arg((test.horizon > 1 ? Message::tr("up to %1 ahead") : Message::tr("%1 ahead"))
                 .arg(durationText(test.horizon * test.step)));
}

Message upcomingOf(const Evaluation& evaluation) {
    QStringList lines{Clock(evaluation.next.forecast.zone).display(evaluation.next.forecast.timeAt(0))};
    for (const LoadForecast& load : evaluation.next.forecast.loads) {
        lines << QStringLiteral("%1: %2 %3").arg(load.name, numberText(load.value.front()), load.unit);
    }
    return Message::verbatim(lines.join(u'\n'));
}

Sheet scoreSheet(const Evaluation& evaluation) {
    Sheet sheet{{labelled(Message::tr("Load"), evaluation), Message::tr("MAPE"), Message::tr("WAPE"),
                 Message::tr("RMSE"), Message::tr("MAE"), Message::tr("Persistence\nMAPE"),
                 Message::tr("Persistence\nRMSE"), Message::tr("Persistence\nMAE"),
                 Message::tr("Inside %1%\ninterval").arg(evaluation.intervalLevel),
                 Message::tr("Readings\nscored")}};
    for (Index position = 0; position < std::ssize(evaluation.scores); ++position) {
        const LoadForecast& load = evaluation.test.loads[position];
        const LoadScore& score = evaluation.scores[position];
        std::vector<Cell>& row =
            sheet.rows.emplace_back(1, Cell::load(labelOf(load.name, load.unit).text(), position));
        for (const Errors& errors : {score.model, score.persistence}) {
            row.insert(row.end(),
                       {Cell::percent(errors.mape, 2), Cell::number(errors.rmse), Cell::number(errors.mae)});
        }
        row.insert(row.begin() + 2, Cell::percent(score.model.wape, 2));
        row[1].strong = row[2].strong = row[3].strong = row[4].strong = true;
        row.insert(row.end(), {Cell::percent(100 * score.coverage), Cell::percent(100 * score.scored)});
    }
    return sheet;
}

Sheet nextSheet(const Evaluation& evaluation) {
    const Forecast& next = evaluation.next.forecast;
    const Clock clock(next.zone);
    Sheet sheet{{Message::tr("Time"), labelled(Message::tr("Load"), evaluation), Message::tr("Forecast"),
                 Message::tr("Lower (%1%)").arg(evaluation.intervalLevel),
                 Message::tr("Upper (%1%)").arg(evaluation.intervalLevel)}};
    for (Index lead = 0; lead < next.horizon; ++lead) {
        for (Index position = 0; position < std::ssize(next.loads); ++position) {
            const LoadForecast& load = next.loads[position];
            sheet.rows.push_back({Cell::time(clock, next.timeAt(lead)),
                                  Cell::load(labelOf(load.name, load.unit).text(), position),
                                  Cell::number(load.value[lead]), Cell::number(load.lower[lead]),
                                  Cell::number(load.upper[lead])});
            sheet.rows.back()[2].strong = true;
        }
    }
    return sheet;
}

Chart forecastChart(const Evaluation& evaluation, int lead) {
    const Forecast& test = evaluation.test;
    const auto pick = [&](const Series& values) { return atLead(values, test.horizon, lead); };
    const Series times = pick(targetTimes(test));
    Chart chart;
    for (const LoadForecast& load : test.loads) {
        const Tone tone = Tone::palette(std::ssize(chart.panels));
        chart.panels.emplace_back(loadPanel(evaluation, load)).traces = {
            {intervalName(evaluation), times, pick(load.lower), tone, Trace::Style::Band, pick(load.upper),
             false},
            {Message::tr("Actual"), times, pick(load.actual), Tone::ink()},
            {Message::tr("Forecast"), times, pick(load.value), tone}};
    }
    return chart;
}

Chart residualChart(const Evaluation& evaluation, int lead) {
    const Forecast& test = evaluation.test;
    const Series times = atLead(targetTimes(test), test.horizon, lead);
    Chart chart;
    for (const LoadForecast& load : test.loads) {
        const auto residualsOf = [&](const Series& predicted) {
            Series residuals(predicted.size());
            std::ranges::transform(load.actual, predicted, residuals.begin(), std::minus());
            return atLead(residuals, test.horizon, lead);
        };
        const Tone tone = Tone::palette(std::ssize(chart.panels));
        chart.panels.emplace_back(loadPanel(evaluation, load)).traces = {
            {Message::tr("Actual − persistence"), times, residualsOf(load.persistence), Tone::faint()},
            {Message::tr("Actual − forecast"), times, residualsOf(load.value), tone}};
    }
    return chart;
}

Chart nextChart(const Evaluation& evaluation) {
    const Forecast& next = evaluation.next.forecast;
    const auto origin = static_cast<double>(next.origins.front());
    Chart chart;
    for (const LoadForecast& load : next.loads) {
        const Tone tone = Tone::palette(std::ssize(chart.panels));
        const Series& readings = evaluation.next.lately.column(load.name).values;
        const auto from = [](double first, Series values) {
            values.insert(values.begin(), first);
            return values;
        };
        const Series times = from(origin, targetTimes(next));
        const double last = load.persistence.front();
        chart.panels.emplace_back(loadPanel(evaluation, load)).traces = {
            {intervalName(evaluation), times, from(last, load.lower), tone, Trace::Style::Band,
             from(last, load.upper)},
            {Message::tr("Readings"), positionsOf(evaluation.next.lately.time), readings, Tone::ink()},
            {Message::tr("Forecast"), times, from(last, load.value), tone, Trace::Style::LineAndDots}};
    }
    return chart;
}

} // namespace wb
