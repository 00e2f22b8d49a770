#pragma once

#include "core/base/application.h"

#include <QTemporaryDir>

namespace wb::test {

/// Keeps the tests, and the programs that they start, away from the user's own settings and data folders.
/// It must exist before the application does.
class PrivateFolders {
public:
    PrivateFolders() {
        if (!folder_.isValid()) {
            qFatal("cannot make a temporary folder");
        }
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder_.filePath("config")));
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder_.filePath("data")));
        nameApplication();
    }

private:
    QTemporaryDir folder_;
};

} // namespace wb::test
