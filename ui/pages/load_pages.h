#pragma once

#include "ui/pages/step_page.h"

#include <generator>

namespace wb {

/// The pages of the load forecast study, in order.
std::generator<StepPage*> loadStudyPages(Session& session);

} // namespace wb
