#include "core/project/rerun.h"

namespace wb {

void bringUpToDate(const Study& study, const QString& step, Project& project, const Control& control) {
    for (const QString& earlier : study.upstream(step, project.recipe)) {
        bringUpToDate(study, earlier, project, control);
    }
    if (!study.isCurrent(step, project)) {
        project.results[step] = study.run(step, project, control);
    }
}

Warnings rerun(const Study& study, const QStringList& required, const QStringList& wanted, Project& project,
               const Control& control) {
    for (const QString& step : required) {
        bringUpToDate(study, step, project, control);
    }
    Warnings failures;
    for (const QString& step : wanted) {
        try {
            bringUpToDate(study, step, project, control);
        } catch (const Error& error) {
            failures.push_back(
                {"step-failed", Message::tr("The step \"%1\" failed. %2").arg(step).arg(error.message())});
        }
    }
    std::erase_if(project.results,
                  [&](const auto& result) { return !study.isCurrent(result.first, project); });
    return failures;
}

QStringList requestedSteps(const Study& study, const Project& project) {
    QStringList steps;
    for (const Step& step : study.steps()) {
        if (step.runs == Step::Runs::OnRequest && project.results.contains(step.id)) {
            steps << step.id;
        }
    }
    return steps;
}

} // namespace wb
