#include "core/io/number_text.h"

#include "core/table/units.h"

#include <algorithm>
#include <array>

namespace wb {
namespace {

using namespace std::string_view_literals;

template <std::size_t... Sizes>
std::string_view takePrefix(std::string_view& text, const char (&... prefixes)[Sizes]) {
    std::size_t length = 0;
    const auto starts = [&](std::string_view prefix) {
        length =
            !text.empty() && text.front() == prefix.front() && text.starts_with(prefix) ? prefix.size() : 0;
        return length > 0;
    };
    const std::string_view taken =
        (starts({prefixes, Sizes - 1}) || ...) ? text.substr(0, length) : std::string_view();
    text.remove_prefix(taken.size());
    return taken;
}

bool spells(std::string_view text, std::string_view lowerCase) {
    return std::ranges::equal(text, lowerCase, {}, asciiLower);
}

bool takeSpace(std::string_view& text) {
    return !takePrefix(text, " ", "\u00A0", "\u202F", "\u2009", "\u3000").empty();
}

bool takeMinus(std::string_view& text) {
    return !takePrefix(text, "-", "−", "–", "－").empty();
}

/// The next digit, plain or full-width, as a plain one; zero if there is none.
char takeDigit(std::string_view& text) {
    const bool fullWidth = text.starts_with('\xEF') && text.substr(0, 3) >= "０" && text.substr(0, 3) <= "９";
    if (!fullWidth && (text.empty() || !isDigit(text.front()))) {
        return 0;
    }
    const char digit = fullWidth ? static_cast<char>('0' + (text[2] & 0x0F)) : text.front();
    text.remove_prefix(fullWidth ? 3 : 1);
    return digit;
}

/// Digits, and the marks between them: '.', ',' or ' ' for any that can only group thousands.
struct DigitGroups {
    std::string digits;
    std::string marks;
    std::string lengths{'\0'}; ///< Of each group: one more than there are marks.
};

DigitGroups takeDigitGroups(std::string_view& text) {
    DigitGroups groups;
    while (groups.digits.size() < 100) {
        if (const char digit = takeDigit(text)) {
            groups.digits += digit;
            ++groups.lengths.back();
            continue;
        }
        std::string_view rest = text;
        const char mark = !takePrefix(rest, ".", "．").empty()                     ? '.'
                          : !takePrefix(rest, ",", "，").empty()                   ? ','
                          : takeSpace(rest) || !takePrefix(rest, "'", "’").empty() ? ' '
                                                                                   : '\0';
        if (std::string_view next = rest; mark == 0 || takeDigit(next) == 0) {
            text = mark == '.' && rest.empty() ? rest : text;
            break;
        }
        text = rest;
        groups.marks += mark;
        groups.lengths += '\0';
    }
    return groups;
}

/// Whether the first `count` marks split thousands, or lakhs as in 12,34,567.
bool groupsThousands(const DigitGroups& groups, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        const int length = static_cast<unsigned char>(groups.lengths[index + 1]);
        const bool lakh = length == 2 && index + 1 < count && groups.marks[index] == ',';
        if (groups.marks[index] != groups.marks[0] || (length != 3 && !lakh)) {
            return false;
        }
    }
    return count == 0 || (groups.lengths[0] >= 1 && groups.lengths[0] <= 3 && groups.digits[0] != '0');
}

/// How many digits are decimals; empty if the marks make no number.
std::optional<int> countDecimals(const DigitGroups& groups, char mark, bool hasExponent, NumberText& number) {
    if (groups.marks.empty()) {
        return 0;
    }
    const char last = groups.marks.back();
    const std::size_t count = groups.marks.size();
    const bool allThousands = !hasExponent && groupsThousands(groups, count);
    if (allThousands && count == 1 && last != ' ') {
        number.doubtfulMark = last;
        return mark == last || mark == 0 ? 3 : 0;
    }
    if (allThousands) {
        number.provenMark = last == ' ' ? '\0' : last == ',' ? '.' : ',';
        return 0;
    }
    if (last == ' ' || !groupsThousands(groups, count - 1) || (count > 1 && groups.marks[0] == last)) {
        return std::nullopt;
    }
    number.provenMark = last;
    return groups.lengths.back();
}

std::optional<int> takeExponent(std::string_view& text) {
    std::string_view rest = text;
    if (takePrefix(rest, "e+", "E+", "e", "E").empty()) {
        return std::nullopt;
    }
    int exponent = 0;
    const auto [stop, failure] = std::from_chars(rest.begin(), rest.end(), exponent);
    if (failure != std::errc() || std::abs(std::int64_t{exponent}) > 9999) {
        return std::nullopt;
    }
    text = {stop, rest.end()};
    return exponent;
}

bool isWordForQuality(std::string_view text) {
    static constexpr std::array kWords{"est"sv, "est."sv,   "estimate"sv, "estimated"sv,
                                       "act"sv, "actual"sv, "good"sv,     "provisional"sv};
    return std::ranges::any_of(kWords, [&](std::string_view word) { return spells(text, word); });
}

/// A unit, or a flag: a letter or two, or a word. Not k or M, which may multiply the number.
bool isAffix(std::string_view text) {
    const auto isFlagByte = [](char byte) {
        return isAsciiLetter(byte) || "*#?!"sv.find(byte) != std::string_view::npos;
    };
    const bool bracketed = text.size() > 2 &&
                           (text.front() == '(' || text.front() == '[' || text.front() == '{') &&
                           (text.back() == ')' || text.back() == ']' || text.back() == '}');
    if (bracketed || text == "†" || isWordForQuality(text) ||
        (text.size() <= 2 && std::ranges::all_of(text, isFlagByte))) {
        return text != "k" && text != "M" && text != "bn" && text != "mn";
    }
    // Looking a unit up is slow, and a column repeats the same one.
    thread_local std::string lastUnit;
    if (text != lastUnit) {
        if (text.size() > 16 || knownUnit(QString::fromUtf8(QByteArrayView(text))).isEmpty()) {
            return false;
        }
        lastUnit = text;
    }
    return true;
}

} // namespace

std::optional<NumberText> parseNumberText(std::string_view text, char mark) {
    if (text.empty() || (text.front() >= 'A' && text.front() <= 'z')) {
        return std::nullopt;
    }
    NumberText number;
    takePrefix(text, "'");
    // Exports write ="5" to keep a spreadsheet from reformatting the number.
    if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"')) {
        text = text.substr(2, text.size() - 3);
    }
    takeSpace(text);
    const bool bracketed = text.starts_with('(') && text.ends_with(')');
    text = bracketed ? text.substr(1, text.size() - 2) : text;
    bool negative = takeMinus(text);
    takePrefix(text, "+");
    number.affix = takePrefix(text, "$", "€", "£", "¥", "￥");
    takeSpace(text);
    negative = negative || takeMinus(text);
    const DigitGroups groups = takeDigitGroups(text);
    const std::optional<int> exponent = takeExponent(text);
    const std::optional<int> decimals = countDecimals(groups, mark, exponent.has_value(), number);
    if (groups.digits.empty() || !decimals) {
        return std::nullopt;
    }
    takeSpace(text);
    if (text == "-" && !negative) {
        negative = true;
    } else if (!text.empty()) {
        if (!isAffix(text)) {
            return std::nullopt;
        }
        number.affix = text;
    }
    const std::string plain = groups.digits + 'e' + std::to_string(exponent.value_or(0) - *decimals);
    if (std::from_chars(plain.data(), plain.data() + plain.size(), number.value).ec != std::errc()) {
        return std::nullopt;
    }
    number.value = negative || bracketed ? -number.value : number.value;
    return number;
}

bool marksMissing(std::string_view text) {
    static constexpr std::array kMarks{
        "na"sv,  "n/a"sv,     "n.a."sv,    "nan"sv, "null"sv, "none"sv,     "nil"sv,      "-"sv, "--"sv,
        "---"sv, "–"sv,       "—"sv,       "."sv,   ".."sv,   "..."sv,      "…"sv,        "?"sv, "*"sv,
        "n/e"sv, "missing"sv, "no data"sv, "inf"sv, "-inf"sv, "infinity"sv, "-infinity"sv};
    const bool spreadsheetError =
        text == "#N/A" || (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?')));
    return spreadsheetError ||
           std::ranges::any_of(kMarks, [&](std::string_view known) { return spells(text, known); });
}

} // namespace wb
