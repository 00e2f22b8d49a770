#include "ui/shell/theme.h"

#include "core/base/files.h"
#include "ui/forms/typeface.h"
#include "ui/plots/colours.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>
#include <QRegularExpression>
#include <QSettings>
#include <QStyle>
#include <QToolTip>

static void loadResources() {
    Q_INIT_RESOURCE(resources);
}

namespace wb {
namespace {

constexpr auto kThemeSetting = "view/theme";
constexpr auto kPresentingSetting = "view/presenting";

const QStringList& themeKeys() {
    static const QStringList keys{"system", "light", "dark"};
    return keys;
}

bool desktopIsDark() {
    QApplication::setPalette(QPalette()); // A palette with nothing set gives way to the desktop's.
    const QPalette desktop = QApplication::palette();
    return desktop.color(QPalette::Window).lightness() < desktop.color(QPalette::WindowText).lightness();
}

QPalette themePalette() {
    QPalette palette(colourOf(Colour::Stripe), colourOf(Colour::Window));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colourOf(Colour::Text));
        palette.setColor(QPalette::Disabled, role, colourOf(Colour::Disabled));
    }
    for (const auto& [role, colour] : {std::pair{QPalette::Base, Colour::Card},
                                       {QPalette::AlternateBase, Colour::Stripe},
                                       {QPalette::ToolTipBase, Colour::Card},
                                       {QPalette::PlaceholderText, Colour::Muted},
                                       {QPalette::Link, Colour::Accent},
                                       {QPalette::LinkVisited, Colour::Accent},
                                       {QPalette::Highlight, Colour::Primary},
                                       {QPalette::HighlightedText, Colour::OnPrimary}}) {
        palette.setColor(role, colourOf(colour));
    }
    return palette;
}

/// With each "@name" replaced by its colour, and sizes in points scaled.
QString themeStyleSheet() {
    static const QRegularExpression variable(QStringLiteral(R"(@([a-z-]+)|([\d.]+)pt)"));
    const QString source = QString::fromUtf8(readFile(":/style.qss").bytes);
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(source)) {
        sheet += source.sliced(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1)
                     ? colourNamed(match.capturedView(1)).name()
                     : QString::number(match.captured(2).toDouble() * appearance().textScale()) + "pt";
        copied = match.capturedEnd();
    }
    return sheet + source.sliced(copied);
}

} // namespace

ViewChoices ViewChoices::saved() {
    const QSettings settings;
    const qsizetype theme = themeKeys().indexOf(settings.value(kThemeSetting).toString());
    return {theme < 0 ? Theme::System : static_cast<Theme>(theme),
            settings.value(kPresentingSetting).toBool()};
}

void ViewChoices::remember() const {
    QSettings settings;
    settings.setValue(kThemeSetting, themeKeys()[std::to_underlying(theme)]);
    settings.setValue(kPresentingSetting, presenting);
}

void applyTheme(const ViewChoices& choices) {
    loadResources();
    // Under a style sheet, widgets keep the palette and font that they were polished with.
    qApp->setStyleSheet({});
    if (QApplication::style()->name() != u"fusion") {
        QApplication::setStyle("Fusion");
    }
    exchangeAppearance(
        {.dark = choices.theme == Theme::System ? desktopIsDark() : choices.theme == Theme::Dark,
         .presenting = choices.presenting});
    QApplication::setPalette(themePalette());
    QToolTip::setPalette(themePalette());
    // Left to itself, the system may draw Chinese in Japanese forms.
    QFont font = typeface();
    font.setPointSizeF(9.5 * appearance().textScale());
    QApplication::setFont(font);
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->setFont({});
    }
    QApplication::setWindowIcon(QIcon(":/icons/wattbench.svg"));
    qApp->setStyleSheet(themeStyleSheet());
    announceAppearance();
}

} // namespace wb
