#include "core/forecast/model_file.h"

namespace wb {

ContainerFormat modelFormat() {
    return {"WATTBENCH-MODEL\n", 1, Message::tr("Wattbench model"), kModelSuffix, kLargestModel};
}

bool isModelFile(const Source& source) {
    return modelFormat().recognises(source);
}

QByteArray saveModel(const Fitted& fitted) {
    return modelFormat().pack(encode(fitted).toMap());
}

Fitted loadModel(const Source& source) {
    const QCborMap content = modelFormat().unpack(source);
    try {
        return decoded<Fitted>(content);
    } catch (const Error& error) {
        throw Error(Message::tr("Cannot open the model %1. %2").arg(source.name).arg(error.message()));
    }
}

} // namespace wb
