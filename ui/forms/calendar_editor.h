#pragma once

#include "ui/session/session.h"

class QWidget;

namespace wb {

/// The calendar's options, and a button that opens its list of holidays and terms.
QWidget* calendarEditor(Session& session);

} // namespace wb
