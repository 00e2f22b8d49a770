#pragma once

#include "core/base/random.h"
#include "core/learners/samples.h"
#include "core/neural/tensor.h"

namespace wb::neural {

/// Throws std::invalid_argument with `problem` unless `holds`.
void require(bool holds, const std::string& problem);

/// A network's weights by name. Layers declare theirs while they are built, and get either fresh random
/// values or stored ones. LibTorch's own generator is global, so it is never used.
class Parameters {
public:
    explicit Parameters(std::uint64_t seed, at::Device device = at::kCPU) : random_(seed), device_(device) {}
    /// `stored` must live until the last weight is declared.
    explicit Parameters(const ModelState& stored, at::Device device = at::kCPU)
        : random_(0), device_(device), stored_(&stored) {}

    /// Fresh values are uniform from `low` to `high`. Throws if the stored array is absent or does not fit.
    Tensor declare(const std::string& name, const std::vector<std::int64_t>& shape, double low, double high);
    /// Fresh values are within 1 / sqrt(`fanIn`) of zero, as in PyTorch.
    Tensor declare(const std::string& name, const std::vector<std::int64_t>& shape, Index fanIn);
    /// Throws if there are stored arrays that nothing declared.
    void finish();

    /// In the processor's memory, where the optimiser changes them.
    const std::vector<Tensor>& tensors() const { return tensors_; }
    /// What the layers compute with: the same tensors, or their copies on a GPU as of the last `upload`.
    const std::vector<Tensor>& placed() const { return placed_; }
    void upload() const;
    at::Device device() const { return device_; }
    bool areFinite() const;
    Index valueCount() const;
    ModelState state() const;

private:
    Tensor fresh(const std::vector<std::int64_t>& shape, double low, double high);
    Tensor restored(const std::string& name, const std::vector<std::int64_t>& shape) const;

    Random random_;
    at::Device device_;
    const ModelState* stored_ = nullptr;
    std::vector<std::string> names_;
    std::vector<Tensor> tensors_;
    std::vector<Tensor> placed_;
};

} // namespace wb::neural
