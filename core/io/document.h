#pragma once

#include "core/base/control.h"
#include "core/base/numbers.h"
#include "core/io/import_options.h"
#include "core/io/import_report.h"

namespace wb {

/// A file of any format as delimited UTF-8, so that one reader does the rest. The other members hold what
/// the format itself lays down.
struct Document {
    QByteArray text; ///< Lines end in LF or CRLF.
    Separator separator = Separator::Automatic;
    DecimalMark decimal = DecimalMark::Automatic;
    QString zone;
    /// For a format without a header: the columns' names, which apply from `firstDataLine`.
    QStringList names;
    Index firstDataLine = 0;
    Series missingFrom; ///< For each name, the least value that stands for no reading.
    bool countsHoursFromOne = false;

    /// The start of a line, counted from 1, for messages.
    QString excerpt(Index line) const;
};

/// Tells the format from the content.
Document openDocument(const QByteArray& bytes, const FileOptions& options, const FileNotes& notes,
                      const Control& control);

Document readXlsx(const QByteArray& bytes, const QString& sheet, const FileNotes& notes,
                  const Control& control);
Document readEpw(const QByteArray& text);
/// Empty for text in another format.
std::optional<Document> readNem12(const QByteArray& text, const Control& control);
Document readGreenButton(const QByteArray& bytes, const Control& control);

} // namespace wb
