#pragma once

#include "core/annual/course.h"

namespace wb::annual {

/// A driver's values in the years from `firstYear`, as the user typed them:
///
///     3%                     grows by this much a year; for a rate, is this rate
///     120; 125; 131          these values, year by year
///     2030: 150; 2040: 210   these values in these years, with even growth up to each
///
/// The last value given is held. Throws an Error that names the driver for any other text.
Series assumedValues(const QString& typed, const Course& driver, int firstYear, Index years);

} // namespace wb::annual
