#include "core/report/compare/wording.h"

#include <algorithm>

namespace wb {

Message caveated(const Message& text, std::span<const Scoreboard> rounds) {
    const bool future = std::ranges::any_of(
        rounds, [](const Scoreboard& board) { return board.test.protocol == Protocol::Paper; });
    const bool weather = std::ranges::any_of(rounds, [](const Scoreboard& board) {
        return std::ranges::any_of(board.entries, &Entry::observedWeather);
    });
    if (future) {
        return (weather ? Message::tr("%1 (uses future data and observed weather)")
                        : Message::tr("%1 (uses future data)"))
            .arg(text);
    }
    return weather ? Message::tr("%1 (with observed weather)").arg(text) : text;
}

Message caveated(const Message& text, const Scoreboard& board) {
    return caveated(text, {&board, 1});
}

Message loadLabel(const TestReadings& test, LoadChoice load) {
    return load ? labelOf(test.loads.at(*load).name, test.loads.at(*load).unit) : Message::tr("All loads");
}

Message percentText(double percent) {
    return Cell::percent(percent, 2).text;
}

Message workText(Index trainings, double seconds) {
    if (trainings == 0) {
        return Message::tr("Nothing is left to train.");
    }
    return seconds < 10 ? Message::tr("%1 to train, in a few seconds.").arg(trainings)
                        : Message::tr("%1 to train, in about %2.").arg(trainings).arg(secondsText(seconds));
}

Message workText(const Work& work) {
    return workText(work.trainings, work.secondsLeft());
}

Message scoredReadingsOf(const TestReadings& test, LoadChoice load) {
    Index count = 0;
    Index zeros = 0;
    for (Index position = 0; position < std::ssize(test.loads); ++position) {
        if (load.value_or(position) == position) {
            count += test.loads[position].persistence.count;
            zeros += test.loads[position].persistence.zeros;
        }
    }
    const Clock clock(test.zone);
    const Message scored =
        (test.shuffled ? Message::tr("Each made the same %1 forecasts, %2, of a random tenth of %3 to %4.")
                       : Message::tr("Each made the same %1 forecasts, %2, of %3 to %4."))
            .arg(Cell::count(count).text)
            .arg((test.horizon > 1 ? Message::tr("up to %1 ahead") : Message::tr("%1 ahead"))
                     .arg(durationText(test.horizon * test.step)))
            .arg(clock.display(test.from))
            .arg(clock.display(test.until));
    return zeros == 0 ? scored
                      : Message::tr("%1 MAPE leaves out %2 whose reading is zero; WAPE does not.")
                            .arg(scored)
                            .arg(Cell::count(zeros).text);
}

Message outcomeOf(const Scoreboard& board, const Entry& entry) {
    if (entry.failure) {
        return Message::tr("%1 failed: %2").arg(entry.candidate.label).arg(*entry.failure);
    }
    QStringList mapes;
    for (const LoadMarks& marks : entry.loads) {
        mapes << percentText(marks.errors.mape).text();
    }
    const Figures figures = figuresOf(board.test, entry, {});
    return caveated(Message::tr("%1: MAPE %2 (%3), WAPE %4, trained in %5")
                        .arg(entry.candidate.label)
                        .arg(percentText(figures.mape))
                        .arg(mapes.join(" / "))
                        .arg(percentText(figures.wape))
                        .arg(secondsText(entry.trainingSeconds)),
                    board);
}

} // namespace wb
