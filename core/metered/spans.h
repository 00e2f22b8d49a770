#pragma once

#include "core/metered/meter.h"

namespace wb {

/// The column's values as written, each with the time that it covers on the clock of `zone`; that has no
/// length where it is unknown.
std::vector<Stepped::Piece> piecesOf(const MeterFile& file, const Column& column, const QString& zone,
                                     BillDate billDate);

} // namespace wb
