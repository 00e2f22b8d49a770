#pragma once

#include <any>
#include <exception>
#include <functional>
#include <stop_token>

namespace wb {

/// Thrown out of a step whose job was cancelled.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// A running step's link to whoever started it. The default is never stopped and reports to nobody.
/// Every member may be called from any thread.
struct Control {
    /// Abandon the work.
    std::stop_token cancel;
    /// End the work early, and return the best result so far.
    std::stop_token finishEarly;
    /// Takes the finished share of the work, 0 to 1.
    std::function<void(double)> onProgress;
    /// Takes intermediate values, such as an epoch's losses. None is dropped.
    std::function<void(std::any)> onUpdate;

    void throwIfCancelled() const;
    /// Reports progress, and throws if cancelled.
    void advance(double fraction) const;
    void publish(std::any update) const;
    /// A control for a part of the work: its 0 to 1 is `from` to `to` of this one.
    Control part(double from, double to) const;
};

} // namespace wb
