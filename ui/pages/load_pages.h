#pragma once

#include "ui/pages/step_page.h"

namespace wb {

/// The pages of the load forecast study, in order.
std::vector<StepPage*> loadStudyPages(Session& session);

} // namespace wb
