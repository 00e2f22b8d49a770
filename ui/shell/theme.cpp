#include "ui/shell/theme.h"

#include "core/base/files.h"
#include "ui/plots/colours.h"

#include <QApplication>
#include <QPalette>

static void loadResources() {
    Q_INIT_RESOURCE(resources);
}

namespace wb {

void applyTheme() {
    loadResources();
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0xf6, 0xf7, 0xf9), QColor(0xf1, 0xf3, 0xf6));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colourOf(Tone::ink()));
        palette.setColor(QPalette::Disabled, role, kAxisColour);
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::AlternateBase, QColor(0xf7, 0xf9, 0xfb));
    palette.setColor(QPalette::PlaceholderText, QColor(0x76, 0x80, 0x8c));
    palette.setColor(QPalette::Highlight, colourOf(Tone::palette(0)));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);
    QFont font("Noto Sans");
    font.setPointSizeF(9.5);
    QApplication::setFont(font);
    qApp->setStyleSheet(QString::fromUtf8(readFile(":/style.qss").bytes));
}

} // namespace wb
