#include "core/neural/function.h"
#include "core/neural/operations.h"
#include "core/neural/stock_operations.h"

namespace wb::neural {
namespace {

/// A GRU's input feeds the first three of the four blocks of gates, and its state the last three. An LSTM's
/// both feed all four.
Matrix fedByInput(const Matrix& gates, const Matrix& weights) {
    return gates.middleColumns(0, weights.columns);
}

Matrix fedByState(const Matrix& gates, const Matrix& weights) {
    return gates.middleColumns(gates.columns - weights.columns, weights.columns);
}

/// One direction of a recurrent layer. A `turn` counts steps in the order in which this direction takes them.
class RecurrentDirection {
public:
    /// `gates` is [direction][step][sample][4 * units]; `cells` is [direction][1 + turn][sample][units].
    RecurrentDirection(const Tensor& gates, const Tensor& cells, Index direction)
        : steps_(gates.size(1)), samples_(gates.size(2)), units_(cells.size(3)), direction_(direction),
          gates_(planeOf(gates, direction)), cells_(planeOf(cells, direction)) {}

    void forward(const Matrix& input, const Matrix& inputWeights, const Matrix& hiddenWeights,
                 const float* bias, const Tensor& output) const {
        const Matrix hidden = ownColumns(output);
        std::fill_n(cells_.data, samples_ * units_, 0.0F);
        multiply(input, inputWeights, fedByInput(gates_, inputWeights), Write::Replace);
        for (Index row = 0; row < gates_.rows; ++row) {
            std::fill(gates_.row(row) + inputWeights.columns, gates_.row(row + 1), 0.0F);
        }
        const auto cell = isLstm(hiddenWeights) ? lstmCell : gruCell;
        for (Index turn = 0; turn < steps_; ++turn) {
            if (turn > 0) {
                multiply(rowsAt(hidden, turn - 1), hiddenWeights,
                         fedByState(rowsAt(gates_, turn), hiddenWeights), Write::Add);
            }
            cell(stepAt(turn), bias, rowsAt(hidden, turn));
        }
    }

    /// Runs back through time, adding to `toOutput` what each step passes to the one before.
    void backward(const Matrix& hiddenWeights, const Tensor& toOutput, const Matrix& toGates) const {
        const Matrix toHidden = ownColumns(toOutput);
        const Tensor toCells = at::zeros({samples_, units_});
        const Tensor flipped =
            at::empty({hiddenWeights.columns, units_}); // Once, or every product would do it.
        transpose(hiddenWeights, matrixOf(flipped));
        const auto cellBackward = isLstm(hiddenWeights) ? lstmCellBackward : gruCellBackward;
        for (Index turn = steps_ - 1; turn >= 0; --turn) {
            cellBackward(stepAt(turn), rowsAt(toHidden, turn), matrixOf(toCells), rowsAt(toGates, turn));
            if (turn > 0) {
                multiply(fedByState(rowsAt(toGates, turn), hiddenWeights), matrixOf(flipped),
                         rowsAt(toHidden, turn - 1), Write::Add);
            }
        }
    }

    void addHiddenWeightGradient(const Tensor& output, const Matrix& toGates, const Matrix& toWeights) const {
        const auto source = direction_ == 0 ? earlierRows : laterRows;
        const auto target = direction_ == 0 ? laterRows : earlierRows;
        multiply(Transposed{source(ownColumns(output), samples_)},
                 target(fedByState(toGates, toWeights), samples_), toWeights, Write::Add);
    }

private:
    bool isLstm(const Matrix& weights) const { return weights.columns == gates_.columns; }

    Matrix ownColumns(const Tensor& output) const {
        return matrixOf(output).middleColumns(direction_ * units_, units_);
    }

    Matrix rowsAt(const Matrix& sequence, Index turn) const {
        return sequence.middleRows((direction_ == 0 ? turn : steps_ - 1 - turn) * samples_, samples_);
    }

    RecurrentStep stepAt(Index turn) const {
        return {rowsAt(gates_, turn), cells_.middleRows(turn * samples_, samples_),
                cells_.middleRows((turn + 1) * samples_, samples_)};
    }

    Index steps_;
    Index samples_;
    Index units_;
    Index direction_;
    Matrix gates_;
    Matrix cells_;
};

struct RecurrentFunction : Function<RecurrentFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& input, const Tensor& inputWeights,
                          const Tensor& hiddenWeights, const Tensor& bias) {
        const Index directions = hiddenWeights.size(0);
        const Index units = hiddenWeights.size(1);
        const Tensor gates = at::empty({directions, input.size(0), input.size(1), 4 * units});
        const Tensor cells = at::empty({directions, 1 + input.size(0), input.size(1), units});
        Tensor output = emptyWithColumns(input, directions * units);
        for (Index direction = 0; direction < directions; ++direction) {
            RecurrentDirection(gates, cells, direction)
                .forward(matrixOf(input), planeOf(inputWeights, direction), planeOf(hiddenWeights, direction),
                         matrixOf(bias).row(direction), output);
        }
        context->save_for_backward({input, inputWeights, hiddenWeights, gates, cells, output});
        return output;
    }

    static Tensors backward(AutogradContext* context, const Tensors& gradients) {
        const Tensors saved = context->get_saved_variables();
        const Tensor &input = saved[0], &inputWeights = saved[1], &hiddenWeights = saved[2];
        const Tensor &gates = saved[3], &cells = saved[4], &output = saved[5];
        const Tensor toOutput = gradients[0].clone(at::MemoryFormat::Contiguous);
        const Tensor toInput = input.requires_grad() ? emptyLike(input) : Tensor();
        const Tensor toInputWeights = emptyLike(inputWeights);
        const Tensor toHiddenWeights = at::zeros(hiddenWeights.sizes());
        const Tensor toBias = at::empty({gates.size(0), gates.size(3)});
        const Tensor gateGradient = emptyWithColumns(input, gates.size(3));
        const Matrix toGates = matrixOf(gateGradient);
        const Matrix toInputSums = fedByInput(toGates, matrixOf(inputWeights));
        for (Index direction = 0; direction < gates.size(0); ++direction) {
            const RecurrentDirection run(gates, cells, direction);
            run.backward(planeOf(hiddenWeights, direction), toOutput, toGates);
            if (input.size(0) > 1) {
                run.addHiddenWeightGradient(output, toGates, planeOf(toHiddenWeights, direction));
            }
            multiply(Transposed{matrixOf(input)}, toInputSums, planeOf(toInputWeights, direction),
                     Write::Replace);
            sumRows(toGates, matrixOf(toBias).row(direction));
            if (toInput.defined()) {
                multiply(toInputSums, Transposed{planeOf(inputWeights, direction)}, matrixOf(toInput),
                         direction == 0 ? Write::Replace : Write::Add);
            }
        }
        return {toInput, toInputWeights, toHiddenWeights, toBias};
    }
};

} // namespace

Tensor recurrentSequence(const Tensor& input, const Tensor& inputWeights, const Tensor& hiddenWeights,
                         const Tensor& bias) {
    return input.is_cpu() ? RecurrentFunction::apply(input.contiguous(), inputWeights, hiddenWeights, bias)
                          : stock::recurrentSequence(input, inputWeights, hiddenWeights, bias);
}

} // namespace wb::neural
