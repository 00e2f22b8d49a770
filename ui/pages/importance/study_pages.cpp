#include "core/annual/drivers.h"
#include "core/forecast/train_options.h"
#include "core/importance/load_importance.h"
#include "core/project/annual_study.h"
#include "core/project/importance_steps.h"
#include "core/project/load_study.h"
#include "core/savings/factor_importance.h"
#include "core/stats/correlate.h"
#include "ui/pages/importance/importance_page.h"

namespace wb {
namespace {

class LoadImportancePage : public ImportancePage {
public:
    explicit LoadImportancePage(Session& session)
        : ImportancePage(session, kLoadImportanceStep,
                         ImportancePage::tr("What helps to forecast each load's change from its last "
                                            "reading. A bar holds all of a variable's lags.")) {
        addForm<LoadImportanceOptions>();
        watch(kCorrelateStep);
    }

private:
    Inputs inputs() const override {
        const auto ranked = session().result(kLoadImportanceStep);
        const auto correlated = session().result(kCorrelateStep);
        if (!ranked) {
            return {};
        }
        QStringList ticked = session().options<CorrelateOptions>().weatherAmong(
            correlated ? correlated->proposedWeather() : QStringList());
        if (session().options<TrainOptions>().calendarInputs) {
            ticked << ranked->calendarName;
        }
        return {ranked->loads, ticked, ranked->loadNames};
    }

    void choose(Recipe& recipe, const QStringList& chosen) const override {
        const auto ranked = session().result(kLoadImportanceStep);
        auto weather = recipe.options<CorrelateOptions>();
        weather.weather = ranked->weatherNames;
        weather.weather.removeIf([&](const QString& name) { return !chosen.contains(name); });
        weather.noWeather = weather.weather.isEmpty();
        // A proposal that stands is not written out, since that would make a trained model stale.
        const QStringList now = inputs().ticked;
        if (std::ranges::any_of(ranked->weatherNames, [&](const QString& name) {
                return now.contains(name) != chosen.contains(name);
            })) {
            recipe.set(weather);
        }
        auto training = recipe.options<TrainOptions>();
        training.calendarInputs = chosen.contains(ranked->calendarName);
        recipe.set(training);
    }
};

class SavingsImportancePage : public ImportancePage {
public:
    explicit SavingsImportancePage(Session& session)
        : ImportancePage(session, kSavingsImportanceStep,
                         ImportancePage::tr(
                             "Which factors the energy depends on. The models use those that are ticked.")) {
        addForm<ImportanceOptions>();
    }

private:
    QStringList factors() const {
        QStringList names;
        if (const auto ranked = session().result(kSavingsImportanceStep);
            ranked && !ranked->periods.empty()) {
            std::ranges::transform(ranked->periods.front().variables, std::back_inserter(names),
                                   &VariableImportance::name);
        }
        return names;
    }

    Inputs inputs() const override {
        const auto ranked = session().result(kSavingsImportanceStep);
        const QStringList leftOut = session().options<savings::ColumnOptions>().leftOut;
        QStringList ticked = factors();
        ticked.removeIf([&](const QString& name) { return savings::positionOfName(leftOut, name) >= 0; });
        return {ranked ? ranked->periods : std::vector<Importance>(), ticked};
    }

    void choose(Recipe& recipe, const QStringList& chosen) const override {
        auto columns = recipe.options<savings::ColumnOptions>();
        columns.leftOut = factors();
        columns.leftOut.removeIf([&](const QString& name) { return chosen.contains(name); });
        recipe.set(columns);
    }
};

class AnnualImportancePage : public ImportancePage {
public:
    explicit AnnualImportancePage(Session& session)
        : ImportancePage(
              session, kDriversStep,
              ImportancePage::tr("Which drivers the models read, judged on the training years alone.")) {
        addForm<annual::BasisOptions>();
        addForm<ImportanceOptions>();
        drawFrom(kRegionStep);
    }

private:
    Inputs inputs() const override {
        const auto ranked = session().result(kDriversStep);
        const auto region = session().result(kRegionStep);
        if (!ranked || !region) {
            return {};
        }
        const auto selection = session().options<SelectionOptions>();
        const QStringList locked = annual::readWhateverItsRank(
            *region, *ranked, session().options<annual::ModelOptions>(), selection);
        return {{*ranked}, selectedVariables(*ranked, selection), locked};
    }

    /// The annual models read the SelectionOptions themselves.
    void choose(Recipe& /*recipe*/, const QStringList& /*chosen*/) const override {}
};

} // namespace

StepPage* loadImportancePage(Session& session) {
    return new LoadImportancePage(session);
}

StepPage* savingsImportancePage(Session& session) {
    return new SavingsImportancePage(session);
}

StepPage* annualImportancePage(Session& session) {
    return new AnnualImportancePage(session);
}

} // namespace wb
