#pragma once

#include <QList>

class QWidget;

namespace wb {

/// The controls that Tab can reach now, as they are laid out: the steps, a page's options, its view, then its
/// footer. Qt's own order is that in which they were made.
QList<QWidget*> tabStops(const QWidget& window);

/// Moves the focus to the next or previous of them; false if there is none.
bool focusTabStop(const QWidget& window, bool next);

} // namespace wb
