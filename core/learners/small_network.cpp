#include "core/learners/small_network.h"

#include "core/base/message.h"
#include "core/base/random.h"

#include <algorithm>

namespace wb {
namespace {

/// Rows are taken a few vector registers at a time, so that a whole step stays in the first-level cache.
constexpr Index kLaneRows = 32;
using Lanes = Eigen::Array<float, kLaneRows, 1>;
using LaneColumns = Eigen::Array<float, kLaneRows, Eigen::Dynamic>;

/// Block after block of rows, each with a column per column of `values`; the last is padded with zeros.
LaneColumns inLanes(const Eigen::MatrixXd& values) {
    const Index blocks = (values.rows() + kLaneRows - 1) / kLaneRows;
    LaneColumns lanes = LaneColumns::Zero(kLaneRows, blocks * values.cols());
    for (Index block = 0; block < blocks; ++block) {
        const Index rows = std::min(kLaneRows, values.rows() - block * kLaneRows);
        lanes.block(0, block * values.cols(), rows, values.cols()) =
            values.middleRows(block * kLaneRows, rows).cast<float>();
    }
    return lanes;
}

class NetworkPass {
public:
    NetworkPass(const Eigen::MatrixXd& inputs, const Eigen::MatrixXf& parameters)
        : parameters_(parameters), width_(inputs.cols()), inputs_(inLanes(inputs)),
          hidden_(kLaneRows, parameters.cols()), sums_(kLaneRows, parameters.size()) {}

    Lanes output(Index block) {
        Lanes total = Lanes::Zero();
        for (Index unit = 0; unit < parameters_.cols(); ++unit) {
            Lanes sum = Lanes::Constant(parameters_(width_, unit));
            for (Index input = 0; input < width_; ++input) {
                sum += parameters_(input, unit) * inputs_.col(block * width_ + input);
            }
            hidden_.col(unit) = sum.tanh();
            total += parameters_(width_ + 1, unit) * hidden_.col(unit) + parameters_(width_ + 2, unit);
        }
        return total;
    }

    /// Of the squared error, for `weights` that sum to 1.
    void gradient(const LaneColumns& targets, const LaneColumns& weights, Eigen::MatrixXf& result) {
        sums_.setZero();
        for (Index block = 0; block < targets.cols(); ++block) {
            const Lanes error = 2 * weights.col(block) * (output(block) - targets.col(block));
            for (Index unit = 0; unit < parameters_.cols(); ++unit) {
                const Index first = unit * parameters_.rows();
                const Lanes back = parameters_(width_ + 1, unit) * error * (1 - hidden_.col(unit).square());
                for (Index input = 0; input < width_; ++input) {
                    sums_.col(first + input) += back * inputs_.col(block * width_ + input);
                }
                sums_.col(first + width_) += back;
                sums_.col(first + width_ + 1) += error * hidden_.col(unit);
            }
            sums_.col(width_ + 2) += error; // The first unit carries the whole output bias.
        }
        result.reshaped() = sums_.colwise().sum().transpose();
    }

private:
    const Eigen::MatrixXf& parameters_;
    Index width_;
    LaneColumns inputs_;
    LaneColumns hidden_;
    LaneColumns sums_;
};

} // namespace

void SmallNetwork::start(const Dataset& data) {
    inputScaling_ = Scaling::standard(data.inputs);
    targetScaling_ = Scaling::standard(data.targets);
    Random random(seed_);
    // Small weights keep the units near their linear range, so that few rows give a nearly flat surface.
    const double reach = 0.5 / std::sqrt(static_cast<double>(data.inputs.cols() + 1));
    parameters_.setZero(data.inputs.cols() + 3, settings_.units);
    for (auto unit : parameters_.colwise()) {
        for (float& weight : unit.head(data.inputs.cols())) {
            weight = static_cast<float>(random.uniform(-reach, reach));
        }
        for (float& weight : unit.segment(data.inputs.cols(), 2)) {
            weight = static_cast<float>(random.uniform(-0.7, 0.7));
        }
    }
}

SmallNetwork SmallNetwork::continued(int steps) const {
    SmallNetwork copy = *this;
    copy.settings_.steps = steps;
    return copy;
}

void SmallNetwork::fit(const Dataset& data, const Control& control) {
    if (parameters_.size() == 0) {
        start(data);
    }
    const Eigen::VectorXd given = weightsOf(data);
    // Weights this small change nothing, and their products would be slow denormal numbers.
    const LaneColumns weights = inLanes((given.array() > 1e-12 * given.sum()).select(given / given.sum(), 0));
    const LaneColumns targets = inLanes(targetScaling_.apply(data.targets));
    NetworkPass pass(inputScaling_.apply(data.inputs), parameters_);
    Eigen::MatrixXf velocity = Eigen::MatrixXf::Zero(parameters_.rows(), parameters_.cols());
    Eigen::MatrixXf gradient = velocity;
    for (int step = 0; step < settings_.steps; ++step) {
        control.throwIfCancelled();
        pass.gradient(targets, weights, gradient);
        velocity =
            static_cast<float>(settings_.momentum) * velocity - static_cast<float>(settings_.rate) * gradient;
        parameters_ += velocity;
    }
    if (!(parameters_.array().abs() < 1e12F).all()) {
        throw Error(Message::tr("The network's training diverged. Lower its learning rate (--rate) or "
                                "momentum (--momentum)."));
    }
}

Eigen::VectorXd SmallNetwork::predict(const Eigen::MatrixXd& inputs) const {
    NetworkPass pass(inputScaling_.apply(inputs), parameters_);
    LaneColumns outputs(kLaneRows, (inputs.rows() + kLaneRows - 1) / kLaneRows);
    for (Index block = 0; block < outputs.cols(); ++block) {
        outputs.col(block) = pass.output(block);
    }
    return targetScaling_.undo(outputs.reshaped().head(inputs.rows()).cast<double>());
}

} // namespace wb
