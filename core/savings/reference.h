#pragma once

#include "core/savings/samples.h"

namespace wb::savings {

struct ReferenceOptions {
    static constexpr auto group = "savings-reference";

    QStringList at; ///< "name=value"
    double level = 90;

    Options declare();
};

struct Span {
    double least = 0;
    double most = 0;
};

/// Over both periods.
Span spanOf(const Variable& variable);
/// As `assignedNumber`, but a percentage is a fraction where the variable's readings are.
double assignedValue(const Variable& variable, const QString& text);
/// Throws an Error for a value so far from the factor's readings that it must be a mistake.
void requirePlausible(const Variable& factor, double value);

/// A value for each factor. One that `at` does not name takes its commissioning mean, moved along with the
/// named factors where it goes with them.
Series referencePoint(const Samples& samples, const QStringList& at);

/// The factors that `at` does not name and that largely follow from those it does, such as a pressure that
/// rises with load. Holding them still while the others move would describe no real run.
QStringList followersOf(const Samples& samples, const QStringList& at);

/// A warning for each period whose readings do not surround the point. `subject` starts the sentence.
Warnings outsideWarnings(const Samples& samples, const Series& point, const Message& subject);

} // namespace wb::savings
