#pragma once

namespace wb::test {

/// In seconds from the start of the process.
struct Launch {
    double usable = 0;   ///< The start page is drawn, and takes input.
    double complete = 0; ///< The other pages are made too, and nothing more is drawn.
};

/// Starts the real program.
Launch timeLaunch();

} // namespace wb::test
