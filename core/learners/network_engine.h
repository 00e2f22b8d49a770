#pragma once

#include "core/learners/samples.h"

#include <functional>
#include <stop_token>

// The boundary of the module that holds LibTorch. It is free of Qt, and only plain values cross it.

namespace wb {

/// Each architecture reads the sizes of the layers that it has.
struct NetworkSettings {
    std::vector<int> kernels{7, 5, 3, 3};   ///< One per residual block.
    std::vector<int> dilations{1, 2, 4, 8}; ///< As many as `kernels`.
    int convolutionChannels = 76;
    std::vector<int> lstmUnits{64, 64}; ///< One per LSTM or GRU layer, in each direction.
    int attentionFilters = 16;
    double dropout = 0.05;
    std::string architecture = "tcn-tpa-bilstm";
    std::vector<int> cnnKernels{3, 3}; ///< One per plain convolution.
    int graphFeatures = 4;             ///< Of each node, in a graph convolution.
    int tokenWidth = 64;
    int attentionHeads = 4;
    int feedForwardUnits = 128;
    int encoderLayers = 2;
    int decoderLayers = 1;
    int attentionFactor = 3; ///< Informer keeps this many times ln(steps) queries, and Autoformer delays.
    int trendSteps = 25;     ///< Of Autoformer's moving average.
};

enum class Loss { Squared, Absolute };

enum class Device { Processor, Cuda };

struct TrainingSettings {
    int epochs = 60;
    int patience = 0; ///< Stop after so many epochs without a better validation loss; 0 never does.
    int batchSize = 64;
    double learningRate = 1e-3; ///< Adam's, with cosine decay to zero over `epochs`.
    double weightDecay = 0;     ///< Decoupled, as in AdamW.
    /// If positive, the weights that are validated and kept are a moving average over about so many epochs.
    double averagingEpochs = 0;
    Loss loss = Loss::Squared;
    std::vector<double> taskWeights; ///< One per task, summing to 1.
    std::uint64_t seed = 1;
    int threads = 1;
    Device device = Device::Processor;
    ModelState start; ///< The weights to go on from; empty for random ones.
};

struct EpochLoss {
    int epoch = 0;                  ///< From 1.
    std::vector<double> training;   ///< Per task: the mean over its known targets.
    std::vector<double> validation; ///< Likewise; NaN for a task with none.
    double seconds = 0;             ///< Training and validation together.

    void fields(auto& field) {
        field("epoch", epoch);
        field("training", training);
        field("validation", validation);
        field("seconds", seconds);
    }
};

enum class TrainingEnd { AllEpochs, NoImprovement, StoppedByUser, Diverged, Cancelled };

struct TrainingSummary {
    std::vector<EpochLoss> epochs;
    int bestEpoch = 0; ///< Whose weights were kept; 0 if no epoch had a finite loss.
    TrainingEnd end = TrainingEnd::AllEpochs;

    void fields(auto& field) {
        field("epochs", epochs);
        field("bestEpoch", bestEpoch);
        field("end", end);
    }
};

/// The callbacks run on the thread that called `train`, and do not throw.
struct TrainingMonitor {
    std::stop_token cancel;
    /// Ends the epoch after the current batch, validates, and keeps the best weights.
    std::stop_token finishEarly;
    std::function<void(double)> onProgress;
    std::function<void(const EpochLoss&)> onEpoch;
};

struct TrainedNetwork {
    ModelState state;
    TrainingSummary summary;
};

class NetworkEngine {
public:
    virtual ~NetworkEngine() = default;

    /// Whether LibTorch was built with CUDA and finds a device.
    virtual bool hasCuda() const = 0;

    /// The same samples, settings, seed and thread count give the same weights. Without validation targets,
    /// the training loss picks the best epoch. Throws std::invalid_argument for sizes that do not fit.
    virtual TrainedNetwork train(const NetworkSettings& network, const TrainingSettings& settings,
                                 const Samples& training, const Samples& validation,
                                 const TrainingMonitor& monitor) const = 0;

    /// Returns [count][tasks][leads]. A sample's outputs do not depend on the other samples or on `threads`,
    /// so a long list can be predicted in parts.
    /// Throws std::invalid_argument if `state` does not fit the network and the samples' shape.
    virtual std::vector<float> predict(const NetworkSettings& network, const ModelState& state,
                                       const Samples& samples, int threads) const = 0;

    /// Returns [count][keys]: the weights of the network's first attention layer, as the mean over its heads
    /// and queries; nothing if it has none. The keys are the hidden units of temporal pattern attention, the
    /// channels of iTransformer, the delays of Autoformer, and otherwise the steps, oldest first.
    virtual std::vector<float> attention(const NetworkSettings& network, const ModelState& state,
                                         const Samples& samples) const = 0;
};

/// Loads the module on first use, which takes about half a second. Throws an Error if it cannot be loaded.
const NetworkEngine& networkEngine();

} // namespace wb

/// The module's one entry point.
extern "C" const wb::NetworkEngine* wbNetworkEngine();
