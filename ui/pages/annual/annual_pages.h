#pragma once

#include <vector>

namespace wb {

class Session;
class StepPage;

std::vector<StepPage*> annualStudyPages(Session& session);

} // namespace wb
