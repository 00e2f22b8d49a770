#pragma once

#include "core/base/message.h"
#include "core/learners/network_engine.h"

// Where networks train. Like the thread count, it belongs to the computer, so projects do not hold it.

namespace wb {

enum class DeviceChoice { Automatic, Processor, Cuda };
const Choices& choicesOf(DeviceChoice);

void chooseDevice(DeviceChoice choice);
/// Loads the network module. Throws an Error if CUDA was chosen and there is none.
Device trainingDevice();

} // namespace wb
