#pragma once

#include "core/base/message.h"

namespace wb {

/// "40 s", "12 min", "2.5 h".
Message secondsText(double seconds);

/// For a job that has done `fraction` of its work in `elapsed` seconds. Empty while it is too early to say.
Message timeLeftText(double elapsed, double fraction);

} // namespace wb
