#include "core/neural/model.h"
#include "core/neural/trainer.h"

#include <ATen/Parallel.h>
#include <malloc.h>

namespace wb::neural {
namespace {

void requireInputs(const Samples& samples) {
    const SampleShape& shape = samples.shape;
    require(std::min({shape.steps, shape.channels, shape.tasks, shape.leads}) > 0, "the samples are empty");
    require(std::ssize(samples.inputs) == samples.count * shape.inputSize(),
            "the inputs do not fit the samples' shape");
}

void requireInputsAndTargets(const Samples& samples) {
    requireInputs(samples);
    require(std::ssize(samples.targets) == samples.count * samples.shape.outputSize(),
            "the targets do not fit the samples' shape");
}

class TorchEngine : public NetworkEngine {
public:
    TorchEngine() {
        // The workers split the batch, which pays at these sizes; splitting each operation does not.
        at::set_num_threads(1);
        at::globalContext().setAllowTF32CuDNN(false); // It rounds to three digits.
        // Each pass frees and asks again for the same megabytes. Returned to the system, they would come
        // back one page fault at a time.
        mallopt(M_MMAP_THRESHOLD, 32 << 20);
        mallopt(M_TRIM_THRESHOLD, 128 << 20);
    }

    bool hasCuda() const override { return at::hasCUDA(); }

    TrainedNetwork train(const NetworkSettings& network, const TrainingSettings& settings,
                         const Samples& training, const Samples& validation,
                         const TrainingMonitor& monitor) const override {
        requireInputsAndTargets(training);
        require(training.count > 0, "there are no training samples");
        if (validation.count != 0 || !validation.targets.empty()) {
            require(validation.shape == training.shape, "training and validation samples differ in shape");
            requireInputsAndTargets(validation);
        }
        require(settings.epochs > 0 && settings.batchSize > 0, "epochs and batch size must be positive");
        require(std::ssize(settings.taskWeights) == training.shape.tasks, "each task needs one weight");
        return neural::train(network, settings, training, validation, monitor);
    }

    std::vector<float> predict(const NetworkSettings& network, const ModelState& state,
                               const Samples& samples, int threads) const override {
        requireInputs(samples);
        const Model model(network, samples.shape, Parameters(state));
        Team team(std::min<Index>(threads, 1 + (samples.count - 1) / model.predictionPass()));
        return model.predict(samples, team);
    }

    std::vector<float> attention(const NetworkSettings& network, const ModelState& state,
                                 const Samples& samples) const override {
        requireInputs(samples);
        return Model(network, samples.shape, Parameters(state)).attention(samples);
    }
};

} // namespace
} // namespace wb::neural

const wb::NetworkEngine* wbNetworkEngine() {
    static const wb::neural::TorchEngine engine;
    return &engine;
}
