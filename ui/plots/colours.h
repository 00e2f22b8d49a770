#pragma once

#include "core/report/chart.h"

#include <QColor>

namespace wb {

QColor colourOf(Tone tone);
/// The tone mixed with the background, where a translucent fill would be slow to draw.
QColor tintOf(Tone tone, double strength);

inline constexpr QColor kGridColour(0xe8, 0xeb, 0xef);
inline constexpr QColor kAxisColour(0x9a, 0xa3, 0xae);
inline constexpr QColor kAxisTextColour(0x4a, 0x54, 0x61);

} // namespace wb
