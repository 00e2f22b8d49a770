#pragma once

namespace wb {

/// The processor time that the calling thread has used.
double threadSeconds();

/// How many times as long this processor takes as the one that the models' costs were measured on. The first
/// call times it, for about a fiftieth of a second.
double processorPace();

} // namespace wb
