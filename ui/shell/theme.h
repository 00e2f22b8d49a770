#pragma once

namespace wb {

enum class Theme { System, Light, Dark };

/// What the View menu offers.
struct ViewChoices {
    Theme theme = Theme::System;
    bool presenting = false;

    /// As last remembered.
    static ViewChoices saved();
    void remember() const;
};

/// Gives the application its style, palette, font and icon. Open pages and plots follow at once.
void applyTheme(const ViewChoices& choices = ViewChoices::saved());

} // namespace wb
