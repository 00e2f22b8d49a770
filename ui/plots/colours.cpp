#include "ui/plots/colours.h"

#include <QGuiApplication>

namespace wb {
namespace {

struct ThemedColour {
    QRgb light;
    QRgb dark;

    QColor now() const { return appearance().dark ? dark : light; }
};

struct NamedColour {
    Colour colour;
    QStringView name;
    ThemedColour value;
};

constexpr auto kNamedColours = std::to_array<NamedColour>({
    {Colour::Window, u"window", {0xf1f3f6, 0x141a22}},
    {Colour::Card, u"card", {0xffffff, 0x1d242e}},
    {Colour::Stripe, u"stripe", {0xf6f8fa, 0x222a36}},
    {Colour::Border, u"border", {0xdde1e7, 0x313b49}},
    {Colour::Outline, u"outline", {0xb9c1cc, 0x505d6f}},
    {Colour::Text, u"text", {0x1f2937, 0xe6eaf0}},
    {Colour::Muted, u"muted", {0x535d6a, 0xa9b4c2}},
    {Colour::Disabled, u"disabled", {0x929ba7, 0x6b7787}},
    {Colour::Accent, u"accent", {0x00659e, 0x6cbcf5}},
    {Colour::Primary, u"primary", {0x0072b2, 0x1672b4}},
    {Colour::PrimaryHover, u"primary-hover", {0x005f96, 0x105f98}},
    {Colour::OnPrimary, u"on-primary", {0xffffff, 0xffffff}},
    {Colour::Selection, u"selection", {0xdcecf6, 0x223a53}},
    {Colour::Alert, u"alert", {0xc41e3a, 0xff7a85}},
    {Colour::AlertFill, u"alert-fill", {0xfdecea, 0x3d2226}},
    {Colour::AlertBorder, u"alert-border", {0xe9a9a3, 0x86434a}},
    {Colour::WarningFill, u"warning-fill", {0xfff6e0, 0x362e1a}},
    {Colour::WarningBorder, u"warning-border", {0xecd08a, 0x77632b}},
    {Colour::Grid, u"grid", {0xe8ebef, 0x2b3441}},
    {Colour::Axis, u"axis", {0x9aa3ae, 0x647184}},
    {Colour::Faint, u"faint", {0xb3bac4, 0x5d6b80}},
    {Colour::Sidebar, u"sidebar", {0x16212f, 0x0c1118}},
    {Colour::SidebarText, u"sidebar-text", {0xffffff, 0xe6eaf0}},
    {Colour::SidebarMuted, u"sidebar-muted", {0xaab6c5, 0x9eabbb}},
    {Colour::Running, u"running", {0x56b4e9, 0x56b4e9}},
    {Colour::Done, u"done", {0x3dc79a, 0x3dc79a}},
    {Colour::Stale, u"stale", {0xf0b43c, 0xf0b43c}},
    {Colour::Failed, u"failed", {0xff8a80, 0xff8a80}},
});

/// After Okabe and Ito's hues, with their lightness spread so that all nine stay apart without red or green
/// cones.
constexpr auto kSeriesColours = std::to_array<ThemedColour>({{0x0072b2, 0x4aa8ec},
                                                             {0xd55e00, 0xff9254},
                                                             {0x00875a, 0x49cc94},
                                                             {0xbb6a92, 0xe08ebd},
                                                             {0xe8a200, 0xf0e442},
                                                             {0x56b4e9, 0x9ad7fd},
                                                             {0x332288, 0x7674f2},
                                                             {0x9c9c55, 0x7e8d1e},
                                                             {0x862769, 0xd8505f}});

const ThemedColour& themed(Colour colour) {
    return std::ranges::find(kNamedColours, colour, &NamedColour::colour)->value;
}

} // namespace

QColor colourOf(Colour colour) {
    return themed(colour).now();
}

QColor colourNamed(QStringView name) {
    const auto* found = std::ranges::find(kNamedColours, name, &NamedColour::name);
    return found == kNamedColours.end() ? QColor() : found->value.now();
}

QColor colourOf(Tone tone) {
    switch (tone.kind) {
    case Tone::Kind::Palette:
        return kSeriesColours[static_cast<std::size_t>(tone.index) % kSeriesColours.size()].now();
    case Tone::Kind::Faint:
        return colourOf(Colour::Faint);
    case Tone::Kind::Alert:
        return colourOf(Colour::Alert);
    case Tone::Kind::Ink:
        break;
    }
    return colourOf(Colour::Text);
}

QColor tintOf(Tone tone, double strength) {
    const QColor card = colourOf(Colour::Card);
    const QColor full = colourOf(tone);
    const auto mix = [strength](int from, int to) { return qRound(std::lerp(from, to, strength)); };
    return {mix(card.red(), full.red()), mix(card.green(), full.green()), mix(card.blue(), full.blue())};
}

QColor textColourOn(const QColor& background) {
    return qGray(background.rgb()) < 135 ? themed(Colour::Card).light : themed(Colour::Text).light;
}

QFont plotFont() {
    QFont font = QGuiApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.92);
    return font;
}

} // namespace wb
