#pragma once

#include "app/command_line.h"
#include "core/forecast/split.h"

namespace wb {

/// `--training-part` and its options, for the commands that otherwise take a file as given.
class TrainingPartFlags {
public:
    explicit TrainingPartFlags(CommandLine& line);

    /// Both once the line is parsed.
    bool isChosen() const { return chosen_; }
    Table readTable();

private:
    CommandLine& line_;
    bool chosen_ = false;
    SplitOptions split_;
    CleanOptions cleaning_;
};

} // namespace wb
