#pragma once

#include "core/base/message.h"
#include "core/learners/network_engine.h"

namespace wb {

const Choices& choicesOf(Loss);
const Choices& choicesOf(TrainingEnd);

} // namespace wb
