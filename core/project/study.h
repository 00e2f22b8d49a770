#pragma once

#include "core/base/control.h"
#include "core/project/recipe.h"

#include <memory>

namespace wb {

/// A step's name, tied to the type of its result.
template <class Result>
struct StepId {
    const char* name;

    operator QString() const { return QLatin1String(name); }
};

struct StepResult {
    std::shared_ptr<const void> value;
    Warnings warnings;
    QByteArray fingerprint; ///< Of the options and inputs that it came from.
};

/// A recipe and its results, current or stale. Copies share their data, so a job takes one as its input.
struct Project {
    Recipe recipe;
    std::map<QString, StepResult> results;

    /// Null if the step has no result.
    template <class Result>
    std::shared_ptr<const Result> result(StepId<Result> step) const {
        const auto found = results.find(step);
        return found == results.end() ? nullptr : std::static_pointer_cast<const Result>(found->second.value);
    }
};

struct Step {
    enum class Runs { ByItself, OnRequest };

    QString id;
    Runs runs = Runs::ByItself;
    /// The option groups and attachments that it reads, and the earlier steps whose results it takes.
    std::function<QStringList(const Recipe&)> inputs;
    std::function<StepResult(const Project&, const Control&)> run;
    std::function<QCborValue(const StepResult&)> save;
    std::function<StepResult(const QCborValue&)> load;
    /// If set, whether the step's result says only that it still lacks its data.
    std::function<bool(const Project&)> lacksData;
};

/// The steps of one study, each after those that it takes results from.
class Study {
public:
    /// `dataAttachment` names the files without which no step can run; empty if there are none such.
    Study(QString id, QString dataAttachment)
        : id_(std::move(id)), dataAttachment_(std::move(dataAttachment)) {}

    template <class Group>
    void addOptions() {
        defaults_.set(Group());
        completers_[QLatin1String(Group::group)] = [](Recipe& recipe) {
            recipe.set(recipe.options<Group>());
        };
    }

    /// In `inputs`, an option group is written `group<Options>()`. `Result` has `warnings` and `fields`.
    /// `run(project, control)` is called on a worker thread, once the steps among `inputs` are current.
    template <class Result, class Run>
    Step& addStep(StepId<Result> id, Step::Runs runs, const QStringList& inputs, Run run) {
        const auto wrap = [](Result result) {
            auto value = std::make_shared<const Result>(std::move(result));
            return StepResult{value, value->warnings};
        };
        return steps_.emplace_back(
            id, runs, [inputs](const Recipe&) { return inputs; },
            [wrap, run](const Project& project, const Control& control) {
                return wrap(run(project, control));
            },
            [](const StepResult& result) { return encode(*static_cast<const Result*>(result.value.get())); },
            [wrap](const QCborValue& stored) { return wrap(decoded<Result>(stored)); });
    }

    const QString& id() const { return id_; }
    const std::vector<Step>& steps() const { return steps_; }
    const Step& step(const QString& id) const;
    const Recipe& defaults() const { return defaults_; }

    /// Checks every option, and gives those that `recipe` lacks their defaults.
    void complete(Recipe& recipe) const;
    bool hasData(const Recipe& recipe) const;
    QStringList upstream(const QString& id, const Recipe& recipe) const;
    /// The fingerprint that the step's result has if it is current.
    QByteArray fingerprint(const QString& id, const Recipe& recipe) const;
    bool isCurrent(const QString& id, const Project& project) const;
    /// Runs one step whose upstream steps are current.
    StepResult run(const QString& id, const Project& project, const Control& control = {}) const;

private:
    const Step* find(const QString& id) const;

    QString id_;
    QString dataAttachment_;
    Recipe defaults_;
    std::map<QString, std::function<void(Recipe&)>> completers_;
    std::vector<Step> steps_;
};

inline constexpr QLatin1String kGroupPrefix("options:");

/// How a step's inputs name an options struct.
template <class Group>
QString group() {
    return QString(kGroupPrefix) + Group::group;
}

} // namespace wb
