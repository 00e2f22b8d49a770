#pragma once

#include <QToolButton>

namespace wb {

class ExportMenu;

/// The small button in a view's top right corner. Where it would cover a table's header, it shows only while
/// the table has the pointer or the focus.
class ExportButton : public QToolButton {
    Q_OBJECT

public:
    /// The width that a table leaves free for it.
    static constexpr int kRoom = 22;

    ExportButton(QWidget& view, ExportMenu& menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    ExportMenu& menu_;
};

} // namespace wb
