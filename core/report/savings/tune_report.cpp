#include "core/report/savings/tune_report.h"

#include "core/report/savings/estimate_report.h"

namespace wb::savings {
namespace {

Message mappedLabel(const WhatIf& tried) {
    return labelInUnit(choiceOf(tried.surface.mapped).label, tried.unit);
}

Axis factorAxis(const WhatIf& tried, Index factor) {
    return {Message::verbatim(tried.factors[factor].name)};
}

Panel curvePanel(const WhatIf& tried) {
    const Surface& surface = tried.surface;
    Series x;
    Series supported = surface.values;
    for (Index cell = 0; cell < Surface::kCells; ++cell) {
        x.push_back(std::lerp(tried.spans[0].least, tried.spans[0].most,
                              static_cast<double>(cell) / (Surface::kCells - 1)));
        supported[cell] = surface.unsupported[cell] ? kMissing : supported[cell];
    }
    return {.x = factorAxis(tried, 0),
            .y = {mappedLabel(tried)},
            .traces = {{Message::tr("Beyond the readings"), x, surface.values, Tone::faint()},
                       {Message::tr("Among the readings"), x, supported, toneOf(Period::Commissioning)}},
            .shades = {{{tried.point[0], tried.point[0]}, Tone::alert()}}};
}

HeatMap heatMapOf(const WhatIf& tried) {
    const Surface& surface = tried.surface;
    // The colours are spent on the cells that can be trusted, if there are any.
    const bool anySupported = std::ranges::count(surface.unsupported, false) > 1;
    Interval scale{kMissing, kMissing};
    for (std::size_t cell = 0; cell < surface.values.size(); ++cell) {
        if (!anySupported || !surface.unsupported[cell]) {
            scale = {std::fmin(scale.low, surface.values[cell]), std::fmax(scale.high, surface.values[cell])};
        }
    }
    const auto edges = [&tried](Index factor) {
        return Interval{tried.spans[factor].least, tried.spans[factor].most};
    };
    return {.columns = Surface::kCells,
            .rows = Surface::kCells,
            .values = surface.values,
            .x = edges(surface.across),
            .y = edges(surface.up),
            .scale = scale,
            .scaleLabel = mappedLabel(tried),
            .greyed = surface.unsupported};
}

Message nameOfCandidate(const Candidate& candidate) {
    const std::array names{Message::tr("Best"), Message::tr("Next trial run"), Message::tr("Current"),
                           Message::tr("As in row %1").arg(candidate.row + 1)};
    const Message& name = names.at(static_cast<std::size_t>(candidate.kind));
    return candidate.allowed ? name : Message::tr("%1 (out of limits)").arg(name);
}

/// With the unit on a line of its own.
Message stackedHeader(const QString& name) {
    return Message::verbatim(QString(name).replace(" (", "\n("));
}

Message joined(QStringList sentences, const Warnings& more) {
    std::ranges::transform(more, std::back_inserter(sentences),
                           [](const Warning& warning) { return warning.message.text(); });
    return Message::verbatim(sentences.join(u' '));
}

} // namespace

Message triedSentence(const WhatIf& tried) {
    QStringList sentences{
        Message::tr("The new plant uses %1.")
            .arg((numberText(tried.comparison.energy.commissioning.value) + u' ' + tried.unit).trimmed())
            .text()};
    if (!tried.outcomes.empty()) {
        sentences << pointSentence(tried.outcomeNames, tried.outcomes).text() + u'.';
    }
    return joined(sentences, {tried.cautions.end() - (tried.cautions.empty() ? 0 : 1), tried.cautions.end()});
}

Chart surfaceChart(const WhatIf& tried, const Search* search) {
    const Index across = tried.surface.across;
    const Index up = tried.surface.up;
    if (up < 0) {
        return {{curvePanel(tried)}};
    }
    Panel panel{.title = Message::tr("Grey: beyond the readings"),
                .x = factorAxis(tried, across),
                .y = factorAxis(tried, up),
                .heatMap = heatMapOf(tried)};
    const auto readings = [&](Period period, Tone tone, Trace::Style style) {
        panel.traces.push_back({titleOf(period), tried.factors[across].values[period],
                                tried.factors[up].values[period], tone, style});
    };
    const auto mark = [&](const Message& name, const Series& point, Tone tone, Trace::Style style) {
        panel.traces.push_back({name, {point[across]}, {point[up]}, tone, style});
    };
    readings(Period::Baseline, toneOf(Period::Baseline), Trace::Style::Dots);
    readings(Period::Commissioning, Tone::ink(), Trace::Style::Rings);
    if (search != nullptr && search->factors == namesOf(tried.factors) && !search->candidates.empty()) {
        mark(Message::tr("Best"), search->candidates.front().point, Tone::ink(), Trace::Style::Triangles);
    }
    mark(Message::tr("Sliders"), tried.point, Tone::alert(), Trace::Style::Triangles);
    return {{panel}};
}

Sheet candidateSheet(const Search& search) {
    Sheet sheet{{Message::tr("Settings")}};
    for (const Index setting : search.settings) {
        sheet.headers.push_back(stackedHeader(search.factors[setting]));
    }
    sheet.headers.push_back(stackedHeader(labelInUnit(Message::tr("New plant"), search.unit).text()));
    if (search.objective != Objective::Energy) {
        sheet.headers.push_back(
            stackedHeader(labelInUnit(choiceOf(search.objective).label,
                                      search.objective == Objective::Cost ? search.currency : "kg")
                              .text()));
    }
    const std::size_t ranked = sheet.headers.size() - 1;
    sheet.headers.push_back(stackedHeader(labelInUnit(Message::tr("Saving"), search.unit).text()));
    std::ranges::transform(search.outcomeNames, std::back_inserter(sheet.headers), stackedHeader);
    for (const Candidate& candidate : search.candidates) {
        std::vector<Cell>& row = sheet.rows.emplace_back(1, Cell::of(nameOfCandidate(candidate)));
        for (const Index setting : search.settings) {
            row.push_back(Cell::number(candidate.point[setting]));
        }
        row.push_back(Cell::number(candidate.energy.value));
        if (search.objective != Objective::Energy) {
            row.push_back(Cell::number(candidate.objective));
        }
        row.push_back(Cell::number(candidate.saving, 3));
        std::ranges::transform(candidate.outcomes, std::back_inserter(row),
                               [](double value) { return Cell::number(value, 3); });
        for (std::size_t cell = 0; cell <= ranked && candidate.kind == Candidate::Kind::Best; ++cell) {
            row[cell].strong = true;
        }
    }
    return sheet;
}

Message findingsSentence(const Search& search) {
    if (!search.lacks.isEmpty()) {
        return search.lacks;
    }
    return joined(
        {Message::tr("Ranked by what the new plant uses, since the saving grows when both plants waste more.")
             .text()},
        search.findings);
}

} // namespace wb::savings
