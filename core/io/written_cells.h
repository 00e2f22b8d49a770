#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace wb {

/// A cell as `CsvWriter` wrote it, from which the other formats are made.
struct WrittenCell {
    enum class Kind { Text, Number, Time };

    Kind kind = Kind::Text;
    QByteArrayView bytes; ///< With its quotes and apostrophe.
    bool endsRow = false;

    QString text() const;
};

/// `csv` is a `CsvWriter`'s, which quotes all text that starts like a number, so no kind is guessed.
void forEachWrittenCell(const QByteArray& csv, const std::function<void(const WrittenCell&)>& visit);

} // namespace wb
