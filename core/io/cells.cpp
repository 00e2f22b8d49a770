#include "core/io/cells.h"

#include "core/io/csv_writer.h"

#include <algorithm>

namespace wb {

char byteOf(Separator separator) {
    return std::string_view(",,;\t| ").at(static_cast<std::size_t>(separator));
}

const char* CellReader::skipPadding(const char* from) const {
    while (from != end_ && isPadding(*from)) {
        ++from;
    }
    return from;
}

std::string_view CellReader::trimmed(const char* begin, const char* end) const {
    while (begin != end && isPadding(*begin)) {
        ++begin;
    }
    while (begin != end && isPadding(end[-1])) {
        --end;
    }
    return {begin, end};
}

void CellReader::finishCell(const char* stop) {
    const char* const next = separator_ == ' ' ? skipPadding(stop) : stop;
    passEndOfCell(next == end_ || *next == '\n' ? next : stop);
}

/// Empty for a quote that is not closed soon and at the end of a cell: it is then part of the text, so a
/// stray one swallows no rows.
std::optional<std::string_view> CellReader::nextQuoted() {
    constexpr Index kMostLinesInCell = 20;
    Index inner = 0;
    for (const char* at = at_ + 1; at != end_ && inner < kMostLinesInCell; ++at) {
        inner += *at == '\n' ? 1 : 0;
        if (*at != '"') {
            continue;
        }
        if (at + 1 != end_ && at[1] == '"') {
            ++at;
            continue;
        }
        const char* const stop = separator_ == ' ' ? at + 1 : skipPadding(at + 1);
        if (stop != end_ && *stop != separator_ && *stop != '\n' && !isPadding(*stop)) {
            break;
        }
        const std::string_view cell = trimmed(at_ + 1, at);
        lines_ += inner;
        finishCell(stop);
        return cell;
    }
    return std::nullopt;
}

std::string_view CellReader::next() {
    at_ = skipPadding(at_);
    if (at_ != end_ && *at_ == '"') {
        if (const std::optional<std::string_view> quoted = nextQuoted()) {
            return *quoted;
        }
    }
    const char separator = separator_;
    const char other = separator == ' ' ? '\t' : separator;
    const char* stop = at_;
    while (stop != end_ && *stop != separator && *stop != '\n' && *stop != other) {
        ++stop;
    }
    const std::string_view cell = trimmed(at_, stop);
    finishCell(stop);
    return cell;
}

QString textOfCell(std::string_view cell) {
    QString text = QString::fromUtf8(QByteArrayView(cell.substr(0, kLongestCell)));
    text.replace("\"\"", "\"").replace("\r\n", " ").removeIf([](QChar letter) {
        return letter == QChar::ByteOrderMark || letter == u'\u200B' || letter.isNull();
    });
    std::ranges::replace_if(text, [](QChar letter) { return letter.isSpace(); }, u' ');
    return withoutFormulaGuard(text.trimmed()).normalized(QString::NormalizationForm_C);
}

} // namespace wb
