#include "core/learners/device.h"

#include <atomic>

namespace wb {
namespace {

std::atomic<DeviceChoice> chosenDevice = DeviceChoice::Automatic;

} // namespace

const Choices& choicesOf(DeviceChoice) {
    static const Choices choices{{"auto", Message::tr("A CUDA GPU if there is one")},
                                 {"cpu", Message::tr("The processor")},
                                 {"cuda", Message::tr("A CUDA GPU")}};
    return choices;
}

void chooseDevice(DeviceChoice choice) {
    chosenDevice = choice;
}

Device trainingDevice() {
    const DeviceChoice choice = chosenDevice;
    if (choice != DeviceChoice::Processor && networkEngine().hasCuda()) {
        return Device::Cuda;
    }
    if (choice == DeviceChoice::Cuda) {
        throw Error(Message::tr("There is no CUDA GPU, or this build's LibTorch cannot use one. Train on the "
                                "processor instead."));
    }
    return Device::Processor;
}

} // namespace wb
