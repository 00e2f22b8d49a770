#pragma once

#include "ui/pages/studies.h"

namespace wb {

/// The pages of the load forecast study, in order.
std::vector<PageMaker> loadStudyPages();

} // namespace wb
