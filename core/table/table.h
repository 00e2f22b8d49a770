#pragma once

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/table/clock.h"

#include <QStringList>

namespace wb {

enum class Role { Time, Load, Weather, DayType, Ignore };
const Choices& choicesOf(Role);

struct Column {
    QString name;
    QString unit; ///< Empty where unknown.
    Role role = Role::Ignore;
    /// Finite or missing. In a column with the role DayType, the numbers of `DayType`.
    Series values;

    void fields(auto& field) {
        field("name", name);
        field("unit", unit);
        field("role", role);
        field("values", values);
    }
    bool isSound() const;
};

/// Whether a zone is what the file states, what the user chose, or one that explains its clock changes.
enum class ZoneSource { Stated, Chosen, Guessed };
const Choices& choicesOf(ZoneSource);

/// Columns of equal length with distinct names, and their times if they have any.
struct Table {
    std::vector<Seconds> time; ///< UTC, rising; empty for a table without time.
    Seconds step = 0;          ///< Positive when each row is exactly this long after the one before.
    QString zone;              ///< As `Clock` takes it.
    std::vector<Column> columns;
    ZoneSource zoneSource = ZoneSource::Stated;

    Index rows() const;
    /// Null where there is no such column.
    const Column* find(const QString& name) const;
    /// Throws an Error that lists the columns there are.
    const Column& column(const QString& name) const;
    QStringList names(Role role) const;
    Table slice(Rows range) const;

    void fields(auto& field) {
        field("time", time);
        field("step", step);
        field("zone", zone);
        field("columns", columns);
        field("zoneSource", zoneSource);
    }
    /// Throws the Error of `Clock` for a zone that this computer does not know.
    bool isSound() const;
};

/// How many steps make up `duration`, rounded, and at least one.
Index stepsIn(Seconds duration, Seconds step);

/// "15 min", "1 h", "7 days".
Message durationText(Seconds duration);

} // namespace wb
