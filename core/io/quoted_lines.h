#pragma once

#include <QByteArray>

namespace wb {

/// A spreadsheet that opens a CSV with the wrong separator takes each line for one cell, and saves it in
/// quotes. This undoes that where most lines are so, and leaves any other text as it is.
QByteArray withLinesUnquoted(const QByteArray& text);

} // namespace wb
