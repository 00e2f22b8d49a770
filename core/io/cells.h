#pragma once

#include "core/io/import_options.h"
#include "core/io/number_text.h"

namespace wb {

/// Of longer text, only this many bytes are kept.
inline constexpr std::size_t kLongestCell = 1000;

char byteOf(Separator separator);

/// Splits delimited text into cells, which are views into it without their quotes and outer spaces.
class CellReader {
public:
    /// A space as `separator` stands for any run of spaces and tabs.
    CellReader(std::string_view text, char separator)
        : at_(text.data()), end_(text.data() + text.size()), separator_(separator) {}

    const char* position() const { return at_; }
    bool atEnd() const { return at_ == end_; }
    /// Whether the last cell read was the last of its row.
    bool rowEnded() const { return rowEnded_; }
    /// How many line ends have been passed, those inside quotes included.
    Index lines() const { return lines_; }

    std::string_view next();

    /// Reads the next cell only if it is a plain number or empty. The hot path of every import.
    bool nextNumber(char mark, double& value) {
        double number = kMissing;
        const char* stop = readPlainNumber(at_, end_, mark, number);
        stop = stop ? stop : at_;
        stop += stop != end_ && *stop == '\r' ? 1 : 0;
        if (stop == end_ || (*stop != separator_ && *stop != '\n') || separator_ == ' ') {
            return false;
        }
        value = number;
        passEndOfCell(stop);
        return true;
    }

    /// The next `length` bytes if a cell ends after them, else nothing.
    std::string_view peek(std::size_t length) const {
        const bool fits =
            length < static_cast<std::size_t>(end_ - at_) && at_[length] == separator_ && separator_ != ' ';
        return {at_, fits ? length : 0};
    }
    /// Passes a cell that `peek` gave.
    void pass(std::string_view cell) { passEndOfCell(cell.end()); }

private:
    void passEndOfCell(const char* stop) {
        rowEnded_ = stop == end_ || *stop == '\n';
        lines_ += rowEnded_ ? 1 : 0;
        at_ = stop == end_ ? stop : stop + 1;
    }
    bool isPadding(char byte) const {
        return byte == ' ' || byte == '\r' || (byte == '\t' && separator_ != '\t');
    }
    const char* skipPadding(const char* from) const;
    std::optional<std::string_view> nextQuoted();
    std::string_view trimmed(const char* begin, const char* end) const;
    void finishCell(const char* stop);

    const char* at_;
    const char* end_;
    char separator_;
    bool rowEnded_ = false;
    Index lines_ = 0;
};

/// A cell as text for people: on one line, with doubled quotes single again.
QString textOfCell(std::string_view cell);

} // namespace wb
