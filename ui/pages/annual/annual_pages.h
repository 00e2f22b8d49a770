#pragma once

#include "ui/pages/studies.h"

namespace wb {

std::vector<PageMaker> annualStudyPages();

} // namespace wb
