#pragma once

#include <QCborValue>

#include <vector>

// Stored values as a careless or hostile writer might leave them, with a checksum that fits.

namespace wb::test {

/// The keys and positions that lead to a value.
using Place = std::vector<QCborValue>;

/// Every value inside `whole`. The first item of a list stands for the others.
std::vector<Place> placesIn(const QCborValue& whole);
QString textOf(const Place& place);
QCborValue valueAt(const QCborValue& whole, const Place& place);
QCborValue withValueAt(const QCborValue& whole, const Place& place, const QCborValue& value);

/// Values of the same type, of another size.
std::vector<QCborValue> damagedForms(const QCborValue& value);

} // namespace wb::test
