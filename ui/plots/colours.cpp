#include "ui/plots/colours.h"

namespace wb {

QColor colourOf(Tone tone) {
    // Okabe and Ito's colour-blind-safe hues, then three of Paul Tol's.
    static constexpr std::array<QRgb, 9> palette{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00,
                                                 0x56b4e9, 0x332288, 0x999933, 0x882255};
    switch (tone.kind) {
    case Tone::Kind::Palette:
        return palette[static_cast<std::size_t>(tone.index) % palette.size()];
    case Tone::Kind::Faint:
        return {0xb3, 0xba, 0xc4};
    case Tone::Kind::Alert:
        return {0xc4, 0x1e, 0x3a};
    case Tone::Kind::Ink:
        break;
    }
    return {0x1f, 0x29, 0x37};
}

QColor tintOf(Tone tone, double strength) {
    const QColor full = colourOf(tone);
    const auto mix = [strength](int channel) { return qRound(255 + (channel - 255) * strength); };
    return {mix(full.red()), mix(full.green()), mix(full.blue())};
}

} // namespace wb
