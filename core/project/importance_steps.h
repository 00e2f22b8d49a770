#pragma once

#include "core/project/study.h"

// The Importance steps of the load and savings studies. No other step reads them.

namespace wb {

struct LoadImportance;

namespace savings {
struct FactorImportance;
} // namespace savings

inline constexpr StepId<LoadImportance> kLoadImportanceStep{"importance"};
inline constexpr StepId<savings::FactorImportance> kSavingsImportanceStep{"savings-importance"};

void addLoadImportanceStep(Study& study);
void addSavingsImportanceStep(Study& study);

} // namespace wb
