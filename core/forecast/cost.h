#pragma once

#include "core/forecast/fit.h"

// Rough seconds of work with the threads in use, on a processor as fast as an AMD EPYC (Zen 3). They divide
// a training's progress among its parts, and estimate a comparison's time.

namespace wb {

/// The first pass learns from the training part; a later one takes in more rows.
enum class Pass { First, Later };

double encodingSeconds(const Fitted& fitted, Index samples);

/// A network is taken to run all its epochs.
double learningSeconds(const Fitted& fitted, const ForecastOptions& options, const Member& member,
                       Index samples, Pass pass);

/// Encoding, and the learning of every member.
double passSeconds(const Fitted& fitted, const ForecastOptions& options, Index samples, Pass pass);

/// The share of a pass over `rows` rows that goes into making its samples.
double encodingShare(const Fitted& fitted, const ForecastOptions& options, Index rows, Pass pass);

/// The share of `fit`'s time that goes into its first pass.
double firstPassShare(const Fitted& fitted, const ForecastOptions& options, Index rows);

} // namespace wb
