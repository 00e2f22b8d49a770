#include "core/compare/settings.h"

#include <algorithm>

namespace wb {

Options declareAll(ForecastOptions& options) {
    Options all;
    visitGroups(options,
                [&all](auto& group) { std::ranges::copy(group.declare(), std::back_inserter(all)); });
    return all;
}

const Option& optionNamed(const Options& options, const QString& key) {
    const auto found = std::ranges::find(options, key, &Option::key);
    if (found == options.end()) {
        throw Error(Message::tr("Training has no option \"%1\". See: wattbench-cli train --help").arg(key));
    }
    return *found;
}

ForecastOptions withSettings(ForecastOptions options, const Settings& settings) {
    const Options declared = declareAll(options);
    for (const Setting& setting : settings) {
        optionNamed(declared, setting.key).assignText(setting.value);
    }
    return options;
}

} // namespace wb
