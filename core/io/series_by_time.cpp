#include "core/io/series_by_time.h"

#include "core/io/csv_writer.h"
#include "core/table/limits.h"

#include <algorithm>

namespace wb {

void SeriesByTime::set(Seconds time, Index column, double value) {
    ++readings_;
    Series& row = rows_[time];
    if (column >= std::ssize(row)) {
        columns_ = std::max(columns_, column + 1);
        requireInProportion(std::ssize(rows_), columns_, readings_);
        row.resize(column + 1, kMissing);
    }
    row[column] = value;
}

QByteArray SeriesByTime::toCsv(const QStringList& header, const Clock& clock) const {
    requireInProportion(std::ssize(rows_), header.size(), readings_);
    CsvWriter csv(header);
    for (const auto& [time, values] : rows_) {
        csv.time(clock, time);
        for (Index column = 0; column + 1 < header.size(); ++column) {
            csv.number(column < std::ssize(values) ? values[column] : kMissing);
        }
        csv.endRow();
    }
    return csv.bytes();
}

} // namespace wb
