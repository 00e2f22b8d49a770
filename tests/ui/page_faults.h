#pragma once

#include <QStringList>

class QWidget;

namespace wb::test {

/// A line for each fault among the window's visible widgets: text that is clipped or overlaps, a control with
/// no accessible name, or an axis with no label.
QStringList faultsIn(const QWidget& window);

} // namespace wb::test
