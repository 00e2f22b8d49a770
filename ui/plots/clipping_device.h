#pragma once

#include <QPaintDevice>

#include <memory>

class QPainter;

namespace wb {

/// Passes what is painted on it to another painter, cut to the clip's rectangle. Qt 6.4 ignores clips when it
/// writes SVG, so lines and bands would run on over the axes.
class ClippingDevice : public QPaintDevice {
public:
    /// `target` is active, and outlives this.
    explicit ClippingDevice(QPainter& target);
    ~ClippingDevice() override;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    QPainter& target_;
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace wb
