#pragma once

#include "core/annual/annual_options.h"
#include "core/annual/past.h"

namespace wb::annual {

inline constexpr QLatin1String kDrift("drift");
inline constexpr QLatin1String kPaperModel("paper");

struct Model {
    enum class Reads { Nothing, Activity, Selected, All };

    QString id;
    Message label;
    Reads reads = Reads::Nothing;
    /// Null for the combination, whose members are the models with a `priorWeight`.
    Predictor (*fit)(const Past&, const AnnualOptions&, const Control&) = nullptr;
    bool published = false; ///< One of the paper's six, on levels.
    double priorWeight = 0;

    /// Itself, or the models that it combines.
    std::vector<const Model*> members() const;
};

/// The default comes first.
const std::vector<Model>& annualModels();
/// Throws an Error that lists the ids.
const Model& annualModel(const QString& id);
bool isAnnualModel(const QString& id);

} // namespace wb::annual
