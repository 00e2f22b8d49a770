#include "core/learners/rbm.h"

namespace wb {

void SigmoidLayer::activate(const Eigen::MatrixXf& centred, Eigen::MatrixXf& outputs) const {
    outputs.noalias() = weights * centred;
    outputs.colwise() += biases;
    outputs = outputs.array().logistic();
}

Eigen::MatrixXf SigmoidLayer::outputsFor(const Eigen::MatrixXf& inputs) const {
    Eigen::MatrixXf outputs;
    activate(inputs.colwise() - centre, outputs);
    return outputs;
}

Rbm::Rbm(const Eigen::MatrixXf& visible, Index width, Random& random)
    : layer_{Eigen::MatrixXf(width, visible.rows()), Eigen::VectorXf::Zero(width), visible.rowwise().mean()},
      velocity_(Eigen::MatrixXf::Zero(width, visible.rows())), data_(visible.colwise() - layer_.centre),
      states_(width, visible.cols()) {
    const double reach = std::sqrt(6.0 / static_cast<double>(width + visible.rows()));
    for (float& weight : layer_.weights.reshaped()) {
        weight = static_cast<float>(random.uniform(-reach, reach));
    }
    const Eigen::ArrayXf onShare = layer_.centre.array().max(0.01F).min(0.99F);
    visibleBiases_ = (onShare / (1 - onShare)).log();
}

void Rbm::reconstruct() {
    reconstruction_.noalias() = layer_.weights.transpose() * states_;
    reconstruction_.colwise() += visibleBiases_;
    reconstruction_ = reconstruction_.array().logistic();
    reconstruction_.colwise() -= layer_.centre;
}

void Rbm::train(float rate, Random& random) {
    constexpr float kMomentum = 0.5F;
    layer_.activate(data_, hidden_);
    for (Index at = 0; at < hidden_.size(); ++at) {
        states_(at) = static_cast<float>(random.uniform() < hidden_(at)) - 0.5F;
    }
    reconstruct();
    layer_.activate(reconstruction_, hiddenAgain_);

    const float step = rate / static_cast<float>(data_.cols());
    hidden_.array() -= 0.5F;
    hiddenAgain_.array() -= 0.5F;
    velocity_ *= kMomentum;
    velocity_.noalias() += step * hidden_ * data_.transpose();
    velocity_.noalias() -= step * hiddenAgain_ * reconstruction_.transpose();
    layer_.weights += velocity_;
    layer_.biases += step * (hidden_ - hiddenAgain_).rowwise().sum();
    visibleBiases_ += step * (data_ - reconstruction_).rowwise().sum();
}

double Rbm::reconstructionError() {
    layer_.activate(data_, states_);
    states_.array() -= 0.5F;
    reconstruct();
    return (data_ - reconstruction_).squaredNorm() / static_cast<double>(data_.size());
}

} // namespace wb
