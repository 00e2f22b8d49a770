#pragma once

#include <QString>

class QMainWindow;
class QWidget;

namespace wb {

/// The window's place and size, and whether it is maximised.
void rememberPlace(const QMainWindow& window);
/// If no place was remembered, maximises a window that the screen is too small for.
void restorePlace(QMainWindow& window);

/// Puts each divider within `pages` where the user last dragged it, and remembers where it is dragged next.
void keepDividers(const QWidget& pages, const QString& study);

} // namespace wb
