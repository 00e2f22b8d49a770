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
    explicit Parameters(std::uint64_t seed) : random_(seed) {}
    /// `stored` must live until the last weight is declared.
    explicit Parameters(const ModelState& stored) : random_(0), stored_(&stored) {}

    /// Fresh values are uniform from `low` to `high`. Throws if the stored array is absent or does not fit.
    Tensor declare(const std::string& name, const std::vector<std::int64_t>& shape, double low, double high);
    /// Fresh values are within 1 / sqrt(`fanIn`) of zero, as in PyTorch.
    Tensor declare(const std::string& name, const std::vector<std::int64_t>& shape, Index fanIn);
    /// Throws if there are stored arrays that nothing declared.
    void finish();

    const std::vector<Tensor>& tensors() const { return tensors_; }
    bool areFinite() const;
    Index valueCount() const;
    ModelState state() const;

private:
    Tensor fresh(const std::vector<std::int64_t>& shape, double low, double high);
    Tensor restored(const std::string& name, const std::vector<std::int64_t>& shape) const;

    Random random_;
    const ModelState* stored_ = nullptr;
    std::vector<std::string> names_;
    std::vector<Tensor> tensors_;
};

} // namespace wb::neural
