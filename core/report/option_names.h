#pragma once

#include <QString>

namespace wb {

/// A message of the core, which names flags, for the window or a report. A flag in brackets after an option's
/// name goes, and a flag of import becomes its option's label.
QString withOptionNames(QString text);

} // namespace wb
