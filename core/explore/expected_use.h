#pragma once

#include "core/base/control.h"
#include "core/base/numbers.h"

namespace wb {

/// What is known of consecutive days.
struct DailyRecord {
    Series use;                  ///< Missing for a day that is not to be judged.
    std::vector<Series> drivers; ///< Weather and day type; each has a value wherever `use` has.
};

struct ExpectedUse {
    Series expected;
    Series spread; ///< How far ordinary days stray from what is expected: a standard deviation.
};

/// The size of a day on which the plant runs; missing if it never does.
double typicalUse(Series use);

/// Explains use by a regression on the drivers that is refitted every two weeks with most weight on the
/// months around, plus a level that follows the median of the two months around. Unusual days lose their
/// weight, so they do not bend what is expected of them. It takes two or more days. Both series are missing
/// where `use` is.
ExpectedUse expectUse(const DailyRecord& record, const Control& control = {});

} // namespace wb
