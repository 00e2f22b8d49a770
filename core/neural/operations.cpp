#include "core/neural/operations.h"

#include "core/neural/function.h"
#include "core/neural/stock_operations.h"

namespace wb::neural {
namespace {

Tensor sumOfRows(const Tensor& tensor) {
    Tensor sums = at::empty({tensor.size(-1)});
    sumRows(matrixOf(tensor), dataOf(sums));
    return sums;
}

struct AffineFunction : Function<AffineFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& input, const Tensor& weights,
                          const c10::optional<Tensor>& bias) {
        Tensor output = emptyWithColumns(input, weights.size(1));
        if (bias) {
            fillRows(matrixOf(output), dataOf(*bias));
        }
        multiply(matrixOf(input), matrixOf(weights), matrixOf(output), bias ? Write::Add : Write::Replace);
        context->save_for_backward({input, weights, bias.value_or(Tensor())});
        return output;
    }

    static Tensors backward(AutogradContext* context, const Tensors& gradients) {
        const Tensors saved = context->get_saved_variables();
        const Tensor &input = saved[0], &weights = saved[1], &bias = saved[2];
        const Tensor toOutput = gradients[0].contiguous();
        const Tensor toWeights = emptyLike(weights);
        multiply(Transposed{matrixOf(input)}, matrixOf(toOutput), matrixOf(toWeights), Write::Replace);
        Tensor toInput;
        if (input.requires_grad()) {
            toInput = emptyLike(input);
            multiply(matrixOf(toOutput), Transposed{matrixOf(weights)}, matrixOf(toInput), Write::Replace);
        }
        return {toInput, toWeights, bias.defined() ? sumOfRows(toOutput) : Tensor()};
    }
};

struct WeightNormFunction : Function<WeightNormFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& direction, const Tensor& lengths) {
        Tensor weights = emptyLike(direction);
        const Tensor inverseNorms = emptyLike(lengths);
        normaliseColumns(matrixOf(direction), dataOf(lengths), matrixOf(weights), dataOf(inverseNorms));
        context->save_for_backward({direction, lengths, inverseNorms});
        return weights;
    }

    static Tensors backward(AutogradContext* context, const Tensors& gradients) {
        const Tensors saved = context->get_saved_variables();
        const Tensor &direction = saved[0], &lengths = saved[1], &inverseNorms = saved[2];
        const Tensor toWeights = gradients[0].contiguous();
        const Tensor toDirection = emptyLike(direction);
        const Tensor toLengths = emptyLike(lengths);
        normaliseColumnsBackward(matrixOf(direction), dataOf(lengths), dataOf(inverseNorms),
                                 matrixOf(toWeights), matrixOf(toDirection), dataOf(toLengths));
        return {toDirection, toLengths};
    }
};

/// One product per tap on shifted rows: nothing is padded, and taps before the window cost nothing.
struct ConvolutionFunction : Function<ConvolutionFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& input, const Tensor& weights,
                          const Tensor& bias, Index dilation, DropoutMask mask) {
        Tensor output = emptyWithColumns(input, weights.size(2));
        fillRows(matrixOf(output), dataOf(bias));
        for (Index tap = 0; tap < weights.size(0) && tap * dilation < input.size(0); ++tap) {
            const Index shift = tap * dilation * input.size(1);
            multiply(earlierRows(matrixOf(input), shift), planeOf(weights, tap),
                     laterRows(matrixOf(output), shift), Write::Add);
        }
        reluDropout(valuesOf(output), mask);
        context->save_for_backward({input, weights, output});
        context->saved_data["dilation"] = std::int64_t{dilation};
        context->saved_data["scale"] = double{mask.scale()};
        return output;
    }

    static Tensors backward(AutogradContext* context, const Tensors& gradients) {
        const Tensors saved = context->get_saved_variables();
        const Tensor &input = saved[0], &weights = saved[1], &output = saved[2];
        const Index dilation = context->saved_data["dilation"].toInt();
        const auto scale = static_cast<float>(context->saved_data["scale"].toDouble());
        const Tensor toSums = emptyLike(output);
        reluDropoutBackward(valuesOf(output), dataOf(gradients[0].contiguous()), scale, dataOf(toSums));

        const Tensor toInput = input.requires_grad() ? emptyLike(input) : Tensor();
        const Tensor toWeights = at::zeros(weights.sizes());
        for (Index tap = 0; tap < weights.size(0) && tap * dilation < input.size(0); ++tap) {
            const Index shift = tap * dilation * input.size(1);
            const Matrix later = laterRows(matrixOf(toSums), shift);
            multiply(Transposed{earlierRows(matrixOf(input), shift)}, later, planeOf(toWeights, tap),
                     Write::Add);
            if (toInput.defined()) {
                multiply(later, Transposed{planeOf(weights, tap)}, earlierRows(matrixOf(toInput), shift),
                         tap == 0 ? Write::Replace : Write::Add);
            }
        }
        return {toInput, toWeights, sumOfRows(toSums), Tensor(), Tensor()};
    }
};

struct AttentionFunction : Function<AttentionFunction> {
    /// The first `steps` rows of one sample.
    static Matrix sampleOf(const Tensor& sequence, Index sample, Index steps) {
        return {matrixOf(sequence).row(sample), steps, sequence.size(2), sequence.size(1) * sequence.size(2)};
    }

    static Tensor forward(AutogradContext* context, const Tensor& states, const Tensor& queries) {
        const Tensor attention = at::empty({states.size(1), states.size(2)});
        Tensor pooled = emptyLike(queries);
        for (Index sample = 0; sample < queries.size(0); ++sample) {
            attend(sampleOf(states, sample, queries.size(1)), matrixOf(queries).row(sample),
                   matrixOf(attention).row(sample), matrixOf(pooled).row(sample));
        }
        context->save_for_backward({states, queries, attention});
        return pooled;
    }

    static Tensors backward(AutogradContext* context, const Tensors& gradients) {
        const Tensors saved = context->get_saved_variables();
        const Tensor &states = saved[0], &queries = saved[1], &attention = saved[2];
        const Index steps = queries.size(1);
        const Tensor toPooled = gradients[0].contiguous();
        const Tensor toStates = emptyLike(states);
        const Tensor toQueries = emptyLike(queries);
        toStates.slice(0, steps).zero_();
        for (Index sample = 0; sample < queries.size(0); ++sample) {
            attendBackward(sampleOf(states, sample, steps), matrixOf(queries).row(sample),
                           matrixOf(attention).row(sample), matrixOf(toPooled).row(sample),
                           sampleOf(toStates, sample, steps), matrixOf(toQueries).row(sample));
        }
        return {toStates, toQueries};
    }
};

struct ProductsFunction : Function<ProductsFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& left, const Tensor& right) {
        Tensor output = emptyWithColumns(left, right.size(2));
        forEachPlane(left, right, output, [](const Matrix& a, const Matrix& b, const Matrix& c) {
            multiply(a, b, c, Write::Replace);
        });
        context->save_for_backward({left, right});
        return output;
    }

    static Tensors backward(AutogradContext* context, const Tensors& gradients) {
        const Tensors saved = context->get_saved_variables();
        const Tensor &left = saved[0], &right = saved[1];
        const Tensor toOutput = gradients[0].contiguous();
        const Tensor toLeft = left.requires_grad() ? emptyLike(left) : Tensor();
        const Tensor toRight = emptyLike(right);
        if (toLeft.defined()) {
            forEachPlane(toOutput, right, toLeft, [](const Matrix& a, const Matrix& b, const Matrix& c) {
                multiply(a, Transposed{b}, c, Write::Replace);
            });
        }
        forEachPlane(left, toOutput, toRight, [](const Matrix& a, const Matrix& b, const Matrix& c) {
            multiply(Transposed{a}, b, c, Write::Replace);
        });
        return {toLeft, toRight};
    }

    static void forEachPlane(const Tensor& left, const Tensor& right, const Tensor& result,
                             void (*action)(const Matrix&, const Matrix&, const Matrix&)) {
        for (Index plane = 0; plane < left.size(0); ++plane) {
            action(planeOf(left, plane), planeOf(right, plane), planeOf(result, plane));
        }
    }
};

struct ActivationFunction : Function<ActivationFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& input, Activation activation) {
        Tensor output = emptyLike(input);
        const Tensor slopes = emptyLike(input);
        activate(activation, matrixOf(input), matrixOf(output), matrixOf(slopes));
        context->save_for_backward({slopes});
        return output;
    }

    static Tensors backward(AutogradContext* context, const Tensors& gradients) {
        return {gradients[0] * context->get_saved_variables()[0], Tensor()};
    }
};

} // namespace

Tensor affine(const Tensor& input, const Tensor& weights, const std::optional<Tensor>& bias) {
    if (!input.is_cpu()) {
        return stock::affine(input, weights, bias);
    }
    return AffineFunction::apply(input.contiguous(), weights.contiguous(),
                                 bias ? c10::optional<Tensor>(*bias) : c10::nullopt);
}

Tensor weightNorm(const Tensor& direction, const Tensor& lengths) {
    return direction.is_cpu() ? WeightNormFunction::apply(direction, lengths)
                              : stock::weightNorm(direction, lengths);
}

Tensor causalConvolution(const Tensor& input, const Tensor& weights, const Tensor& bias, Index dilation,
                         DropoutMask mask) {
    return input.is_cpu() ? ConvolutionFunction::apply(input.contiguous(), weights, bias, dilation, mask)
                          : dropped(stock::causalConvolution(input, weights, bias, dilation), mask);
}

Tensor attentionPool(const Tensor& states, const Tensor& queries) {
    return states.is_cpu() ? AttentionFunction::apply(states.contiguous(), queries.contiguous())
                           : stock::attentionPool(states, queries);
}

Tensor products(const Tensor& left, const Tensor& right) {
    if (!right.is_cpu()) {
        return left.to(right.device()).matmul(right);
    }
    return ProductsFunction::apply(left.expand({right.size(0), -1, -1}).contiguous(), right.contiguous());
}

Tensor activated(Activation activation, const Tensor& input) {
    return input.is_cpu() ? ActivationFunction::apply(input.contiguous(), activation)
                          : stock::activated(activation, input);
}

Tensor dropped(const Tensor& input, DropoutMask mask) {
    if (mask.rate == 0) {
        return input;
    }
    const Tensor factors = at::ones(input.sizes());
    reluDropout(valuesOf(factors), mask);
    return input * factors.to(input.device());
}

Tensor meanOfRows(const Tensor& matrices) {
    const Index rows = matrices.size(1);
    return products(at::full({1, rows}, 1 / static_cast<float>(rows), matrices.options()), matrices);
}

Tensor largestAlongRows(const Tensor& matrices, Index kernel) {
    return at::max_pool2d(matrices, {kernel, 1}, {2, 1}, {(kernel - 1) / 2, 0});
}

} // namespace wb::neural
