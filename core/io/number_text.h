#pragma once

#include "core/base/numbers.h"

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wb {

inline bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

// Those of <cctype> follow the computer's locale.

inline char asciiLower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

inline bool isAsciiLetter(char byte) {
    return asciiLower(byte) >= 'a' && asciiLower(byte) <= 'z';
}

/// Reads a number such as -12.5, with `mark` as its decimal mark, and returns where it ends; null if it needs
/// `parseNumberText`. One division is exact for so few digits, and unlike from_chars it takes either mark.
inline const char* readPlainNumber(const char* begin, const char* end, char mark, double& value) {
    static constexpr std::array<double, 16> kPowersOfTen{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                         1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const bool negative = begin != end && *begin == '-';
    const char* at = begin + (negative ? 1 : 0);
    std::uint64_t digits = 0;
    const auto readDigits = [&] {
        const char* const first = at;
        for (; at != end && isDigit(*at); ++at) {
            digits = 10 * digits + static_cast<unsigned>(*at - '0');
        }
        return at - first;
    };
    const Index whole = readDigits();
    Index decimals = 0;
    if (at != end && *at == mark && mark != 0) {
        ++at;
        decimals = readDigits();
    }
    if (whole == 0) {
        return nullptr;
    }
    if (whole + decimals < std::ssize(kPowersOfTen)) {
        const double size = static_cast<double>(static_cast<std::int64_t>(digits)) / kPowersOfTen[decimals];
        value = negative ? -size : size;
        return at;
    }
    const auto [stop, failure] = std::from_chars(begin, at, value);
    return failure == std::errc() && stop == at ? at : nullptr;
}

/// A number as people and spreadsheets write it: 1.234,5 or $1,234.50, 1 234, (12), 12-, 22℃, 0.07s.
struct NumberText {
    double value = 0;
    /// A unit, currency sign or flag beside the number.
    std::string_view affix;
    /// The decimal mark that the text itself proves; zero if none.
    char provenMark = 0;
    /// The mark in a number such as 1,234, which the text alone does not explain; zero if none.
    char doubtfulMark = 0;
};

/// A doubtful mark is read as the decimal mark if `mark` is that or zero, else as a separator of thousands.
std::optional<NumberText> parseNumberText(std::string_view text, char mark);

/// Whether the text is a usual way to say that there is no value, such as N/A or #DIV/0!.
bool marksMissing(std::string_view text);

} // namespace wb
