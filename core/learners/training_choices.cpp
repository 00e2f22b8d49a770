#include "core/learners/training_choices.h"

namespace wb {

const Choices& choicesOf(Loss) {
    static const Choices choices{{"squared", Message::tr("Squared error")},
                                 {"absolute", Message::tr("Absolute error")}};
    return choices;
}

const Choices& choicesOf(TrainingEnd) {
    static const Choices choices{{"all-epochs", Message::tr("Ran every epoch")},
                                 {"no-improvement", Message::tr("Stopped when the loss no longer improved")},
                                 {"stopped-by-user", Message::tr("Stopped by the user")},
                                 {"diverged", Message::tr("Diverged: lower the learning rate")},
                                 {"cancelled", Message::tr("Cancelled")}};
    return choices;
}

} // namespace wb
