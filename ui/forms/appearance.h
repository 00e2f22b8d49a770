#pragma once

#include <functional>

class QObject;
class QWidget;

namespace wb {

/// How things are drawn now. `applyTheme` sets it from the user's choices.
struct Appearance {
    bool dark = false;
    bool presenting = false;

    double textScale() const { return presenting ? 1.25 : 1; }
    double lineScale() const { return presenting ? 1.75 : 1; }
    bool operator==(const Appearance&) const = default;
};

/// That of the window on the GUI thread; on others, light and of normal size.
Appearance appearance();
/// Returns the one before. Nothing is redrawn until `announceAppearance`.
Appearance exchangeAppearance(Appearance next);
void announceAppearance();

/// Calls `follow` after each change, for as long as `context` lives.
void onAppearanceChange(const QObject* context, std::function<void()> follow);
/// The same, and once now.
void followAppearance(const QObject* context, std::function<void()> follow);

/// A length that holds text, and so grows with it in presentation mode.
int scaled(int pixels);
/// Keeps the widget's width fixed at `scaled(pixels)`.
void setScaledWidth(QWidget* widget, int pixels);

} // namespace wb
