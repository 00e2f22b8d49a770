#pragma once

#include <functional>

class QWidget;

namespace wb {

class ProjectFiles;

/// Offers the work that earlier windows left unsaved, one project after another until the user takes one.
/// `otherwise` runs if the user takes none, or there is none.
void offerRecovery(QWidget* window, ProjectFiles& files, const std::function<void()>& otherwise);

} // namespace wb
