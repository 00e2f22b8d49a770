#include "core/base/control.h"

namespace wb {

void Control::throwIfCancelled() const {
    if (cancel.stop_requested()) {
        throw Cancelled();
    }
}

void Control::advance(double fraction) const {
    throwIfCancelled();
    if (onProgress) {
        onProgress(fraction);
    }
}

void Control::publish(std::any update) const {
    if (onUpdate) {
        onUpdate(std::move(update));
    }
}

Control Control::part(double from, double to) const {
    Control control = *this;
    if (onProgress) {
        control.onProgress = [whole = onProgress, from, to](double fraction) {
            whole(from + (to - from) * fraction);
        };
    }
    return control;
}

} // namespace wb
