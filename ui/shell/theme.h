#pragma once

namespace wb {

/// Gives the application its style, palette and font.
void applyTheme();

} // namespace wb
