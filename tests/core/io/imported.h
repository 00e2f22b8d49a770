#pragma once

#include "core/io/import.h"
#include "tests/support/harness.h"

namespace wb::test {

/// Each "key=value" sets an option as its flag would.
ImportOptions optionsOf(const QStringList& settings);
ImportResult imported(const QByteArrayList& files, const QStringList& settings = {});
/// A template, so that a list of one file does not convert to it.
template <std::same_as<char> Byte>
ImportResult imported(const Byte* file, const QStringList& settings = {}) {
    return imported(QByteArrayList{file}, settings);
}

/// The table as exported, with rows between bars, and times without their seconds if those are zero.
QString rowsOf(const ImportResult& result);
/// The lines listed under `code`; empty if none are.
QString skippedLines(const ImportResult& result, const char* code);
bool hasWarning(const ImportResult& result, const char* code);
/// Equal, or both missing, row by row.
bool sameValues(const Series& left, const Series& right, double tolerance = 0);

/// An archive of these names and contents.
QByteArray zipped(const std::vector<std::pair<QByteArray, QByteArray>>& parts);

/// A workbook whose `sheets` all have these `rows`.
QByteArray workbookOf(const QByteArray& rows, const QByteArray& strings = {}, int sheets = 1);

/// `count` lines under `header`, each of an ISO time and what `cells` gives for its row.
QByteArray generated(const char* header, const char* start, Seconds step, Index count,
                     const std::function<QString(Index)>& cells);

} // namespace wb::test
