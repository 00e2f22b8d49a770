#pragma once

#include <vector>

namespace wb {

class Session;
class StepPage;

std::vector<StepPage*> savingsStudyPages(Session& session);

} // namespace wb
