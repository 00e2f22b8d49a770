#pragma once

#include "core/base/message.h"

#include <QStringList>

namespace wb {

/// What a page's "What is this?" panel says. In every part, `_{…}` is a subscript and `^{…}` a superscript.
struct Explanation {
    Message idea;
    QStringList formulas; ///< Symbols only, so that they need no translation.
    Message symbols;
    Message reading; ///< How to read the page's plot.
};

/// For the page of this step; null if there is none.
const Explanation* explanationOf(const QString& study, const QString& step);

} // namespace wb
