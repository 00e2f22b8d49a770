#include "core/learners/network_engine.h"

#include "core/base/message.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

namespace wb {
namespace {

const NetworkEngine& loadNetworkEngine() {
    QLibrary module(
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/wattbench/libwb_neural.so"));
    module.setLoadHints(QLibrary::PreventUnloadHint); // LibTorch's registries do not survive unloading.
    const auto entry = reinterpret_cast<decltype(&wbNetworkEngine)>(module.resolve("wbNetworkEngine"));
    if (entry == nullptr) {
        throw Error(
            Message::tr("Cannot load the neural network module: %1. Check that Wattbench and LibTorch "
                        "are fully installed.")
                .arg(module.errorString()));
    }
    return *entry();
}

} // namespace

const NetworkEngine& networkEngine() {
    static const NetworkEngine& engine = loadNetworkEngine();
    return engine;
}

} // namespace wb
