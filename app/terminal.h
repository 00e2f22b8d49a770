#pragma once

#include "core/base/control.h"
#include "core/report/sheet.h"

#include <QJsonArray>
#include <QJsonObject>

namespace wb {

/// To standard output, with a line break. Each `print` throws an Error if that cannot be written.
void print(const QString& line);
/// A number that is missing or infinite is null.
void print(const QJsonObject& object);
/// In aligned columns.
void print(const Sheet& sheet);

/// To standard error.
void printNote(const QString& line);

/// Shows the progress and the time left on standard error, if that is a terminal.
Control terminalControl();

} // namespace wb
