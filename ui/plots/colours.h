#pragma once

#include "core/report/chart.h"
#include "ui/forms/appearance.h"

#include <QColor>
#include <QFont>

// Every colour of the window and its plots, in the theme that is in use.

namespace wb {

enum class Colour {
    Window,
    Card, ///< Behind plots, tables and fields.
    Stripe,
    Border,
    Outline, ///< Of a control.
    Text,
    Muted, ///< Hints and the labels of axes.
    Disabled,
    Accent, ///< As text or a line.
    Primary,
    PrimaryHover,
    OnPrimary,
    Selection,
    Alert,
    AlertFill,
    AlertBorder,
    WarningFill,
    WarningBorder,
    Grid,
    Axis,
    Faint,
    Sidebar,
    SidebarText,
    SidebarMuted,
    Running,
    Done,
    Stale,
    Failed,
};

QColor colourOf(Colour colour);
/// By its name in the style sheet, such as "primary-hover".
QColor colourNamed(QStringView name);

QColor colourOf(Tone tone);
/// The tone mixed with the background, where a translucent fill would be slow to draw.
QColor tintOf(Tone tone, double strength);
/// Text that can be read on `background`, in either theme.
QColor textColourOn(const QColor& background);

/// For the text of a plot on the screen.
QFont plotFont();

/// While one lives, this thread draws in the light colours at normal size, as for paper.
class LightColours {
public:
    LightColours() : before_(exchangeAppearance({})) {}
    ~LightColours() { exchangeAppearance(before_); }
    LightColours(const LightColours&) = delete;
    LightColours& operator=(const LightColours&) = delete;

private:
    Appearance before_;
};

} // namespace wb
