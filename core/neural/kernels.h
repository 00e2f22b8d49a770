#pragma once

#include "core/neural/matrix.h"

#include <cstdint>
#include <span>

// The arithmetic between matrix products, each in one vectorised pass.

namespace wb::neural {

bool allFinite(std::span<const float> values);

/// Which values one layer drops in one pass: a function of `key` and the value's position.
struct DropoutMask {
    float rate = 0;
    std::uint32_t key = 0;

    float scale() const { return 1 / (1 - rate); }
};

void reluDropout(std::span<float> values, DropoutMask mask);
/// Needs no mask, because the outputs are positive just where the gradient passes.
void reluDropoutBackward(std::span<const float> outputs, const float* outputGradient, float scale,
                         float* inputGradient);

/// Scales each column of `direction` to the length in `lengths`, and keeps 1 / its norm for the way back.
void normaliseColumns(const Matrix& direction, const float* lengths, const Matrix& weights,
                      float* inverseNorms);
void normaliseColumnsBackward(const Matrix& direction, const float* lengths, const float* inverseNorms,
                              const Matrix& weightGradient, const Matrix& directionGradient,
                              float* lengthGradient);

/// One time step of an LSTM or a GRU, a row per sample.
struct RecurrentStep {
    Matrix gates; ///< Four blocks side by side. An LSTM's are input, forget, candidate and output.
    Matrix previousCells;
    Matrix cells;
};

/// Turns the gates' sums, plus `bias`, into their activations, and writes the cells and `hidden`.
void lstmCell(const RecurrentStep& step, const float* bias, const Matrix& hidden);
/// `cellGradient` comes in for this step's cells and goes out for the previous step's.
void lstmCellBackward(const RecurrentStep& step, const Matrix& hiddenGradient, const Matrix& cellGradient,
                      const Matrix& gateGradient);

/// Likewise for a GRU, whose cells are its states. The blocks are the candidate's sum over the input, the
/// reset and update gates, and the candidate's sum over the previous state.
void gruCell(const RecurrentStep& step, const float* bias, const Matrix& hidden);
void gruCellBackward(const RecurrentStep& step, const Matrix& hiddenGradient, const Matrix& cellGradient,
                     const Matrix& gateGradient);

enum class Activation { Relu, Gelu, Elu };

/// Writes the function's values and its slopes.
void activate(Activation activation, const Matrix& input, const Matrix& output, const Matrix& slopes);

/// For one sample's `states` [step][unit]: attention = sigmoid(query * states), pooled = states * attention.
void attend(const Matrix& states, const float* query, float* attention, float* pooled);
void attendBackward(const Matrix& states, const float* query, const float* attention,
                    const float* pooledGradient, const Matrix& stateGradient, float* queryGradient);

} // namespace wb::neural
