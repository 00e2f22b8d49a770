#include "app/commands/training_part.h"

namespace wb {

TrainingPartFlags::TrainingPartFlags(CommandLine& line) : line_(line) {
    line.add({Option::flag("training-part", chosen_)
                  .titled(Message::tr("Training part"),
                          Message::tr("Take the cleaned training part, as the window does."))});
    line.add(split_.declare());
    line.add(cleaning_.declare());
}

Table TrainingPartFlags::readTable() {
    if (chosen_) {
        TrainingPart part = trainingPart(line_.readTable().table, split_, cleaning_, terminalControl());
        line_.warn(part.warnings);
        return std::move(part.table);
    }
    if (encode(split_) != encode(SplitOptions()) || encode(cleaning_) != encode(CleanOptions())) {
        throw Error(Message::tr("The options of the split and of cleaning need --training-part."));
    }
    return line_.readTable().table;
}

} // namespace wb
