#pragma once

#include <QRegularExpression>

namespace wb {

/// A message without the flags that it names for the command line, such as " (--energy)".
inline QString withoutFlags(QString text) {
    static const QRegularExpression flag(QStringLiteral(R"( ?[(（]--[a-z-]+[)）])"));
    return text.remove(flag);
}

} // namespace wb
