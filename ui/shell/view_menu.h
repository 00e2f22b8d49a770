#pragma once

#include "ui/shell/theme.h"

#include <QMenu>

namespace wb {

/// The theme, presentation mode and full screen. Its object name is "view-menu".
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    explicit ViewMenu(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addThemes();
    void apply() const;

    ViewChoices choices_ = ViewChoices::saved();
    QAction* fullScreen_;
};

} // namespace wb
