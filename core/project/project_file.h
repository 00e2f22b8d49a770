#pragma once

#include "core/base/container.h"
#include "core/project/study.h"

namespace wb {

inline constexpr QLatin1String kProjectSuffix("wattbench");

ContainerFormat projectFormat();
bool isProjectFile(const Source& source);

/// The data, every option and every result, as one file's content.
QByteArray saveProject(const Study& study, const Project& project);

/// Whether `saved` has each result of `project` that would not come back by itself, such as a trained model.
bool holdsLongResults(const Study& study, const Project& saved, const Project& project);

struct LoadedProject {
    const Study* study = nullptr;
    Project project;
};

/// Results that were current when saved are current again. Throws an Error for a file that is not a whole
/// project of one of these studies.
LoadedProject loadProject(const std::vector<const Study*>& studies, const Source& source);

} // namespace wb
