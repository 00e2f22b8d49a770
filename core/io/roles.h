#pragma once

#include "core/io/import_report.h"

// Guesses from the columns' names and their opening readings, so that late readings change nothing.

namespace wb {

/// For a temperature, pressure or humidity whose name has no unit; empty where the values do not tell.
QString unitFromValues(const Column& column);

/// Gives a role to every column but one of day types, and returns the reason for each. The times are sorted,
/// and about `step` apart.
std::vector<Message> guessRoles(Table& table, Seconds step);

} // namespace wb
