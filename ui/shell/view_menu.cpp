#include "ui/shell/view_menu.h"

#include <QActionGroup>
#include <QEvent>
#include <QTimer>

namespace wb {

ViewMenu::ViewMenu(QWidget* window) : QMenu(window), fullScreen_(new QAction(tr("&Full screen"), this)) {
    setTitle(tr("&View"));
    setObjectName("view-menu");
    addThemes();
    addSeparator();

    QAction* presenting =
        addAction(tr("&Presentation mode"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this, [this](bool chosen) {
            choices_.presenting = chosen;
            apply();
        });
    presenting->setObjectName("presentation-mode");
    presenting->setCheckable(true);
    presenting->setChecked(choices_.presenting);

    addAction(fullScreen_);
    fullScreen_->setObjectName("full-screen");
    fullScreen_->setShortcut(Qt::Key_F11);
    fullScreen_->setCheckable(true);
    fullScreen_->setChecked(window->isFullScreen());
    connect(fullScreen_, &QAction::triggered, window, [window](bool chosen) {
        window->setWindowState(window->windowState().setFlag(Qt::WindowFullScreen, chosen));
    });
    addSeparator();
    window->installEventFilter(this);
}

void ViewMenu::addThemes() {
    auto* group = new QActionGroup(this);
    for (const auto& [theme, text, name] : {std::tuple{Theme::Light, tr("Light &theme"), "theme-light"},
                                            {Theme::Dark, tr("&Dark theme"), "theme-dark"},
                                            {Theme::System, tr("The &system's theme"), "theme-system"}}) {
        QAction* action = group->addAction(addAction(text, this, [this, theme] {
            choices_.theme = theme;
            apply();
        }));
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(theme == choices_.theme);
    }
}

void ViewMenu::apply() const {
    choices_.remember();
    applyTheme(choices_);
}

bool ViewMenu::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::WindowStateChange) {
        fullScreen_->setChecked(parentWidget()->isFullScreen());
    } else if (watched == parent() && event->type() == QEvent::ThemeChange &&
               choices_.theme == Theme::System) {
        QTimer::singleShot(0, this, [this] { applyTheme(choices_); });
    }
    return QMenu::eventFilter(watched, event);
}

} // namespace wb
