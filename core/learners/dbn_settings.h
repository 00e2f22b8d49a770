#pragma once

#include <vector>

namespace wb {

struct DbnSettings {
    std::vector<int> widths{52, 26, 31};
    int pretrainingEpochs = 40; ///< For each RBM.
    double pretrainingRate = 0.1;
    int tuningEpochs = 120;
    double tuningRate = 0.02;
    /// Noise added to the inputs in fine-tuning, in their standard deviations. It acts as a ridge penalty.
    double inputNoise = 0;
};

struct DbnEpoch {
    int layer = 0;   ///< The RBM in training, from 1; zero in fine-tuning.
    double loss = 0; ///< The mean squared error of the RBM's reconstruction, or of the standardised target.

    void fields(auto& field) {
        field("layer", layer);
        field("loss", loss);
    }
};

} // namespace wb
