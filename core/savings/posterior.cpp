#include "core/savings/posterior.h"

#include "core/base/random.h"
#include "core/learners/gaussian_process.h"
#include "core/learners/ridge.h"

namespace wb::savings {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::RowVectorXd;
using Eigen::VectorXd;

/// The share by which a standard deviation of one factor is expected to move the ratio.
constexpr double kTypicalRatioChange = 0.005;

/// With `summary` as one more input, unless a single factor says the same already.
MatrixXd withSummary(const MatrixXd& points, const VectorXd& summary) {
    return points.cols() < 2 ? points
                             : (MatrixXd(points.rows(), points.cols() + 1) << points, summary).finished();
}

/// The logarithm of one period's energy. Given enough rows, a linear fit is a further input, along which it
/// can bend: energies that add up are then as easy as those that multiply.
class LogEnergy {
public:
    LogEnergy(const Dataset& data, int seed, const Control& control) : process_({}, seed) {
        if (data.inputs.rows() >= 10 * (data.inputs.cols() + 1)) {
            linear_.emplace(1e-3).fit(data, control);
        }
        process_.fit({inputsOf(data.inputs), data.targets.array().log()}, control);
    }

    MatrixXd inputsOf(const MatrixXd& points) const {
        return linear_ ? withSummary(points, linear_->predict(points)) : points;
    }
    VectorXd predict(const MatrixXd& points) const { return process_.predict(inputsOf(points)); }
    MatrixXd deviations(const MatrixXd& points) const { return process_.deviations(inputsOf(points)); }
    const GaussianProcess& process() const { return process_; }

private:
    std::optional<RidgeRegressor> linear_;
    GaussianProcess process_;
};

/// The mean of a logarithm lies below the logarithm of the mean, by this much.
double meanShift(const GaussianProcess& process) {
    return process.noise() * process.noise() / 2;
}

/// The plant that the other is measured against, which is usually the old one.
struct KnownPlant {
    KnownPlant(const Dataset& data, int seed, const Control& control)
        : model(data, seed, control), least(data.inputs.colwise().minCoeff()),
          most(data.inputs.colwise().maxCoeff()), scaling(Scaling::standard(inputsOf(data.inputs))) {}

    /// With each factor that never varied at its one value, the only one at which the old plant is known.
    MatrixXd held(MatrixXd points) const {
        for (Index factor = 0; factor < points.cols(); ++factor) {
            if (least(factor) == most(factor)) {
                points.col(factor).setConstant(least(factor));
            }
        }
        return points;
    }

    VectorXd predict(const MatrixXd& points) const { return model.predict(held(points)); }
    /// The correction's inputs. The old plant's energy is among them, since efficiency tends to follow load.
    MatrixXd inputsOf(const MatrixXd& points) const { return withSummary(points, predict(points)); }

    LogEnergy model;
    RowVectorXd least;
    RowVectorXd most;
    Scaling scaling;
};

/// Centred on the new readings, in units that span both periods.
GaussianProcessSettings correctionSettings(const KnownPlant& old, const MatrixXd& inputs) {
    Scaling scaling = Scaling::standard(inputs);
    for (Index input = 0; input < inputs.cols(); ++input) {
        const bool oldVaried = input >= old.least.size() || old.least(input) < old.most(input);
        const bool newVaried = inputs.col(input).minCoeff() < inputs.col(input).maxCoeff();
        const double unit =
            std::hypot(oldVaried ? old.scaling.unit(input) : 0, newVaried ? scaling.unit(input) : 0,
                       (old.scaling.offset(input) - scaling.offset(input)) / 2);
        scaling.unit(input) = oldVaried || newVaried ? unit / std::numbers::sqrt2 : 1;
    }
    return {kTypicalRatioChange, old.model.process().noise(), scaling};
}

class RatioModel : public Posterior {
public:
    RatioModel(std::shared_ptr<const KnownPlant> old, const Dataset& data, int seed, const Control& control)
        : old_(std::move(old)), points_(data.inputs), seed_(seed),
          correction_(correctionSettings(*old_, old_->inputsOf(points_)), seed + 0x9e3779b9ULL) {
        correction_.fit(
            {old_->inputsOf(points_), data.targets.array().log().matrix() - old_->predict(points_)}, control);
    }

    VectorXd energy(Period period, const MatrixXd& points) const override {
        const VectorXd old = old_->predict(points);
        if (period == Period::Commissioning) {
            return ((old + correction_.predict(withSummary(points, old))).array() + meanShift(correction_))
                .exp();
        }
        // A factor that only the new plant varied is taken to act on the old one in the same proportion.
        VectorXd logs = old.array() + meanShift(old_->model.process());
        if (const MatrixXd held = old_->held(points); held != points) {
            logs +=
                correction_.predict(withSummary(points, old)) - correction_.predict(withSummary(held, old));
        }
        return logs.array().exp();
    }

    Both<ArrayXd> drawsAt(const RowVectorXd& point) const override {
        const MatrixXd held = old_->held(point);
        const MatrixXd inputs = old_->inputsOf(point);
        const RowVectorXd old = old_->model.deviations(held);
        const RowVectorXd ratio = correction_.deviations(inputs);
        // The correction has taken up the baseline model's errors at the commissioning rows.
        const RowVectorXd absorbed = old_->model.process().deviationsOfSum(
            old_->model.inputsOf(old_->held(points_)), correction_.influenceOn(inputs));
        const RowVectorXd borrowed = ratio - correction_.deviations(old_->inputsOf(held));
        return {energy(Period::Baseline, point)(0) * (old + borrowed).transpose().array().exp(),
                energy(Period::Commissioning, point)(0) * (old + ratio - absorbed).transpose().array().exp()};
    }

    MatrixXd deviations(const MatrixXd& points) const override {
        return correction_.deviations(old_->inputsOf(points));
    }
    double noise() const override { return correction_.noise(); }

    std::shared_ptr<const Posterior> with(const Dataset& commissioning,
                                          const Control& control) const override {
        return std::make_shared<RatioModel>(old_, commissioning, seed_, control);
    }

private:
    std::shared_ptr<const KnownPlant> old_;
    MatrixXd points_;
    int seed_;
    GaussianProcess correction_;
};

/// The ratio model with the periods' parts exchanged, for when the new plant is the better known.
class ReversedModel : public Posterior {
public:
    ReversedModel(const Both<Dataset>& data, int seed, const Control& control)
        : baseline_(data.baseline), seed_(seed),
          new_(std::make_shared<KnownPlant>(data.commissioning, seed, control)),
          exchanged_(new_, data.baseline, seed, control) {}

    VectorXd energy(Period period, const MatrixXd& points) const override {
        return exchanged_.energy(otherThan(period), points);
    }

    Both<ArrayXd> drawsAt(const RowVectorXd& point) const override {
        const Both<ArrayXd> draws = exchanged_.drawsAt(point);
        return {draws.commissioning, draws.baseline};
    }

    MatrixXd deviations(const MatrixXd& points) const override { return new_->model.deviations(points); }
    double noise() const override { return new_->model.process().noise(); }

    std::shared_ptr<const Posterior> with(const Dataset& commissioning,
                                          const Control& control) const override {
        return fitRatioModel({baseline_, commissioning}, seed_, control);
    }

private:
    Dataset baseline_;
    int seed_;
    std::shared_ptr<const KnownPlant> new_;
    RatioModel exchanged_;
};

class AssumedModel : public Posterior {
public:
    AssumedModel(const Both<Dataset>& data, AssumedRatio assumed, int seed, const Control& control)
        : baseline_(data.baseline), assumed_(assumed), seed_(seed), new_(data.commissioning, seed, control),
          logRatio_(std::log(assumed.ratio)) {
        Random random(seed);
        const auto normals = [&random] {
            return ArrayXd(
                ArrayXd::NullaryExpr(GaussianProcess::kDraws, [&random] { return random.normal(); }));
        };
        ratioDeviations_ = assumed.spread * normals();
        const Index rows = baseline_.targets.size();
        if (rows == 0) {
            return;
        }
        const ArrayXd measured = baseline_.targets.array().log() - new_.predict(baseline_.inputs).array();
        // One imagined row of 3% scatter keeps a lone reading from looking exact.
        const auto count = static_cast<double>(rows);
        const double scatter = std::sqrt(((measured - measured.mean()).square().sum() + 0.03 * 0.03) / count);
        const ArrayXd errors = scatter / std::sqrt(count) * normals() -
                               new_.deviations(baseline_.inputs).colwise().mean().transpose().array();
        const double trust =
            std::pow(assumed.spread, 2) / (std::pow(assumed.spread, 2) + errors.square().mean());
        logRatio_ = std::lerp(logRatio_, measured.mean(), trust);
        ratioDeviations_ = (1 - trust) * ratioDeviations_ + trust * errors;
    }

    VectorXd energy(Period period, const MatrixXd& points) const override {
        return (new_.predict(points).array() + meanShift(new_.process()) +
                (period == Period::Baseline ? logRatio_ : 0))
            .exp();
    }

    Both<ArrayXd> drawsAt(const RowVectorXd& point) const override {
        const ArrayXd fresh = new_.deviations(point).transpose();
        return {energy(Period::Baseline, point)(0) * (fresh + ratioDeviations_).exp(),
                energy(Period::Commissioning, point)(0) * fresh.exp()};
    }

    MatrixXd deviations(const MatrixXd& points) const override { return new_.deviations(points); }
    double noise() const override { return new_.process().noise(); }

    std::shared_ptr<const Posterior> with(const Dataset& commissioning,
                                          const Control& control) const override {
        return fitAssumedModel({baseline_, commissioning}, assumed_, seed_, control);
    }

private:
    Dataset baseline_;
    AssumedRatio assumed_;
    int seed_;
    LogEnergy new_;
    double logRatio_;
    ArrayXd ratioDeviations_;
};

} // namespace

std::shared_ptr<const Posterior> fitRatioModel(const Both<Dataset>& data, int seed, const Control& control) {
    constexpr Index kEnoughToLead = 50;
    if (data.baseline.targets.size() < std::min(kEnoughToLead, data.commissioning.targets.size())) {
        return std::make_shared<ReversedModel>(data, seed, control);
    }
    return std::make_shared<RatioModel>(std::make_shared<KnownPlant>(data.baseline, seed, control),
                                        data.commissioning, seed, control);
}

std::shared_ptr<const Posterior> fitAssumedModel(const Both<Dataset>& data, AssumedRatio assumed, int seed,
                                                 const Control& control) {
    return std::make_shared<AssumedModel>(data, assumed, seed, control);
}

} // namespace wb::savings
