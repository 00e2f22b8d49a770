#pragma once

#include <generator>

namespace wb {

class Session;
class StepPage;

std::generator<StepPage*> savingsStudyPages(Session& session);

} // namespace wb
