#pragma once

#include "core/base/numbers.h"
#include "core/io/import_options.h"

#include <algorithm>
#include <string_view>

namespace wb {

enum class CellClass { Blank, MissingMark, Number, Time, Text };

struct SampleCell {
    std::string_view text;
    CellClass type = CellClass::Blank;

    bool isData() const { return type == CellClass::Number || type == CellClass::Time; }
};

/// One of a document's first rows that is not blank.
struct SampleLine {
    Index line = 0;
    const char* begin = nullptr;
    std::vector<SampleCell> cells;

    /// Blank past the last cell.
    SampleCell operator[](Index column) const {
        return column < std::ssize(cells) ? cells[column] : SampleCell();
    }
    Index count(CellClass type) const { return std::ranges::count(cells, type, &SampleCell::type); }
    bool hasData() const { return std::ranges::any_of(cells, &SampleCell::isData); }
    /// Up to the last cell that is not blank.
    Index width() const;
};

/// The rows from `firstLine` on, until enough of them hold data.
std::vector<SampleLine> sampleLines(std::string_view text, char separator, Index firstLine);

/// The separator that leaves the least of the first rows unread as numbers and times.
Separator guessSeparator(std::string_view text, Index firstLine);

} // namespace wb
