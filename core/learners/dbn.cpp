#include "core/learners/dbn.h"

#include <algorithm>

namespace wb {
namespace {

/// Adam's running moments for one array of parameters.
class DbnMoments {
public:
    explicit DbnMoments(Index size) : mean_(Eigen::ArrayXf::Zero(size)), square_(mean_) {}

    static float corrected(double rate, int step) {
        return static_cast<float>(rate * std::sqrt(1 - std::pow(kSquareDecay, step)) /
                                  (1 - std::pow(kMeanDecay, step)));
    }

    void descend(float* parameters, const float* gradient, float correctedRate) {
        const Eigen::Map<const Eigen::ArrayXf> slope(gradient, mean_.size());
        mean_ = kMeanDecay * mean_ + (1 - kMeanDecay) * slope;
        square_ = kSquareDecay * square_ + (1 - kSquareDecay) * (slope.square() + 1e-14F);
        Eigen::Map<Eigen::ArrayXf>(parameters, mean_.size()) -= correctedRate * mean_ / square_.sqrt();
    }

private:
    static constexpr float kMeanDecay = 0.9F;
    static constexpr float kSquareDecay = 0.99F;

    Eigen::ArrayXf mean_;
    Eigen::ArrayXf square_;
};

class FineTuner {
public:
    FineTuner(std::vector<SigmoidLayer>& layers, Eigen::RowVectorXf targets, Eigen::RowVectorXf shares)
        : layers_(layers), targets_(std::move(targets)), shares_(std::move(shares)) {
        for (const SigmoidLayer& layer : layers) {
            work_.push_back({DbnMoments(layer.weights.size()), DbnMoments(layer.biases.size())});
        }
    }

    /// The forward pass, which leaves in `work_` all that a step needs.
    double loss(const Eigen::MatrixXf& inputs) {
        const std::size_t last = layers_.size() - 1;
        for (std::size_t depth = 0; depth <= last; ++depth) {
            work_[depth].centred =
                (depth == 0 ? inputs : work_[depth - 1].outputs).colwise() - layers_[depth].centre;
            if (depth < last) {
                layers_[depth].activate(work_[depth].centred, work_[depth].outputs);
            }
        }
        const Eigen::RowVectorXf errors =
            (layers_[last].weights.row(0) * work_[last].centred - targets_).array() + layers_[last].biases[0];
        work_[last].slopes = errors.cwiseProduct(shares_);
        return errors.cwiseAbs2().dot(shares_);
    }

    void step(const Eigen::MatrixXf& inputs, double rate) {
        loss(inputs);
        const float correctedRate = DbnMoments::corrected(rate, ++steps_);
        for (std::size_t depth = layers_.size(); depth-- > 0;) {
            Work& work = work_[depth];
            SigmoidLayer& layer = layers_[depth];
            if (depth > 0) {
                Work& below = work_[depth - 1];
                below.slopes.noalias() = layer.weights.transpose() * work.slopes;
                below.slopes.array() *= below.outputs.array() * (1 - below.outputs.array());
            }
            work.weightSlopes.noalias() = work.slopes * work.centred.transpose();
            work.biasSlopes = work.slopes.rowwise().sum();
            work.weightMoments.descend(layer.weights.data(), work.weightSlopes.data(), correctedRate);
            work.biasMoments.descend(layer.biases.data(), work.biasSlopes.data(), correctedRate);
        }
    }

private:
    struct Work {
        DbnMoments weightMoments;
        DbnMoments biasMoments;
        Eigen::MatrixXf centred;
        Eigen::MatrixXf outputs;
        Eigen::MatrixXf slopes; ///< Of the loss, by each unit's sum.
        Eigen::MatrixXf weightSlopes;
        Eigen::VectorXf biasSlopes;
    };

    std::vector<SigmoidLayer>& layers_;
    Eigen::RowVectorXf targets_;
    Eigen::RowVectorXf shares_;
    std::vector<Work> work_;
    int steps_ = 0;
};

} // namespace

void DbnRegressor::pretrain(Eigen::MatrixXf visible, Random& random, const Control& control) {
    layers_.clear();
    for (const int width : settings_.widths) {
        Rbm machine(visible, width, random);
        for (int epoch = 0; epoch < settings_.pretrainingEpochs; ++epoch) {
            control.throwIfCancelled();
            machine.train(static_cast<float>(settings_.pretrainingRate), random);
            if (control.onUpdate) {
                control.publish(
                    DbnEpoch{static_cast<int>(layers_.size()) + 1, machine.reconstructionError()});
            }
        }
        visible = layers_.emplace_back(machine.layer()).outputsFor(visible);
    }
    layers_.push_back(
        {Eigen::MatrixXf::Zero(1, visible.rows()), Eigen::VectorXf::Zero(1), visible.rowwise().mean()});
}

void DbnRegressor::fit(const Dataset& data, const Control& control) {
    inputScaling_ = Scaling::minMax(data.inputs);
    targetScaling_ = Scaling::standard(data.targets, data.weights);
    const Eigen::MatrixXf inputs = inputScaling_.apply(data.inputs).transpose().cast<float>();
    Random random(seed_);
    pretrain(inputs, random, control);

    const Eigen::VectorXd weights = weightsOf(data);
    FineTuner tuner(layers_, targetScaling_.apply(data.targets).transpose().cast<float>(),
                    (weights / weights.sum()).transpose().cast<float>());
    // Even noise within this reach has the standard deviation asked for.
    const Eigen::VectorXf reach = (inputs.colwise() - layers_.front().centre).rowwise().norm() *
                                  (settings_.inputNoise * std::sqrt(3.0 / inputs.cols()));
    Eigen::MatrixXf noisy = inputs;
    for (int epoch = 0; epoch < settings_.tuningEpochs; ++epoch) {
        const double done = static_cast<double>(epoch) / settings_.tuningEpochs;
        control.advance(done);
        if (settings_.inputNoise > 0) {
            std::ranges::generate_n(noisy.data(), noisy.size(), [&] { return random.uniform(-1, 1); });
            noisy = inputs + reach.asDiagonal() * noisy;
        }
        tuner.step(noisy, settings_.tuningRate * std::min(1.0, 2 * (1 - done)));
        if (control.onUpdate) {
            control.publish(DbnEpoch{0, tuner.loss(inputs)});
        }
    }
}

bool DbnRegressor::isSound() const {
    Index width = inputScaling_.width();
    for (const SigmoidLayer& layer : layers_) {
        if (layer.weights.cols() != width) {
            return false;
        }
        width = layer.weights.rows();
    }
    return !layers_.empty() && width == 1 && targetScaling_.width() == 1;
}

Eigen::VectorXd DbnRegressor::predict(const Eigen::MatrixXd& inputs) const {
    // The limit keeps any finite input finite in single precision.
    const Eigen::MatrixXf scaled = inputScaling_.apply(inputs).cwiseMax(-1e9).cwiseMin(1e9).cast<float>();
    const SigmoidLayer& output = layers_.back();
    Eigen::VectorXd predictions(inputs.rows());
    // Row by row, so that not even a prediction's rounding depends on the other rows.
    for (Index row = 0; row < inputs.rows(); ++row) {
        Eigen::MatrixXf values = scaled.row(row).transpose();
        for (std::size_t depth = 0; depth + 1 < layers_.size(); ++depth) {
            values = layers_[depth].outputsFor(values);
        }
        predictions[row] = output.weights.row(0).dot(values.col(0) - output.centre) + output.biases[0];
    }
    return targetScaling_.undo(predictions);
}

} // namespace wb
