#include "core/project/study.h"

#include "core/base/container.h"

#include <algorithm>

namespace wb {

const Step* Study::find(const QString& id) const {
    const auto found = std::ranges::find(steps_, id, &Step::id);
    return found == steps_.end() ? nullptr : &*found;
}

const Step& Study::step(const QString& id) const {
    if (const Step* found = find(id)) {
        return *found;
    }
    throw Error(Message::tr("The study has no step \"%1\".").arg(id));
}

void Study::complete(Recipe& recipe) const {
    for (const auto& [name, completeGroup] : completers_) {
        completeGroup(recipe);
    }
}

bool Study::hasData(const Recipe& recipe) const {
    return dataAttachment_.isEmpty() || !recipe.attachment(dataAttachment_).isEmpty();
}

QStringList Study::upstream(const QString& id, const Recipe& recipe) const {
    QStringList inputs = step(id).inputs(recipe);
    inputs.removeIf([this](const QString& input) { return find(input) == nullptr; });
    return inputs;
}

QByteArray Study::fingerprint(const QString& id, const Recipe& recipe) const {
    QCborArray parts{id};
    for (const QString& input : step(id).inputs(recipe)) {
        if (input.startsWith(kGroupPrefix)) {
            parts.append(recipe.groups.value(input.mid(kGroupPrefix.size())));
        } else {
            parts.append(find(input) != nullptr ? fingerprint(input, recipe)
                                                : recipe.attachment(input).hash());
        }
    }
    return stableHash(parts.toCborValue().toCbor());
}

bool Study::isCurrent(const QString& id, const Project& project) const {
    const auto found = project.results.find(id);
    return found != project.results.end() && found->second.fingerprint == fingerprint(id, project.recipe);
}

StepResult Study::run(const QString& id, const Project& project, const Control& control) const {
    StepResult result = step(id).run(project, control);
    result.fingerprint = fingerprint(id, project.recipe);
    return result;
}

} // namespace wb
