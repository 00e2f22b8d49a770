#pragma once

#include "core/project/study.h"
#include "ui/session/job_runner.h"

#include <QUndoStack>

#include <set>

namespace wb {

enum class StepState {
    NotRun,
    Running, ///< Or about to, once an earlier step has.
    Done,
    Stale,  ///< Its result is from other options or data.
    Failed, ///< With these options; `Session::failure` says why.
};

/// The open project: edits go through its undo stack, and it keeps the quick steps current on worker threads.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Study& study, QObject* parent = nullptr);
    ~Session() override;

    const Study& study() const { return study_; }
    const Project& project() const { return project_; }
    const Recipe& recipe() const { return project_.recipe; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Replaces the project, cancelling its jobs and forgetting its undo history.
    void reset(Project project);

    /// One undo entry. Edits in a row with the same non-empty `mergeKey`, as from a slider, become one.
    /// An option out of its range refuses the edit, through `taskFailed`.
    void edit(const QString& description, Recipe recipe, const QString& mergeKey = {});

    template <class Group>
    Group options() const {
        return recipe().options<Group>();
    }

    template <class Group>
    void setOptions(const QString& description, const Group& options, const QString& mergeKey = {}) {
        Recipe changed = recipe();
        changed.set(options);
        edit(description, std::move(changed), mergeKey);
    }

    /// Replaces the files of an attachment, once they are hashed. `alsoEdit` joins the same undo entry.
    void attach(const QString& description, const QString& name, std::function<std::vector<Source>()> read,
                std::function<void(Recipe&)> alsoEdit = {});

    void detach(const QString& description, const QString& name);

    /// The latest result, which may be stale; null if there is none.
    template <class Result>
    std::shared_ptr<const Result> result(StepId<Result> step) const {
        return project_.result(step);
    }

    StepState state(const QString& step) const;
    /// Why the step, or one before it, failed.
    std::optional<Message> failure(const QString& step) const;
    Warnings warnings(const QString& step) const;

    void run(const QString& step);
    void cancel(const QString& step);
    void finishEarly(const QString& step);

    /// Work that is no step, such as reading or writing a file. `then` runs on this thread after success;
    /// a failure is signalled by `taskFailed`.
    void runTask(const QString& description, std::function<void(const Control&)> work,
                 std::function<void()> then = {});

    /// Calls `then` once the window has taken its events, and is busy until then. It splits work that only
    /// this thread can do.
    void afterEvents(const QString& description, std::function<void()> then);

    /// Calls `then` once no task is left, and so after the files that are being read or written.
    void afterTasks(std::function<void()> then);

    bool hasTask() const { return runningTasks_ > 0; }
    bool isIdle() const { return runner_.isIdle(); }
    /// Whether a step that runs on request, such as training, is under way.
    bool hasLongJob() const;
    /// Whether edits or long jobs' results have not been saved.
    bool isModified() const { return !undoStack_.isClean() || hasUnsavedResults_; }
    /// Counts as saved if `saved` is still what the session holds.
    void markSaved(const Project& saved);

Q_SIGNALS:
    void projectReplaced();
    void recipeChanged();
    /// Some step's state, or `isModified`, may have changed.
    void statesChanged();
    void started(const QString& step);
    void resultChanged(const QString& step);
    void progressed(const QString& step, double fraction);
    /// What the step gave to `Control::publish`.
    void updated(const QString& step, const std::any& update);
    /// The description of the running task; empty when none is.
    void taskChanged(const QString& description);
    void taskFailed(const QString& message);

private:
    class Edit;

    struct Run {
        JobRunner::JobId job = 0;
        QByteArray fingerprint;
    };
    /// An attempt that is not repeated until the recipe changes or the user asks.
    struct Halt {
        QByteArray fingerprint;
        std::optional<Message> failure; ///< None if the user cancelled.
    };

    void setRecipe(Recipe recipe);
    void schedule();
    bool wantsToRun(const Step& step) const;
    const Halt* haltOf(const QString& step) const;
    void start(const QString& step);
    void abandon(const QString& step);
    void finish(const QString& step, const JobRunner::Ending& ending, StepResult result);

    const Study& study_;
    Project project_;
    std::map<QString, QByteArray> fingerprints_;
    std::map<QString, Run> runs_;
    std::map<QString, Halt> halts_;
    std::set<QString> requested_;
    bool hasUnsavedResults_ = false;
    bool isShowingRecipe_ = false;
    int runningTasks_ = 0;
    std::vector<std::function<void()>> awaitingTasks_;
    QUndoStack undoStack_;
    JobRunner runner_;
};

} // namespace wb
