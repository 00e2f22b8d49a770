#pragma once

#include <QCoreApplication>

namespace wb {

/// Decides where both programs keep the user's preferences and recovery copies.
inline void nameApplication() {
    QCoreApplication::setOrganizationName("Wattbench");
    QCoreApplication::setApplicationName("Wattbench");
}

} // namespace wb
