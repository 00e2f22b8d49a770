#include "core/forecast/model_file.h"

#include "core/forecast/models.h"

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
        auto fitted = decoded<Fitted>(content);
        forecastModel(fitted.model);
        requireStored(fitted.step > 0 && fitted.window >= 2 && fitted.horizon >= 1 && !fitted.loads.empty() &&
                      fitted.halfWidths.size() == fitted.loads.size() * fitted.horizon);
        requireStored(
            !fitted.members.empty() && fitted.targetScalers.size() == fitted.loads.size() &&
            (fitted.futureTemperature.isEmpty() || fitted.outlookColumn() < std::ssize(fitted.weather)));
        for (const Member& member : fitted.members) {
            requireStored(member.weights.size() == fitted.halfWidths.size());
        }
        return fitted;
    } catch (const Error& error) {
        throw Error(Message::tr("Cannot open the model %1. %2").arg(source.name).arg(error.message()));
    }
}

} // namespace wb
