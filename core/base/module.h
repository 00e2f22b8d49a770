#pragma once

#include "core/base/message.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

namespace wb {

/// Loads one of the program's own modules for good, and returns what its entry point does. Throws `failure`
/// with the cause as its argument.
template <class Engine>
const Engine* loadModule(const QString& file, const char* entryPoint, const Message& failure) {
    QLibrary module(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/wattbench/" + file));
    module.setLoadHints(QLibrary::PreventUnloadHint); // LibTorch's registries do not survive unloading.
    const auto entry = reinterpret_cast<const Engine* (*)()>(module.resolve(entryPoint));
    if (entry == nullptr) {
        throw Error(failure.arg(module.errorString()));
    }
    return entry();
}

} // namespace wb
