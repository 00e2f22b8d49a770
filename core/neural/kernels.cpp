#include "core/neural/kernels.h"

#include "core/neural/vectorised.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace wb::neural {
namespace {

/// e^x to about 3 parts in 10^7. Unlike std::exp it vectorises, with the same result in every lane.
float exponential(float x) {
    constexpr float largest = 80;
    constexpr float rounder = 0x1.8p23F; // Adding it leaves the nearest whole number in the lowest bits.
    x = std::min(std::max(x, -largest), largest);
    const float shifted = x * std::numbers::log2e_v<float> + rounder;
    const float r = x - (shifted - rounder) * std::numbers::ln2_v<float>;
    const float series =
        1 + r * (1 + r * (1.0F / 2 + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720))))));
    return series * std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127) << 23U);
}

float logistic(float x) {
    return 1 / (1 + exponential(-x));
}

float hyperbolicTangent(float x) {
    return 2 * logistic(2 * x) - 1;
}

/// A loop to itself: with several exponentials in one loop, the processor overlaps fewer of them.
template <float (*Function)(float)>
void squash(float* sums, const float* bias, Index count) {
#pragma omp simd
    for (Index at = 0; at < count; ++at) {
        sums[at] = Function(sums[at] + bias[at]);
    }
}

struct ValueAndSlope {
    float value;
    float slope;
};

/// The normal distribution's tail is Abramowitz and Stegun's 26.2.17, good to 1 part in 10^7.
ValueAndSlope gelu(float x) {
    const float density =
        exponential(-x * x / 2) * (std::numbers::inv_sqrtpi_v<float> / std::numbers::sqrt2_v<float>);
    const float t = 1 / (1 + 0.2316419F * std::abs(x));
    const float tail =
        density * t *
        (0.31938153F + t * (-0.356563782F + t * (1.781477937F + t * (-1.821255978F + t * 1.330274429F))));
    const float below = x < 0 ? tail : 1 - tail;
    return {x * below, below + x * density};
}

ValueAndSlope elu(float x) {
    const float power = exponential(x);
    return {x > 0 ? x : power - 1, x > 0 ? 1 : power};
}

ValueAndSlope relu(float x) {
    return {x < 0 ? 0 : x, x > 0 ? 1.0F : 0.0F};
}

template <ValueAndSlope (*Function)(float)>
void activateRows(const Matrix& input, const Matrix& output, const Matrix& slopes) {
    const Index columns = input.columns;
    for (Index row = 0; row < input.rows; ++row) {
        const float* from = input.row(row);
        float* values = output.row(row);
        float* rises = slopes.row(row);
#pragma omp simd
        for (Index column = 0; column < columns; ++column) {
            const float x = from[column];
            values[column] = Function(x).value;
            rises[column] = Function(x).slope;
        }
    }
}

/// Uniform random bits from a counter, by MurmurHash3's finaliser.
std::uint32_t randomBits(std::uint32_t counter, std::uint32_t key) {
    std::uint32_t bits = counter * 0x9E3779B9U + key;
    bits = (bits ^ (bits >> 16U)) * 0x85EBCA6BU;
    return (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
}

/// Writes the sum over the rows of `left` times `right`, element by element.
void sumRowProducts(const Matrix& left, const Matrix& right, float* sums) {
    std::fill_n(sums, left.columns, 0.0F);
    for (Index row = 0; row < left.rows; ++row) {
#pragma omp simd
        for (Index column = 0; column < left.columns; ++column) {
            sums[column] += left.row(row)[column] * right.row(row)[column];
        }
    }
}

void vectorTimesMatrix(const float* vector, const Matrix& matrix, float* result) {
    std::fill_n(result, matrix.columns, 0.0F);
    for (Index row = 0; row < matrix.rows; ++row) {
        const float weight = vector[row];
#pragma omp simd
        for (Index column = 0; column < matrix.columns; ++column) {
            result[column] += weight * matrix.row(row)[column];
        }
    }
}

void matrixTimesVector(const Matrix& matrix, const float* vector, float* result) {
    for (Index row = 0; row < matrix.rows; ++row) {
        float sum = 0;
#pragma omp simd reduction(+ : sum)
        for (Index column = 0; column < matrix.columns; ++column) {
            sum += matrix.row(row)[column] * vector[column];
        }
        result[row] = sum;
    }
}

} // namespace

WB_VECTORISED bool allFinite(std::span<const float> values) {
    return std::ranges::count_if(values, [](float value) { return !std::isfinite(value); }) == 0;
}

WB_VECTORISED void reluDropout(std::span<float> values, DropoutMask mask) {
    const auto threshold = static_cast<std::uint32_t>(mask.rate * 0x1p32);
    const float scale = mask.scale();
    std::uint32_t counter = 0;
    for (float& value : values) {
        const float factor = randomBits(counter++, mask.key) >= threshold ? scale : 0;
        value = (value < 0 ? 0 : value) * factor;
    }
}

WB_VECTORISED void reluDropoutBackward(std::span<const float> outputs, const float* outputGradient,
                                       float scale, float* inputGradient) {
#pragma omp simd
    for (std::size_t at = 0; at < outputs.size(); ++at) {
        inputGradient[at] = outputGradient[at] * (outputs[at] > 0 ? scale : 0.0F);
    }
}

WB_VECTORISED void normaliseColumns(const Matrix& direction, const float* lengths, const Matrix& weights,
                                    float* inverseNorms) {
    sumRowProducts(direction, direction, inverseNorms);
    for (Index column = 0; column < direction.columns; ++column) {
        inverseNorms[column] = 1 / std::sqrt(inverseNorms[column]);
    }
    for (Index row = 0; row < direction.rows; ++row) {
#pragma omp simd
        for (Index column = 0; column < direction.columns; ++column) {
            weights.row(row)[column] = direction.row(row)[column] * inverseNorms[column] * lengths[column];
        }
    }
}

WB_VECTORISED void normaliseColumnsBackward(const Matrix& direction, const float* lengths,
                                            const float* inverseNorms, const Matrix& weightGradient,
                                            const Matrix& directionGradient, float* lengthGradient) {
    sumRowProducts(direction, weightGradient, lengthGradient);
    for (Index column = 0; column < direction.columns; ++column) {
        lengthGradient[column] *= inverseNorms[column];
    }
    for (Index row = 0; row < direction.rows; ++row) {
#pragma omp simd
        for (Index column = 0; column < direction.columns; ++column) {
            const float along = direction.row(row)[column] * inverseNorms[column] * lengthGradient[column];
            directionGradient.row(row)[column] =
                (weightGradient.row(row)[column] - along) * inverseNorms[column] * lengths[column];
        }
    }
}

WB_VECTORISED void lstmCell(const RecurrentStep& step, const float* bias, const Matrix& hidden) {
    const Index units = hidden.columns;
    for (Index sample = 0; sample < hidden.rows; ++sample) {
        float* input = step.gates.row(sample);
        float* forget = input + units;
        float* candidate = forget + units;
        float* output = candidate + units;
        const float* previous = step.previousCells.row(sample);
        float* cells = step.cells.row(sample);
        float* states = hidden.row(sample);
        squash<logistic>(input, bias, 2 * units);
        squash<hyperbolicTangent>(candidate, bias + 2 * units, units);
        squash<logistic>(output, bias + 3 * units, units);
#pragma omp simd
        for (Index unit = 0; unit < units; ++unit) {
            cells[unit] = forget[unit] * previous[unit] + input[unit] * candidate[unit];
            states[unit] = output[unit] * hyperbolicTangent(cells[unit]);
        }
    }
}

WB_VECTORISED void lstmCellBackward(const RecurrentStep& step, const Matrix& hiddenGradient,
                                    const Matrix& cellGradient, const Matrix& gateGradient) {
    const Index units = hiddenGradient.columns;
    for (Index sample = 0; sample < hiddenGradient.rows; ++sample) {
        const float* gates = step.gates.row(sample);
        const float* previous = step.previousCells.row(sample);
        const float* cells = step.cells.row(sample);
        const float* toHidden = hiddenGradient.row(sample);
        float* carried = cellGradient.row(sample);
        float* toGates = gateGradient.row(sample);
#pragma omp simd
        for (Index unit = 0; unit < units; ++unit) {
            toGates[unit] = hyperbolicTangent(cells[unit]); // Held there for the next loop.
        }
#pragma omp simd
        for (Index unit = 0; unit < units; ++unit) {
            const float input = gates[unit];
            const float forget = gates[units + unit];
            const float candidate = gates[2 * units + unit];
            const float output = gates[3 * units + unit];
            const float squashed = toGates[unit];
            const float toCell = carried[unit] + toHidden[unit] * output * (1 - squashed * squashed);
            toGates[unit] = toCell * candidate * input * (1 - input);
            toGates[units + unit] = toCell * previous[unit] * forget * (1 - forget);
            toGates[2 * units + unit] = toCell * input * (1 - candidate * candidate);
            toGates[3 * units + unit] = toHidden[unit] * squashed * output * (1 - output);
            carried[unit] = toCell * forget;
        }
    }
}

WB_VECTORISED void gruCell(const RecurrentStep& step, const float* bias, const Matrix& hidden) {
    const Index units = hidden.columns;
    for (Index sample = 0; sample < hidden.rows; ++sample) {
        float* candidate = step.gates.row(sample);
        float* reset = candidate + units;
        float* update = reset + units;
        float* recalled = update + units;
        const float* previous = step.previousCells.row(sample);
        float* cells = step.cells.row(sample);
        float* states = hidden.row(sample);
        squash<logistic>(reset, bias + units, 2 * units);
#pragma omp simd
        for (Index unit = 0; unit < units; ++unit) {
            recalled[unit] += bias[3 * units + unit];
            candidate[unit] = hyperbolicTangent(candidate[unit] + bias[unit] + reset[unit] * recalled[unit]);
            cells[unit] = candidate[unit] + update[unit] * (previous[unit] - candidate[unit]);
            states[unit] = cells[unit];
        }
    }
}

WB_VECTORISED void gruCellBackward(const RecurrentStep& step, const Matrix& hiddenGradient,
                                   const Matrix& cellGradient, const Matrix& gateGradient) {
    const Index units = hiddenGradient.columns;
    for (Index sample = 0; sample < hiddenGradient.rows; ++sample) {
        const float* gates = step.gates.row(sample);
        const float* previous = step.previousCells.row(sample);
        const float* toHidden = hiddenGradient.row(sample);
        float* carried = cellGradient.row(sample);
        float* toGates = gateGradient.row(sample);
#pragma omp simd
        for (Index unit = 0; unit < units; ++unit) {
            const float candidate = gates[unit];
            const float reset = gates[units + unit];
            const float update = gates[2 * units + unit];
            const float toState = carried[unit] + toHidden[unit];
            const float toCandidate = toState * (1 - update) * (1 - candidate * candidate);
            toGates[unit] = toCandidate;
            toGates[units + unit] = toCandidate * gates[3 * units + unit] * reset * (1 - reset);
            toGates[2 * units + unit] = toState * (previous[unit] - candidate) * update * (1 - update);
            toGates[3 * units + unit] = toCandidate * reset;
            carried[unit] = toState * update;
        }
    }
}

WB_VECTORISED void activate(Activation activation, const Matrix& input, const Matrix& output,
                            const Matrix& slopes) {
    if (activation == Activation::Gelu) {
        activateRows<gelu>(input, output, slopes);
    } else if (activation == Activation::Elu) {
        activateRows<elu>(input, output, slopes);
    } else {
        activateRows<relu>(input, output, slopes);
    }
}

WB_VECTORISED void attend(const Matrix& states, const float* query, float* attention, float* pooled) {
    vectorTimesMatrix(query, states, attention);
#pragma omp simd
    for (Index unit = 0; unit < states.columns; ++unit) {
        attention[unit] = logistic(attention[unit]);
    }
    matrixTimesVector(states, attention, pooled);
}

WB_VECTORISED void attendBackward(const Matrix& states, const float* query, const float* attention,
                                  const float* pooledGradient, const Matrix& stateGradient,
                                  float* queryGradient) {
    std::vector<float> toScores(states.columns);
    vectorTimesMatrix(pooledGradient, states, toScores.data());
#pragma omp simd
    for (Index unit = 0; unit < states.columns; ++unit) {
        toScores[unit] *= attention[unit] * (1 - attention[unit]);
    }
    matrixTimesVector(states, toScores.data(), queryGradient);
    for (Index step = 0; step < states.rows; ++step) {
#pragma omp simd
        for (Index unit = 0; unit < states.columns; ++unit) {
            stateGradient.row(step)[unit] =
                pooledGradient[step] * attention[unit] + query[step] * toScores[unit];
        }
    }
}

} // namespace wb::neural
