#include "core/compare/comparison.h"

#include "core/base/container.h"
#include "core/compare/estimate.h"
#include "core/forecast/evaluate.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

namespace wb {
namespace {

constexpr std::size_t kMostShelved = 50;

using Instant = std::chrono::steady_clock::time_point;

double secondsSince(Instant start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Returns how many epochs ran.
Index trainAndMark(Entry& entry, const Table& table, const ForecastOptions& options, const Examiner& examiner,
                   const Control& control) {
    const Instant start = std::chrono::steady_clock::now();
    Index epochs = 0;
    try {
        const Trained trained = fit(table, options, control.part(0, 0.98));
        epochs = std::ssize(trained.summary.epochs);
        entry.trainingSeconds = secondsSince(start);
        const Evaluation evaluation = evaluate(trained.fitted, table, control.part(0.98, 1));
        entry.loads = examiner.mark(evaluation.test, control);
        entry.observedWeather = evaluation.observedWeather;
        std::ranges::remove_copy(trained.warnings, std::back_inserter(entry.warnings),
                                 futureDataWarning().code, &Warning::code);
    } catch (const Cancelled&) {
        throw;
    } catch (...) {
        entry.failure = currentExceptionMessage();
    }
    entry.seconds = secondsSince(start);
    return epochs;
}

Warnings warningsOf(const Comparison& comparison) {
    Warnings warnings;
    if (comparison.unfinished > 0) {
        warnings.push_back(
            {"stopped", Message::tr("Stopped with %1 still to train. Run it again to go on from "
                                    "there.")
                            .arg(comparison.unfinished)});
    }
    for (const Scoreboard& board : comparison.rounds) {
        for (const Entry& entry : board.entries) {
            const Message& label = entry.candidate.label;
            if (entry.failure) {
                warnings.push_back(
                    {"model-failed", Message::tr("%1 failed: %2").arg(label).arg(*entry.failure)});
            }
            for (const Warning& warning : entry.warnings) {
                warnings.push_back({warning.code, Message::tr("%1: %2").arg(label).arg(warning.message)});
            }
        }
    }
    return warnings;
}

class PlanRun {
public:
    PlanRun(const Table& table, const Plan& plan, const Precedents& precedents, const Control& control)
        : table_(table), precedents_(precedents), control_(control), work_(workOf(table, plan, precedents)) {
        comparison_.unfinished = work_.trainings;
    }

    /// Throws Cancelled once `abandon` is set.
    void runRound(const Round& round, const std::stop_token& abandon) {
        const Table rows = table_.slice({0, round.rows});
        const Examiner examiner(rows, round.options, round.keepsExcerpts, {.cancel = abandon});
        comparison_.rounds.push_back({examiner.readings()});
        std::vector<Entry> queue;
        for (const Candidate& candidate : round.candidates) {
            if (const Entry* known = precedents_.find(round, candidate)) {
                Entry entry = *known;
                entry.candidate = candidate;
                enter(round, std::move(entry));
                // It may have come from a file, and whether it fits this test shows only now.
                requireStored(comparison_.rounds.back().isSound());
            } else {
                queue.push_back({.candidate = candidate,
                                 .signature = precedents_.signatureOf(round, candidate),
                                 .expectedSeconds = roughSeconds(table_, round, candidate)});
            }
        }
        std::ranges::sort(queue, {}, [](const Entry& entry) {
            return std::tie(entry.expectedSeconds, entry.candidate.key);
        });
        for (Entry& entry : queue) {
            control_.publish(ComparisonUpdate{comparison_, entry.candidate.label, {}, work_.secondsLeft()});
            const Control training{.cancel = abandon, .onProgress = progressOf(entry)};
            training.throwIfCancelled();
            const Index epochs = trainAndMark(
                entry, rows, withSettings(round.options, entry.candidate.settings), examiner, training);
            // Else a network that stopped early would make the machine look fast.
            const double planned =
                std::exchange(entry.expectedSeconds, roughSeconds(table_, round, entry.candidate, epochs));
            work_.finish(entry, planned);
            --comparison_.unfinished;
            enter(round, entry);
            control_.publish(ComparisonUpdate{comparison_, {}, entry, work_.secondsLeft()});
        }
    }

    Comparison result() && {
        comparison_.warnings = warningsOf(comparison_);
        return std::move(comparison_);
    }

private:
    void enter(const Round& round, Entry entry) {
        std::vector<Entry>& entries = comparison_.rounds.back().entries;
        entries.push_back(std::move(entry));
        std::ranges::sort(entries, {}, [&round](const Entry& each) {
            return std::ranges::find(round.candidates, each.candidate.key, &Candidate::key);
        });
    }

    std::function<void(double)> progressOf(const Entry& entry) const {
        if (!control_.onProgress) {
            return {};
        }
        return [this, expected = entry.expectedSeconds,
                begun = std::chrono::steady_clock::now()](double share) {
            const double passed = secondsSince(start_);
            control_.onProgress(passed / (passed + work_.secondsLeft(expected * share, secondsSince(begun))));
        };
    }

    const Table& table_;
    const Precedents& precedents_;
    const Control& control_;
    Work work_;
    Instant start_ = std::chrono::steady_clock::now();
    Comparison comparison_;
};

} // namespace

bool Entry::isSound() const {
    withSettings({}, candidate.settings);
    return std::ranges::all_of(std::array{trainingSeconds, seconds, expectedSeconds},
                               [](double time) { return time >= 0 && std::isfinite(time); });
}

bool Scoreboard::isSound() const {
    const auto first = std::ranges::find_if(entries, [](const Entry& entry) { return !entry.failure; });
    const auto fitsTest = [&](const LoadMarks& marks) {
        return test.isCoveredBy(marks.forecasts) && marks.losses.size() == first->loads.front().losses.size();
    };
    return test.isSound() && std::ranges::all_of(entries, [&](const Entry& entry) {
               return entry.failure ||
                      (entry.loads.size() == test.loads.size() && std::ranges::all_of(entry.loads, fitsTest));
           });
}

bool Comparison::isSound() const {
    return unfinished >= 0 && std::ranges::all_of(rounds, [this](const Scoreboard& board) {
               return board.test.loads.size() == rounds.front().test.loads.size();
           });
}

const Entry* Scoreboard::scored(const QString& key) const {
    const auto found =
        std::ranges::find(entries, key, [](const Entry& entry) { return entry.candidate.key; });
    return found == entries.end() || found->failure ? nullptr : &*found;
}

void Comparison::shelve(const Comparison& earlier) {
    Precedents held;
    held.add(*this);
    Precedents offered;
    offered.add(earlier);
    std::vector<Entry> kept;
    for (const Entry* entry : offered.entries) {
        if (kept.size() < kMostShelved &&
            std::ranges::count(held.entries, entry->signature, &Entry::signature) == 0) {
            kept.push_back(*entry);
        }
    }
    shelved = std::move(kept);
}

void Precedents::add(const Comparison& comparison) {
    const auto addScored = [this](const std::vector<Entry>& some) {
        for (const Entry& entry : some) {
            if (!entry.failure) {
                entries.push_back(&entry);
            }
        }
    };
    std::ranges::for_each(comparison.rounds, addScored, &Scoreboard::entries);
    addScored(comparison.shelved);
}

QByteArray Precedents::signatureOf(const Round& round, const Candidate& candidate) const {
    ForecastOptions options = withSettings(round.options, candidate.settings);
    // The round's own cleaning decides which readings are scored, whatever the candidate makes of it.
    const QCborArray parts{tableHash, static_cast<qint64>(round.rows), round.keepsExcerpts,
                           encode(round.options.cleaning), valuesOf(declareAll(options))};
    return stableHash(parts.toCborValue().toCbor());
}

const Entry* Precedents::find(const Round& round, const Candidate& candidate) const {
    if (entries.empty()) {
        return nullptr;
    }
    const auto found = std::ranges::find(entries, signatureOf(round, candidate), &Entry::signature);
    return found == entries.end() ? nullptr : *found;
}

Comparison runPlan(const Table& table, const Plan& plan, const Precedents& precedents,
                   const Control& control) {
    // A model that was stopped halfway would be ranked unfairly, so both ways of stopping abandon it.
    std::stop_source abandon;
    const auto stop = [&abandon] { abandon.request_stop(); };
    const std::stop_callback onCancel(control.cancel, stop);
    const std::stop_callback onFinishEarly(control.finishEarly, stop);
    PlanRun run(table, plan, precedents, control);
    try {
        for (const Round& round : plan) {
            run.runRound(round, abandon.get_token());
        }
    } catch (const Cancelled&) {
        control.throwIfCancelled();
    }
    return std::move(run).result();
}

} // namespace wb
