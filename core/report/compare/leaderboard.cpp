#include "core/report/compare/leaderboard.h"

#include "core/compare/contenders.h"
#include "core/io/csv_writer.h"
#include "core/stats/summary.h"

#include <algorithm>

namespace wb {
namespace {

Cell sortedAs(double value, Message text) {
    return {.text = std::move(text), .numeric = true, .value = value};
}

/// In the load's unit, or in percent of the loads' means.
Cell errorCell(double error, LoadChoice load) {
    return load ? Cell::number(error) : Cell::percent(error, 2);
}

Cell gapCell(const Standing& standing, LoadChoice load) {
    const auto text = [load](double size) { return load ? numberText(size, 3) : decimalText(size, 2); };
    if (isMissing(standing.gap)) {
        return Cell::number(kMissing);
    }
    Cell cell = Cell::number(standing.gap,
                             Message::verbatim(isMissing(standing.margin)
                                                   ? text(standing.gap)
                                                   : text(standing.gap) + " ± " + text(standing.margin)));
    cell.exact.push_back({standing.margin, Message::verbatim("±")});
    return cell;
}

Cell noiseCell(const Standing& standing) {
    if (isMissing(standing.margin)) {
        return sortedAs(kMissing, Message::tr("Too short"));
    }
    return standing.isClearlyBehind() ? sortedAs(2, Message::tr("Yes")) : sortedAs(1, Message::tr("No"));
}

std::vector<Cell> standingRow(const Standing& standing, Index place, LoadChoice load) {
    const Entry& entry = *standing.entry;
    const Figures& figures = standing.figures;
    std::vector<Cell> row{Cell::count(place), Cell::of(entry.candidate.label), Cell::percent(figures.mape, 2),
                          Cell::percent(figures.wape, 2), errorCell(figures.rmse, load)};
    if (load) {
        row.push_back(errorCell(figures.mae, load));
    }
    row.insert(row.end(), {Cell::percent(figures.skill),
                           Cell::number(entry.trainingSeconds, secondsText(entry.trainingSeconds),
                                        Message::verbatim("s")),
                           place == 1 ? sortedAs(0, {}) : gapCell(standing, load),
                           place == 1 ? sortedAs(0, Message::tr("Leader")) : noiseCell(standing)});
    for (Cell& cell : row) {
        cell.strong = place == 1;
    }
    return row;
}

std::vector<Message> leaderboardHeaders(const Scoreboard& board, LoadChoice load, const Message& subject) {
    std::vector headers{Message::verbatim("#"), caveated(subject, board), Message::tr("MAPE")};
    if (load) {
        const QString& unit = board.test.loads.at(*load).unit;
        const auto inUnit = [&unit](const Message& name) {
            return unit.isEmpty() ? name : Message::tr("%1\n(%2)").arg(name).arg(unit);
        };
        headers.insert(headers.end(),
                       {Message::tr("WAPE"), inUnit(Message::tr("RMSE")), inUnit(Message::tr("MAE"))});
    } else {
        headers.insert(headers.end(), {Message::tr("WAPE\n(MAE ÷ mean)"), Message::tr("RMSE\n÷ mean")});
    }
    headers.insert(headers.end(), {Message::tr("Skill over\npersistence"), Message::tr("Training\ntime"),
                                   load ? Message::tr("MAE gap\n± noise") : Message::tr("WAPE gap\n± noise"),
                                   Message::tr("More than\nnoise?")});
    return headers;
}

Message rivalsOf(const std::vector<Standing>& standings) {
    const auto rivals = std::span(standings).subspan(1);
    if (isMissing(rivals.front().margin)) {
        return Message::tr("The test is too short to tell its lead from noise.");
    }
    const auto close = std::ranges::find_if_not(rivals, &Standing::isClearlyBehind);
    return close == rivals.end()
               ? Message::tr("Its lead is more than noise.")
               : Message::tr("Its lead over %1 is within noise.").arg(close->entry->candidate.label);
}

} // namespace

Message leaderOf(const Scoreboard& board, LoadChoice load) {
    const std::vector<Standing> standings = rank(board, load);
    if (standings.empty() || isMissing(standings.front().figures.mae)) {
        return Message::tr("There is no score to rank by.");
    }
    const Standing& leader = standings.front();
    const Message figures = caveated(Message::tr("MAPE %1 and WAPE %2")
                                         .arg(percentText(leader.figures.mape))
                                         .arg(percentText(leader.figures.wape)),
                                     board);
    const Message& name = leader.entry->candidate.label;
    return standings.size() == 1
               ? Message::tr("%1 has %2.").arg(name).arg(figures)
               : Message::tr("%1 leads, with %2. %3").arg(name).arg(figures).arg(rivalsOf(standings));
}

Sheet leaderboardSheet(const Scoreboard& board, LoadChoice load, const Message& subject) {
    const auto publishedMean = [](const Entry& entry) { return mean(publishedMapes(entry.candidate.key)); };
    // The published figures are of other data, and comparable only under the protocol that gave them.
    const bool withPublished =
        board.test.shuffled && !load && !std::ranges::all_of(board.entries, isMissing, publishedMean);
    Sheet sheet{leaderboardHeaders(board, load, subject)};
    for (const Standing& standing : rank(board, load)) {
        sheet.rows.push_back(standingRow(standing, std::ssize(sheet.rows) + 1, load));
        if (withPublished) {
            sheet.rows.back().push_back(Cell::percent(publishedMean(*standing.entry), 2));
        }
    }
    for (const Entry& entry : board.entries) {
        if (entry.failure) {
            std::vector<Cell>& row = sheet.rows.emplace_back(sheet.headers.size(), Cell::number(kMissing));
            row[1] = Cell::of(entry.candidate.label);
            row.back() = sortedAs(kMissing, Message::tr("Failed"));
            row[1].tone = Tone::alert();
        }
    }
    if (withPublished) {
        sheet.headers.push_back(Message::tr("Paper's\nMAPE"));
    }
    return sheet;
}

Message gridNoteOf(const Scoreboard& board, LoadChoice load) {
    return Message::tr("Scored causally on the validation part. %1").arg(scoredReadingsOf(board.test, load));
}

Sheet peakSheet(const Scoreboard& board, LoadChoice load) {
    Sheet sheet{{caveated(Message::tr("Model"), board), Message::tr("Error in size"),
                 Message::tr("Bias in size"), Message::tr("Error in time (min)"),
                 Message::tr("Within an hour"), Message::tr("Days")}};
    for (const Standing& standing : rank(board, load)) {
        if (const PeakScore peaks = peaksOf(*standing.entry, load); peaks.days > 0) {
            sheet.rows.push_back({Cell::of(standing.entry->candidate.label),
                                  Cell::percent(peaks.sizeError, 2), Cell::percent(peaks.sizeBias, 2),
                                  Cell::number(std::round(peaks.minutesOff)),
                                  Cell::percent(peaks.withinAnHour, 0), Cell::count(peaks.days)});
        }
    }
    return sheet;
}

Message peakNoteOf(const Scoreboard& board, LoadChoice load) {
    const TestReadings& test = board.test;
    if (peakSheet(board, load).rows.empty()) {
        return Message::tr(
            "No peak can be scored: the test has no whole day of readings that rise and fall.");
    }
    return test.horizon * test.step >= kDay
               ? Message::tr(
                     "Each day's highest reading, against the peak of the forecast made before it began.")
               : Message::tr("Each day's highest reading, against the highest of its forecasts made %1 "
                             "ahead. A short lead favours persistence, which repeats the peak late; to plan "
                             "by it, forecast a day ahead.")
                     .arg(durationText(test.horizon * test.step));
}

QByteArray scoresCsv(const Comparison& comparison) {
    CsvWriter csv({"model", "load", "unit", "test_from", "test_until", "uses_future_data", "observed_weather",
                   "forecasts", "zeros", "mape", "wape", "rmse", "mae", "skill", "gap", "noise", "peak_error",
                   "peak_minutes_off", "training_seconds"});
    for (const Scoreboard& board : comparison.rounds) {
        const TestReadings& test = board.test;
        const Clock clock(test.zone);
        for (Index load = 0; load < std::ssize(test.loads); ++load) {
            for (const auto& [entry, figures, gap, margin] : rank(board, load)) {
                const LoadMarks& marks = entry->loads.at(load);
                csv.text(entry->candidate.key).text(test.loads[load].name).text(test.loads[load].unit);
                csv.time(clock, test.from).time(clock, test.until);
                csv.text(test.protocol == Protocol::Paper ? "yes" : "no");
                csv.text(entry->observedWeather ? "yes" : "no");
                for (const double figure :
                     {static_cast<double>(marks.errors.count), static_cast<double>(marks.errors.zeros),
                      figures.mape, figures.wape, figures.rmse, figures.mae, figures.skill, gap, margin,
                      marks.peaks.sizeError, marks.peaks.minutesOff, entry->trainingSeconds}) {
                    csv.number(figure);
                }
                csv.endRow();
            }
        }
    }
    return csv.bytes();
}

} // namespace wb
