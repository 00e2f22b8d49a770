#include "core/compare/contenders.h"
#include "core/report/compare/rounds.h"

#include <algorithm>

namespace wb {
namespace {

/// How many times further below persistence the paper's protocol puts a model, before that counts as a gap.
constexpr double kLeastFlattery = 1.05;

Message protocolName(const Scoreboard& board) {
    return caveated(board.test.protocol == Protocol::Paper ? Message::tr("Paper's protocol")
                                                           : Message::tr("Causal protocol"),
                    board);
}

const Entry* onlyEntry(const Scoreboard& board) {
    return board.entries.empty() ? nullptr : board.scored(board.entries.front().candidate.key);
}

Cell mapesCell(const Series& mapes) {
    QStringList texts;
    for (const double mape : mapes) {
        texts << decimalText(mape, 2);
    }
    return {.text = Message::verbatim(texts.isEmpty() ? numberText(kMissing) : texts.join(" / ")),
            .numeric = true};
}

Message causeOfGap(const Figures& causal, const Figures& paper, const Candidate& candidate) {
    const bool flattered = 100 - causal.skill > kLeastFlattery * (100 - paper.skill);
    if (!flattered) {
        return Message::tr("Beside persistence it gains little or nothing from the paper's protocol, so "
                           "look-ahead hardly flatters it on this data; the two are tested on different "
                           "readings, and the causal figure is the one to expect.");
    }
    return std::ranges::count(candidate.settings, Setting{"vmd", "yes"}) > 0
               ? Message::tr(
                     "The paper decomposes the whole series before it shuffles it, so the modes already "
                     "hold the readings to be forecast and every test reading lies among training "
                     "ones; a real forecast has neither help, so expect the causal figure.")
               : Message::tr("The paper cleans the whole series and shuffles it, so every test reading lies "
                             "among training ones of the same week and season; a real forecast has no such "
                             "help, so expect the causal figure.");
}

} // namespace

Sheet protocolSheet(const Comparison& both) {
    if (both.rounds.empty()) {
        return {};
    }
    QStringList loads;
    std::ranges::transform(both.rounds.front().test.loads, std::back_inserter(loads), &TestedLoad::name);
    Sheet sheet{{Message::tr("MAPE (%) of %1").arg(loads.join(" / "))}};
    for (const Scoreboard& board : both.rounds) {
        sheet.headers.insert(sheet.headers.end(), {protocolName(board), Message::tr("Mean")});
    }
    sheet.headers.push_back(Message::tr("Published for ASU 2020 (uses future data)"));
    for (const Entry& listed : both.rounds.front().entries) {
        std::vector<Cell>& row = sheet.rows.emplace_back(1, Cell::of(listed.candidate.label));
        for (const Scoreboard& board : both.rounds) {
            const Entry* entry = board.scored(listed.candidate.key);
            Series mapes;
            for (Index load = 0; entry != nullptr && load < loads.size(); ++load) {
                mapes.push_back(figuresOf(board.test, *entry, load).mape);
            }
            row.insert(row.end(),
                       {mapesCell(mapes),
                        mapesCell({entry != nullptr ? figuresOf(board.test, *entry, {}).mape : kMissing})});
        }
        row.push_back(mapesCell(publishedMapes(listed.candidate.key)));
    }
    return sheet;
}

Sheet lookAheadSheet(const Comparison& check, LoadChoice load) {
    Sheet sheet{{Message(), Message::tr("Tested on"), Message::tr("MAPE"), Message::tr("WAPE"),
                 Message::tr("Persistence\nMAPE"), Message::tr("Skill over\npersistence")}};
    for (const Scoreboard& board : check.rounds) {
        if (const Entry* entry = onlyEntry(board)) {
            const TestReadings& test = board.test;
            const Figures figures = figuresOf(test, *entry, load);
            const Message part = test.shuffled
                                     ? Message::tr("A random tenth")
                                     : Message::tr("From %1").arg(Clock(test.zone).display(test.from));
            sheet.headers.front() =
                Message::tr("%1: %2").arg(entry->candidate.label).arg(loadLabel(test, load));
            sheet.rows.push_back({Cell::of(protocolName(board)), Cell::of(part),
                                  Cell::percent(figures.mape, 2), Cell::percent(figures.wape, 2),
                                  Cell::percent(persistenceFigures(test, load).mape, 2),
                                  Cell::percent(figures.skill)});
            sheet.rows.back()[2].strong = true;
        }
    }
    return sheet;
}

BarChart lookAheadBars(const Comparison& check) {
    BarChart chart{.valueLabel = Message::tr("MAPE (%)")};
    for (const Scoreboard& board : check.rounds) {
        if (const Entry* entry = onlyEntry(board)) {
            const bool future = board.test.protocol == Protocol::Paper;
            BarChart::Set set{protocolName(board), {}, Tone::palette(future ? 1 : 0)};
            chart.title =
                chart.sets.empty() ? caveated(entry->candidate.label, board) : entry->candidate.label;
            chart.categories.clear();
            for (Index load = 0; load < std::ssize(board.test.loads); ++load) {
                chart.categories.push_back(Message::verbatim(board.test.loads[load].name));
                set.values.push_back(figuresOf(board.test, *entry, load).mape);
            }
            chart.sets.push_back(std::move(set));
        }
    }
    return chart;
}

Message lookAheadVerdict(const Comparison& check) {
    if (check.rounds.size() != 2 || std::ranges::count(check.rounds, nullptr, onlyEntry) > 0) {
        return {};
    }
    const Scoreboard& causalRound = check.rounds[0];
    const Scoreboard& paperRound = check.rounds[1];
    const Candidate& candidate = onlyEntry(causalRound)->candidate;
    const Figures causal = figuresOf(causalRound.test, *onlyEntry(causalRound), {});
    const Figures paper = figuresOf(paperRound.test, *onlyEntry(paperRound), {});
    return Message::tr(
               "%1 has a mean MAPE of %2 under the paper's protocol, and %3 when judged causally, where "
               "persistence has %4. %5")
        .arg(candidate.label)
        .arg(caveated(percentText(paper.mape), paperRound))
        .arg(caveated(percentText(causal.mape), causalRound))
        .arg(percentText(persistenceFigures(causalRound.test, {}).mape))
        .arg(causeOfGap(causal, paper, candidate));
}

} // namespace wb
