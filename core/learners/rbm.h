#pragma once

#include "core/base/random.h"

#include <Eigen/Core>

namespace wb {

/// Sigmoid units over centred inputs. In every matrix of values a column is a sample.
struct SigmoidLayer {
    Eigen::MatrixXf weights; ///< A row per unit.
    Eigen::VectorXf biases;
    Eigen::VectorXf centre; ///< Subtracted from the inputs, which makes both kinds of training far quicker.

    /// Takes inputs from which `centre` is subtracted already.
    void activate(const Eigen::MatrixXf& centred, Eigen::MatrixXf& outputs) const;
    Eigen::MatrixXf outputsFor(const Eigen::MatrixXf& inputs) const;

    void fields(auto& field) {
        field("weights", weights);
        field("biases", biases);
        field("centre", centre);
    }
    bool isSound() const { return weights.rows() == biases.size() && weights.cols() == centre.size(); }
};

/// A restricted Boltzmann machine with binary hidden units, whose visible values, 0 to 1, are probabilities.
class Rbm {
public:
    Rbm(const Eigen::MatrixXf& visible, Index width, Random& random);

    /// One step of contrastive divergence, with one Gibbs step, on all the samples.
    void train(float rate, Random& random);
    /// The mean squared error of the samples as rebuilt from the hidden units' probabilities.
    double reconstructionError();

    /// Gives the hidden units' probabilities.
    const SigmoidLayer& layer() const { return layer_; }

private:
    void reconstruct();

    SigmoidLayer layer_;
    Eigen::VectorXf visibleBiases_;
    Eigen::MatrixXf velocity_;
    Eigen::MatrixXf data_; ///< Centred, as is `reconstruction_`.
    Eigen::MatrixXf hidden_;
    Eigen::MatrixXf states_;
    Eigen::MatrixXf reconstruction_;
    Eigen::MatrixXf hiddenAgain_;
};

} // namespace wb
