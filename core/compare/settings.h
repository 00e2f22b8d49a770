#pragma once

#include "core/forecast/fit.h"

namespace wb {

/// One option's value, as it is typed in a flag.
struct Setting {
    QString key;
    QString value;

    bool operator==(const Setting&) const = default;

    void fields(auto& field) {
        field("key", key);
        field("value", value);
    }
};
using Settings = std::vector<Setting>;

void visitGroups(ForecastOptions& options, auto visit) {
    visit(options.training);
    visit(options.split);
    visit(options.network);
    visit(options.learner);
    visit(options.inputs);
    visit(options.decomposition);
    visit(options.cleaning);
    visit(options.calendar);
    visit(options.random);
}

/// Every option that shapes a model, bound to `options`.
Options declareAll(ForecastOptions& options);

/// Throws an Error for an unknown key.
const Option& optionNamed(const Options& options, const QString& key);

/// Throws an Error for an unknown key or a bad value.
ForecastOptions withSettings(ForecastOptions options, const Settings& settings);

} // namespace wb
