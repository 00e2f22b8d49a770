#include "core/project/project_file.h"

namespace wb {

ContainerFormat projectFormat() {
    return {"WATTBENCH-PROJECT\n", 1, Message::tr("Wattbench project"), kProjectSuffix};
}

bool isProjectFile(const Source& source) {
    return projectFormat().recognises(source);
}

QByteArray saveProject(const Study& study, const Project& project) {
    QCborMap attachments;
    for (const auto& [name, attachment] : project.recipe.attachments) {
        attachments.insert(name, encode(attachment.sources()));
    }
    QCborMap results;
    for (const auto& [id, result] : project.results) {
        if (!study.step(id).save) {
            continue; // Quick to redo, so it runs again on opening.
        }
        results.insert(id, QCborMap{{"current", study.isCurrent(id, project)},
                                    {"fingerprint", result.fingerprint},
                                    {"value", study.step(id).save(result)}});
    }
    return projectFormat().pack({{"study", study.id()},
                                 {"options", project.recipe.groups},
                                 {"attachments", attachments},
                                 {"results", results}});
}

bool holdsLongResults(const Study& study, const Project& saved, const Project& project) {
    return std::ranges::all_of(project.results, [&](const auto& entry) {
        const auto& [step, result] = entry;
        return study.step(step).runs == Step::Runs::ByItself ||
               (saved.results.contains(step) && saved.results.at(step).value == result.value);
    });
}

LoadedProject loadProject(const std::vector<const Study*>& studies, const Source& source) {
    const QCborMap content = projectFormat().unpack(source);
    try {
        const auto found = std::ranges::find(studies, content.value("study").toString(), &Study::id);
        requireStored(found != studies.end());
        const Study& study = **found;
        Project project;
        project.recipe.groups = content.value("options").toMap();
        study.complete(project.recipe);
        const QCborMap attachments = content.value("attachments").toMap();
        for (const auto& [name, sources] : attachments) {
            project.recipe.attachments[name.toString()] = Attachment(decoded<std::vector<Source>>(sources));
        }
        const QCborMap results = content.value("results").toMap();
        for (const auto& [key, entry] : results) {
            const QString id = key.toString();
            const QCborMap stored = entry.toMap();
            requireStored(study.step(id).save != nullptr);
            StepResult& result = project.results[id] = study.step(id).load(stored.value("value"));
            // A later version may add options, which changes fingerprints but not what was current.
            result.fingerprint = stored.value("current").toBool() ? study.fingerprint(id, project.recipe)
                                                                  : stored.value("fingerprint").toByteArray();
        }
        return {&study, std::move(project)};
    } catch (const Error& error) {
        throw Error(Message::tr("Cannot open the project %1. %2").arg(source.name).arg(error.message()));
    }
}

} // namespace wb
