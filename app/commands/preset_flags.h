#pragma once

#include "app/command_line.h"
#include "core/forecast/fit.h"
#include "core/forecast/quick_preset.h"

namespace wb {

/// `--day-ahead` and `--quick`, which every command that trains a load forecast takes.
class PresetFlags {
public:
    void declareOn(CommandLine& line) {
        line.add(
            {Option::flag("day-ahead", dayAhead_)
                 .titled(Message::tr("Day ahead"), Message::tr("Set the horizon to the steps of one day.")),
             Option::flag("quick", quick_).titled(Message::tr("Quick training"), QuickPreset::help())});
    }

    /// Once the line is parsed. Also sets the seed.
    void apply(const CommandLine& line, const Table& table, ForecastOptions& options) const {
        TrainOptions& training = options.training;
        options.random.seed = line.seed();
        if (dayAhead_ && line.isGiven("horizon")) {
            throw Error(Message::tr("Give --day-ahead or --horizon, not both."));
        }
        if (dayAhead_) {
            requireLoadTable(table);
            training.horizon = static_cast<int>(stepsIn(kDay, table.step));
        }
        if (quick_) {
            const TrainOptions given = training;
            QuickPreset::apply(training);
            training.epochs = line.isGiven("epochs") ? given.epochs : training.epochs;
            training.mostSamples = line.isGiven("most-samples") ? given.mostSamples : training.mostSamples;
        }
    }

private:
    bool dayAhead_ = false;
    bool quick_ = false;
};

} // namespace wb
