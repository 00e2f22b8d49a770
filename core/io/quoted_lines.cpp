#include "core/io/quoted_lines.h"

#include "core/io/number_text.h"
#include "core/io/stamp.h"

#include <ranges>

namespace wb {
namespace {

/// Empty unless the line is one quoted cell, with nothing but blank cells after it.
std::optional<QByteArray> insideLineQuotes(std::string_view line) {
    line = line.substr(0, line.find_last_not_of(",;\t\r ") + 1);
    if (line.size() < 2 || line.front() != '"' || line.back() != '"') {
        return std::nullopt;
    }
    QByteArray inside(line.data() + 1, std::ssize(line) - 2);
    const bool isOneCell = inside.count('"') == 2 * QByteArray(inside).replace("\"\"", "\n").count('\n');
    return isOneCell ? std::optional(inside.replace("\"\"", "\"")) : std::nullopt;
}

/// A lone column may hold "1,234", "Jan 5, 2024" or "Energy, kWh".
bool holdsSeveralCells(const QByteArray& inside) {
    const std::string_view text(inside.data(), inside.size());
    const bool hasSeparator =
        text.find_first_of(";\t|") != std::string_view::npos || inside.count(',') > inside.count(", ");
    return hasSeparator && !parseNumberText(text, 0) && !parseStamp(text).isValid();
}

} // namespace

QByteArray withLinesUnquoted(const QByteArray& text) {
    constexpr Index kLinesJudgedForQuotes = 200;
    auto lines = std::string_view(text.data(), text.size()) | std::views::split('\n') |
                 std::views::transform([](auto line) { return std::string_view(line); });
    Index balance = 0;
    bool hidesCells = false;
    for (const std::string_view line : lines | std::views::take(kLinesJudgedForQuotes)) {
        const std::optional<QByteArray> inside = insideLineQuotes(line);
        balance += inside ? 1 : line.size() > 1 ? -1 : 0;
        hidesCells = hidesCells || (inside && holdsSeveralCells(*inside));
    }
    if (balance < 0 || !hidesCells) {
        return text;
    }
    QByteArray unquoted;
    unquoted.reserve(text.size() + 1);
    for (const std::string_view line : lines) {
        unquoted.append(insideLineQuotes(line).value_or(QByteArrayView(line).toByteArray()));
        unquoted.append('\n');
    }
    return unquoted.chopped(1);
}

} // namespace wb
