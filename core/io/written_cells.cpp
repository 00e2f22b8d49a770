#include "core/io/written_cells.h"

#include "core/io/csv_writer.h"

#include <cctype>

namespace wb {
namespace {

WrittenCell::Kind writtenKindOf(QByteArrayView bytes) {
    const QByteArrayView size = bytes.startsWith('-') ? bytes.sliced(1) : bytes;
    if (size.isEmpty() || std::isdigit(static_cast<unsigned char>(size.front())) == 0) {
        return WrittenCell::Kind::Text;
    }
    const bool startsWithYear = bytes.size() > 4 && bytes[4] == '-' && bytes[3] != 'e';
    return startsWithYear ? WrittenCell::Kind::Time : WrittenCell::Kind::Number;
}

} // namespace

QString WrittenCell::text() const {
    const QString whole = QString::fromUtf8(bytes);
    return withoutFormulaGuard(whole.startsWith(u'"') ? whole.sliced(1).chopped(1).replace("\"\"", "\"")
                                                      : whole);
}

void forEachWrittenCell(const QByteArray& csv, const std::function<void(const WrittenCell&)>& visit) {
    bool quoted = false;
    const char* begin = csv.begin();
    for (const char& letter : csv) {
        quoted = quoted != (letter == '"');
        if (!quoted && (letter == ',' || letter == '\n')) {
            const QByteArrayView bytes(std::exchange(begin, &letter + 1), &letter);
            visit({writtenKindOf(bytes), bytes, letter == '\n'});
        }
    }
}

} // namespace wb
