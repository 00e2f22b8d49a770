#include "core/savings/outcomes.h"

#include "core/learners/gaussian_process.h"
#include "core/savings/fit.h"
#include "core/savings/matrices.h"
#include "core/savings/posterior.h"

namespace wb::savings {
namespace {

/// Fits the commissioning rows, given the baseline's.
class TransferredOutcome : public Regressor {
public:
    TransferredOutcome(Dataset baseline, int seed) : baseline_(std::move(baseline)), seed_(seed) {}

    void fit(const Dataset& data, const Control& control) override {
        posterior_ = fitRatioModel({baseline_, data}, seed_, control);
    }
    Eigen::VectorXd predict(const Eigen::MatrixXd& inputs) const override {
        return posterior_->energy(Period::Commissioning, inputs);
    }

private:
    Dataset baseline_;
    int seed_;
    std::shared_ptr<const Posterior> posterior_;
};

Dataset measuredRows(const Dataset& data) {
    std::vector<Index> rows;
    for (Index row = 0; row < data.targets.size(); ++row) {
        if (!isMissing(data.targets(row))) {
            rows.push_back(row);
        }
    }
    return rowsOf(data, rows);
}

} // namespace

OutcomeModels fitOutcomes(const Samples& samples, int seed, const Control& control) {
    OutcomeModels result;
    for (const Variable& outcome : samples.outcomes) {
        Both<Dataset> data;
        Both<bool> enough;
        for (const Period period : kPeriods) {
            data[period] = measuredRows(datasetOf(samples, outcome, period));
            enough[period] = data[period].targets.size() >= Fit::kLeastRows[period];
        }
        if (!enough.commissioning) {
            result.warnings.push_back(
                {"outcome-unmeasured",
                 (enough.baseline
                      ? Message::tr(
                            "\"%1\" has too few commissioning values, so it is modelled from the old plant.")
                      : Message::tr("\"%1\" has too few values to be modelled."))
                     .arg(outcome.name)});
        }
        if (!enough.baseline && !enough.commissioning) {
            continue;
        }
        std::shared_ptr<Regressor> model = std::make_shared<GaussianProcess>(GaussianProcessSettings(), seed);
        if (enough.baseline && enough.commissioning && data.baseline.targets.minCoeff() > 0 &&
            data.commissioning.targets.minCoeff() > 0) {
            model = std::make_shared<TransferredOutcome>(data.baseline, seed);
        }
        model->fit(enough.commissioning ? data.commissioning : data.baseline, control);
        result.names << outcome.name;
        result.models.push_back(model);
    }
    return result;
}

} // namespace wb::savings
