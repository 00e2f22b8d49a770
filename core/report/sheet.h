#pragma once

#include "core/report/chart.h"

namespace wb {

/// For people: about `digits` significant digits, thousands grouped, and a dash for a missing value.
QString numberText(double value, int digits = 4);

struct Cell {
    Message text;
    bool numeric = false;     ///< Aligned to the right.
    bool strong = false;      ///< Bold.
    std::optional<Tone> tone; ///< A swatch before the text.
    double value = kMissing;  ///< What a numeric cell is sorted by.

    static Cell of(Message text) { return {std::move(text)}; }
    static Cell of(QString text) { return {Message::verbatim(std::move(text))}; }
    static Cell number(double value, int digits = 4);
    static Cell count(Index value);
    /// `value` is in percent already.
    static Cell percent(double value, int decimals = 1);
    static Cell load(const QString& name, Index position);
};

/// A table for people to read.
struct Sheet {
    std::vector<Message> headers;
    std::vector<std::vector<Cell>> rows;
};

} // namespace wb
