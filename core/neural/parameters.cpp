#include "core/neural/parameters.h"

#include "core/neural/kernels.h"

#include <algorithm>
#include <stdexcept>

namespace wb::neural {

void require(bool holds, const std::string& problem) {
    if (!holds) {
        throw std::invalid_argument(problem);
    }
}

Tensor Parameters::declare(const std::string& name, const std::vector<std::int64_t>& shape, double low,
                           double high) {
    require(std::ranges::min(shape) > 0, "the weights " + name + " would be empty");
    names_.push_back(name);
    tensors_.push_back(stored_ != nullptr ? restored(name, shape) : fresh(shape, low, high));
    return placed_.emplace_back(tensors_.back().to(device_).set_requires_grad(true));
}

Tensor Parameters::declare(const std::string& name, const std::vector<std::int64_t>& shape, Index fanIn) {
    const double bound = 1 / std::sqrt(static_cast<double>(fanIn));
    return declare(name, shape, -bound, bound);
}

void Parameters::finish() {
    require(stored_ == nullptr || stored_->size() == tensors_.size(),
            "some stored weights belong to no layer of the network");
    stored_ = nullptr;
}

void Parameters::upload() const {
    for (std::size_t index = 0; !device_.is_cpu() && index < tensors_.size(); ++index) {
        placed_[index].detach().copy_(tensors_[index]);
    }
}

bool Parameters::areFinite() const {
    return std::ranges::all_of(arraysOf(tensors_), allFinite);
}

Index Parameters::valueCount() const {
    Index count = 0;
    for (const Tensor& tensor : tensors_) {
        count += tensor.numel();
    }
    return count;
}

ModelState Parameters::state() const {
    ModelState arrays;
    for (std::size_t index = 0; index < tensors_.size(); ++index) {
        const std::span<float> held = valuesOf(tensors_[index]);
        arrays.push_back({names_[index], tensors_[index].sizes().vec(), {held.begin(), held.end()}});
    }
    return arrays;
}

Tensor Parameters::fresh(const std::vector<std::int64_t>& shape, double low, double high) {
    Tensor tensor = at::empty(shape);
    std::ranges::generate(valuesOf(tensor), [&] { return static_cast<float>(random_.uniform(low, high)); });
    return tensor;
}

Tensor Parameters::restored(const std::string& name, const std::vector<std::int64_t>& shape) const {
    const auto array = std::ranges::find(*stored_, name, &NamedArray::name);
    require(array != stored_->end(), "the weights " + name + " are missing");
    const double count = std::accumulate(shape.begin(), shape.end(), 1.0, std::multiplies());
    require(array->shape == shape && static_cast<double>(array->values.size()) == count,
            "the weights " + name + " have the wrong size");
    require(allFinite(array->values), "the weights " + name + " are not all finite");
    Tensor tensor = at::empty(shape);
    std::ranges::copy(array->values, dataOf(tensor));
    return tensor;
}

} // namespace wb::neural
