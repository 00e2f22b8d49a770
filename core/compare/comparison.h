#pragma once

#include "core/compare/scoring.h"
#include "core/compare/settings.h"

// The leaderboard, the backtest, the grid search and the look-ahead check are each a plan: rounds, in which
// candidates are trained and scored on the same readings.

namespace wb {

struct Candidate {
    QString key; ///< Unique in its round.
    Message label;
    Settings settings; ///< What it changes in the round's options.

    void fields(auto& field) {
        field("key", key);
        field("label", label);
        field("settings", settings);
    }
};

struct Round {
    Index rows = 0; ///< The table is cut after so many.
    ForecastOptions options;
    std::vector<Candidate> candidates;
    bool keepsExcerpts = false;
};
using Plan = std::vector<Round>;

/// A candidate's outcome.
struct Entry {
    Candidate candidate;
    QByteArray signature;           ///< Of the rows and of every option.
    std::optional<Message> failure; ///< If given, there are no marks.
    std::vector<LoadMarks> loads;
    bool observedWeather = false;
    double trainingSeconds = 0;
    double seconds = 0;         ///< With the test.
    double expectedSeconds = 0; ///< What `roughSeconds` makes of the epochs that it ran.
    Warnings warnings;

    void fields(auto& field) {
        field("candidate", candidate);
        field("signature", signature);
        field("failure", failure);
        field("loads", loads);
        field("observedWeather", observedWeather);
        field("trainingSeconds", trainingSeconds);
        field("seconds", seconds);
        field("expectedSeconds", expectedSeconds);
        field("warnings", warnings);
    }
    /// Throws an Error for settings that could not be sent to the Train page.
    bool isSound() const;
};

struct Scoreboard {
    TestReadings test;
    std::vector<Entry> entries; ///< In the order of the round's candidates, less those not reached.

    /// Null if the candidate failed or was not reached.
    const Entry* scored(const QString& key) const;

    void fields(auto& field) {
        field("test", test);
        field("entries", entries);
    }
    bool isSound() const;
};

struct Comparison {
    std::vector<Scoreboard> rounds; ///< Those that were begun.
    Index unfinished = 0;           ///< The trainings that have not run.
    /// Earlier entries that this plan has no use for, so that unticking a model does not lose its training.
    std::vector<Entry> shelved;
    Warnings warnings;

    /// Shelves the latest entries of `earlier` that this one lacks.
    void shelve(const Comparison& earlier);

    void fields(auto& field) {
        field("rounds", rounds);
        field("unfinished", unfinished);
        field("shelved", shelved);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// What earlier comparisons have found, so that nothing is trained twice. They outlive this.
struct Precedents {
    QByteArray tableHash;
    std::vector<const Entry*> entries;

    void add(const Comparison& comparison);
    QByteArray signatureOf(const Round& round, const Candidate& candidate) const;
    /// Null unless the candidate has been scored on the same rows with the same options.
    const Entry* find(const Round& round, const Candidate& candidate) const;
};

/// Published when a round begins, and when each training does and ends.
struct ComparisonUpdate {
    Comparison soFar;
    Message underWay;              ///< The label of the candidate in training; empty if none is.
    std::optional<Entry> finished; ///< In the last round of `soFar`.
    double secondsLeft = 0;
};

/// Runs each round's candidates, the quickest first. One that fails is entered with its cause. `finishEarly`
/// abandons the candidate in training, and returns the entries so far. The progress is the share of the
/// expected time that has passed.
Comparison runPlan(const Table& table, const Plan& plan, const Precedents& precedents = {},
                   const Control& control = {});

} // namespace wb
