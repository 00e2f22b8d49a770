#include "ui/session/session.h"

#include "core/project/project_file.h"
#include "core/report/option_names.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace wb {

class Session::Edit : public QUndoCommand {
public:
    Edit(Session& session, const QString& description, Recipe after, QString mergeKey)
        : QUndoCommand(description), session_(session), before_(session.recipe()), after_(std::move(after)),
          mergeKey_(std::move(mergeKey)) {}

    void undo() override { session_.setRecipe(before_); }
    void redo() override { session_.setRecipe(after_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* next) override {
        const auto& edit = static_cast<const Edit&>(*next);
        if (edit.mergeKey_ != mergeKey_) {
            return false;
        }
        after_ = edit.after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Session& session_;
    Recipe before_;
    Recipe after_;
    QString mergeKey_;
};

Session::Session(const Study& study, QObject* parent) : QObject(parent), study_(study) {
    reset({.recipe = study.defaults()});
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Session::statesChanged);
}

Session::~Session() {
    undoStack_.disconnect(this);
}

void Session::reset(Project project) {
    for (const Step& step : study_.steps()) {
        abandon(step.id);
    }
    halts_.clear();
    hasUnsavedResults_ = false;
    project_.results = std::move(project.results);
    undoStack_.clear();
    setRecipe(std::move(project.recipe));
    Q_EMIT projectReplaced();
    for (const Step& step : study_.steps()) {
        Q_EMIT resultChanged(step.id);
    }
}

void Session::edit(const QString& description, Recipe recipe, const QString& mergeKey) {
    // A field may lose the focus, and so commit its old text, while it is being shown the new recipe.
    if (isShowingRecipe_ || recipe == project_.recipe) {
        return;
    }
    try {
        Recipe checked = recipe;
        study_.complete(checked);
    } catch (const Error& error) {
        Q_EMIT taskFailed(withOptionNames(error.message().text()));
        return;
    }
    undoStack_.push(new Edit(*this, QString(description).replace(u'&', "&&"), std::move(recipe), mergeKey));
}

void Session::attach(const QString& description, const QString& name,
                     std::function<std::vector<Source>()> read, std::function<void(Recipe&)> alsoEdit) {
    const auto attachment = std::make_shared<Attachment>();
    runTask(
        description,
        [attachment, read = std::move(read)](const Control&) { *attachment = Attachment(read()); },
        [this, description, name, attachment, alsoEdit = std::move(alsoEdit)] {
            Recipe changed = recipe();
            changed.attachments[name] = *attachment;
            if (alsoEdit) {
                alsoEdit(changed);
            }
            edit(description, std::move(changed));
        });
}

void Session::detach(const QString& description, const QString& name) {
    Recipe changed = recipe();
    changed.attachments.erase(name);
    edit(description, std::move(changed));
}

void Session::setRecipe(Recipe recipe) {
    project_.recipe = std::move(recipe);
    for (const Step& step : study_.steps()) {
        fingerprints_[step.id] = study_.fingerprint(step.id, project_.recipe);
        // A long job is left to finish: its result is current again if the edit is undone.
        if (step.runs == Step::Runs::ByItself && runs_.contains(step.id) &&
            runs_.at(step.id).fingerprint != fingerprints_.at(step.id)) {
            abandon(step.id);
        }
    }
    const QScopedValueRollback showing(isShowingRecipe_, true);
    Q_EMIT recipeChanged();
    schedule();
}

const Session::Halt* Session::haltOf(const QString& step) const {
    const auto found = halts_.find(step);
    return found != halts_.end() && found->second.fingerprint == fingerprints_.at(step) ? &found->second
                                                                                        : nullptr;
}

bool Session::wantsToRun(const Step& step) const {
    const auto result = project_.results.find(step.id);
    const bool current =
        result != project_.results.end() && result->second.fingerprint == fingerprints_.at(step.id);
    const bool due = step.runs == Step::Runs::ByItself && !current && haltOf(step.id) == nullptr;
    return study_.hasData(recipe()) && (due || requested_.contains(step.id)) &&
           std::ranges::all_of(study_.upstream(step.id, recipe()), [this](const QString& earlier) {
               const StepState earlierState = state(earlier);
               return earlierState == StepState::Done || (earlierState == StepState::Running &&
                                                          study_.step(earlier).runs == Step::Runs::ByItself);
           });
}

StepState Session::state(const QString& step) const {
    if (runs_.contains(step) || wantsToRun(study_.step(step))) {
        return StepState::Running;
    }
    if (const Halt* halt = haltOf(step); halt != nullptr && halt->failure) {
        return StepState::Failed;
    }
    const auto result = project_.results.find(step);
    if (result == project_.results.end()) {
        return StepState::NotRun;
    }
    return result->second.fingerprint == fingerprints_.at(step) ? StepState::Done : StepState::Stale;
}

std::optional<Message> Session::failure(const QString& step) const {
    if (state(step) == StepState::Failed) {
        return haltOf(step)->failure;
    }
    for (const QString& earlier : study_.upstream(step, recipe())) {
        if (std::optional<Message> cause = failure(earlier)) {
            return cause;
        }
    }
    return std::nullopt;
}

Warnings Session::warnings(const QString& step) const {
    const auto result = project_.results.find(step);
    return result == project_.results.end() ? Warnings() : result->second.warnings;
}

void Session::schedule() {
    for (const Step& step : study_.steps()) {
        if (!wantsToRun(step)) {
            requested_.erase(step.id);
        } else if (!runs_.contains(step.id) &&
                   std::ranges::all_of(study_.upstream(step.id, recipe()), [this](const QString& earlier) {
                       return state(earlier) == StepState::Done;
                   })) {
            start(step.id);
        }
    }
    Q_EMIT statesChanged();
}

void Session::start(const QString& step) {
    requested_.erase(step);
    const auto result = std::make_shared<StepResult>();
    const JobRunner::JobId job = runner_.start(
        [result, step, &study = study_, project = project_](const Control& control) {
            *result = study.run(step, project, control);
        },
        {.ended = [this, step,
                   result](const JobRunner::Ending& ending) { finish(step, ending, std::move(*result)); },
         .progressed = [this, step](double fraction) { Q_EMIT progressed(step, fraction); },
         .updated = [this, step](const std::any& update) { Q_EMIT updated(step, update); }});
    runs_[step] = {job, fingerprints_.at(step)};
    Q_EMIT started(step);
}

void Session::finish(const QString& step, const JobRunner::Ending& ending, StepResult result) {
    if (ending.cancelled) {
        return;
    }
    const QByteArray fingerprint = runs_.extract(step).mapped().fingerprint;
    if (ending.failure) {
        halts_[step] = {fingerprint, ending.failure};
    } else {
        project_.results[step] = std::move(result);
        if (study_.step(step).runs == Step::Runs::OnRequest) {
            hasUnsavedResults_ = true;
            // A rerun with the same options can differ, as when stopped early, so what followed from it goes.
            for (const Step& later : study_.steps()) {
                if (study_.upstream(later.id, recipe()).contains(step)) {
                    abandon(later.id);
                    halts_.erase(later.id);
                    project_.results.erase(later.id);
                    Q_EMIT resultChanged(later.id);
                }
            }
        }
        Q_EMIT resultChanged(step);
    }
    schedule();
}

void Session::abandon(const QString& step) {
    requested_.erase(step);
    if (runs_.contains(step)) {
        runner_.cancel(runs_.extract(step).mapped().job);
    }
}

void Session::run(const QString& step) {
    if (runs_.contains(step)) {
        return;
    }
    halts_.erase(step);
    for (const QString& earlier : study_.upstream(step, recipe())) {
        if (state(earlier) != StepState::Done && study_.step(earlier).runs == Step::Runs::ByItself) {
            run(earlier);
        }
    }
    requested_.insert(step);
    schedule();
}

void Session::cancel(const QString& step) {
    abandon(step);
    halts_[step] = {fingerprints_.at(step), std::nullopt};
    schedule();
}

void Session::finishEarly(const QString& step) {
    if (runs_.contains(step)) {
        runner_.finishEarly(runs_.at(step).job);
    }
}

void Session::runTask(const QString& description, std::function<void(const Control&)> work,
                      std::function<void()> then) {
    ++runningTasks_;
    Q_EMIT taskChanged(description);
    runner_.start(std::move(work), {.ended = [this, then = std::move(then)](const JobRunner::Ending& ending) {
                      if (--runningTasks_ == 0) {
                          Q_EMIT taskChanged({});
                      }
                      if (ending.failure) {
                          Q_EMIT taskFailed(withOptionNames(ending.failure->text()));
                      } else if (then) {
                          then();
                      }
                      for (std::function<void()>& waiting : std::exchange(awaitingTasks_, {})) {
                          afterTasks(std::move(waiting));
                      }
                  }});
}

void Session::afterTasks(std::function<void()> then) {
    if (hasTask()) {
        awaitingTasks_.push_back(std::move(then));
    } else {
        then();
    }
}

void Session::afterEvents(const QString& description, std::function<void()> then) {
    runTask(description, [](const Control&) {}, std::move(then));
}

bool Session::hasLongJob() const {
    return std::ranges::any_of(
        runs_, [this](const auto& run) { return study_.step(run.first).runs == Step::Runs::OnRequest; });
}

void Session::markSaved(const Project& saved) {
    if (saved.recipe == recipe()) {
        undoStack_.setClean();
    } else {
        undoStack_.resetClean(); // Undoing back to an earlier save no longer gives what the file holds.
    }
    hasUnsavedResults_ = !holdsLongResults(study_, saved, project_);
    Q_EMIT statesChanged();
}

} // namespace wb
