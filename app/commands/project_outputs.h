#pragma once

#include "core/project/study.h"

#include <QJsonObject>

// What `run` prints and writes. The project's answer is current, and it holds no stale result.

namespace wb {

class CommandLine;

QJsonObject projectJson(CommandLine& line, const Study& study, const Project& project);
/// Each test forecast; for savings, each commissioning reading, or else each of the meter's.
QByteArray predictionsCsv(const Study& study, const Project& project);
/// What follows the data. Not for savings.
QByteArray comingCsv(const Study& study, const Project& project);

} // namespace wb
