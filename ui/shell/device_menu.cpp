#include "ui/shell/device_menu.h"

#include "core/learners/device.h"
#include "ui/shell/main_window.h"

#include <QPointer>

namespace wb {
namespace {

constexpr auto kDeviceSetting = "device";

void requireCuda(const Control& /*control*/) {
    if (!networkEngine().hasCuda()) {
        throw Error(Message::tr("There is no CUDA GPU, or this build's LibTorch cannot use one. Train on the "
                                "processor instead."));
    }
}

} // namespace

DeviceMenu::DeviceMenu(QWidget* parent, MainWindow& window)
    : ChoiceMenu(parent, kDeviceSetting, choicesOf(DeviceChoice())), window_(window) {
    setTitle(tr("Train &networks on"));
    chooseDevice(static_cast<DeviceChoice>(rememberedChoice(kDeviceSetting, choicesOf(DeviceChoice()))));
}

void DeviceMenu::pick(int choice) {
    latestPick_ = choice;
    if (static_cast<DeviceChoice>(choice) != DeviceChoice::Cuda) {
        use(choice);
        return;
    }
    // Asking loads LibTorch, which takes too long for this thread.
    window_.session().runTask(tr("Looking for a GPU"), requireCuda, [menu = QPointer(this), choice] {
        if (menu != nullptr && menu->latestPick_ == choice) {
            menu->use(choice);
        }
    });
}

void DeviceMenu::use(int choice) {
    remember(choice);
    chooseDevice(static_cast<DeviceChoice>(choice));
}

} // namespace wb
