#pragma once

namespace wb::test {

/// Starts the real program, and returns the seconds until it has drawn its window for the last time.
double secondsToLaunch();

} // namespace wb::test
