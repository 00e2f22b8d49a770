#include "core/learners/network_engine.h"

#include "core/base/module.h"

namespace wb {

const NetworkEngine& networkEngine() {
    static const auto* engine = loadModule<NetworkEngine>(
        "libwb_neural.so", "wbNetworkEngine",
        Message::tr("Cannot load the neural network module: %1. Check that Wattbench and LibTorch "
                    "are fully installed."));
    return *engine;
}

} // namespace wb
