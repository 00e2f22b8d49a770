#pragma once

#include "core/base/numbers.h"
#include "core/table/clock.h"

#include <QStringList>

#include <map>

namespace wb {

/// Gathers the readings of a format that lists one series after another.
class SeriesByTime {
public:
    /// Replaces an earlier reading. Throws an Error once the table would pass a limit.
    void set(Seconds time, Index column, double value);
    bool isEmpty() const { return rows_.empty(); }
    /// `header` names the time, and then each column.
    QByteArray toCsv(const QStringList& header, const Clock& clock) const;

private:
    std::map<Seconds, Series> rows_;
    Index columns_ = 0;
    Index readings_ = 0;
};

} // namespace wb
