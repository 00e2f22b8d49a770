#pragma once

#include <generator>

namespace wb {

class Session;
class StepPage;

std::generator<StepPage*> annualStudyPages(Session& session);

} // namespace wb
