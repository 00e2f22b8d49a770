#pragma once

#include "core/report/chart.h"

namespace wb {

/// For people: about `digits` significant digits, thousands grouped, and a dash for a missing value.
QString numberText(double value, int digits = 4);
/// With this many decimals; a value that is missing or huge as in `numberText`.
QString decimalText(double value, int decimals);

struct Cell {
    /// A number in full. In exports its aspect, such as "%" or "lower bound", joins the column's header.
    struct Exact {
        double value = kMissing;
        Message aspect;
    };

    Message text;
    bool numeric = false;     ///< Aligned to the right.
    bool strong = false;      ///< Bold.
    std::optional<Tone> tone; ///< A swatch before the text.
    double value = kMissing;  ///< What a numeric cell is sorted by.
    std::vector<Exact> exact; ///< If any, exported in place of the text.
    QString iso;              ///< If given, the time that is exported in place of the text.

    static Cell of(Message text) { return {std::move(text)}; }
    static Cell of(QString text) { return {Message::verbatim(std::move(text))}; }
    static Cell number(double value, int digits = 4);
    /// A number with a text of its own.
    static Cell number(double value, Message text, Message aspect = {});
    static Cell count(Index value);
    static Cell range(Message text, double lower, double upper);
    static Cell time(const Clock& clock, Seconds utc);
    /// A day or a month in ISO 8601.
    static Cell date(const QString& iso);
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
