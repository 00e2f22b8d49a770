#pragma once

#include <QFont>

namespace wb {

/// Of the window and of reports, with fallbacks for Chinese.
inline QFont typeface() {
    return QFont(QStringList{"Noto Sans", "Noto Sans CJK SC", "WenQuanYi Micro Hei"});
}

} // namespace wb
