#include "core/savings/method_options.h"

namespace wb::savings {

const Choices& choicesOf(Method) {
    static const Choices choices{{"ratio", Message::tr("Ratio model")},
                                 {"commissioning-only", Message::tr("1 Commissioning only")},
                                 {"baseline-only", Message::tr("2 Baseline only")},
                                 {"pooled", Message::tr("3 Both, unweighted")},
                                 {"tradaboost", Message::tr("4 TrAdaBoost.R2")}};
    return choices;
}

const Choices& choicesOf(Learner) {
    static const Choices choices{{"network", Message::tr("Neural network")},
                                 {"linear", Message::tr("Linear")},
                                 {"ridge", Message::tr("Ridge")},
                                 {"tree", Message::tr("Decision tree")},
                                 {"svr", Message::tr("Support vectors")}};
    return choices;
}

Options MethodOptions::declare() {
    return {
        Option::choice("method", method)
            .titled(Message::tr("Method"), Message::tr("How the new plant is modelled: by the ratio model, "
                                                       "or by one of the paper's four schemes.")),
        Option::choice("learner", learner)
            .titled(Message::tr("Weak learner"), Message::tr("The model inside the paper's schemes.")),
        Option::integer("rounds", rounds, 1, 500)
            .titled(Message::tr("Rounds"), Message::tr("Of TrAdaBoost.R2.")),
        Option::integer("units", units, 1, 64)
            .titled(Message::tr("Hidden units"), Message::tr("Of the neural network."))
            .advanced(),
        Option::integer("steps", steps, 1, 1000000)
            .titled(Message::tr("Descent steps"),
                    Message::tr("Of a network that starts from random weights."))
            .advanced(),
        Option::integer("round-steps", roundSteps, 1, 100000)
            .titled(Message::tr("Steps a round"),
                    Message::tr("Each round of TrAdaBoost.R2 takes these from the baseline's network."))
            .advanced(),
        Option::number("rate", rate, 1e-5, 0.1)
            .titled(Message::tr("Learning rate"), Message::tr("Of the neural network."))
            .advanced(),
        Option::number("momentum", momentum, 0, 0.99)
            .titled(Message::tr("Momentum"), Message::tr("Of the neural network."))
            .advanced(),
    };
}

Options EfficiencyOptions::declare() {
    const Message percent = Message::verbatim("%");
    const Message doubt =
        Message::tr("You are 90% sure that the efficiency is within this many percentage points.");
    return {
        Option::number("old-efficiency", oldEfficiency, 0, 1000)
            .titled(Message::tr("Old boiler"),
                    Message::tr("The old boiler's efficiency in percent, which stands in where there are "
                                "fewer than 20 baseline readings."))
            .in(percent)
            .automatic(Message::tr("Not assumed")),
        Option::number("new-efficiency", newEfficiency, 1, 1000)
            .titled(Message::tr("New boiler"),
                    Message::tr("The new plant's efficiency; 300 for a heat pump with a COP of 3."))
            .in(percent),
        Option::number("old-efficiency-doubt", oldDoubt, 0.1, 200)
            .titled(Message::tr("Old, give or take"), doubt)
            .advanced(),
        Option::number("new-efficiency-doubt", newDoubt, 0, 200)
            .titled(Message::tr("New, give or take"), doubt)
            .advanced(),
    };
}

} // namespace wb::savings
