#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace wb {

/// Where the user gives the coming temperatures: tomorrow's high and low, or a file.
class OutlookPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlookPanel(Session& session);
};

} // namespace wb
