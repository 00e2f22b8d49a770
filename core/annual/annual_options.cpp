#include "core/annual/annual_options.h"

#include "core/annual/annual_models.h"

namespace wb::annual {

const Choices& choicesOf(Basis) {
    static const Choices choices{{"automatic", Message::tr("As suits the model")},
                                 {"both", Message::tr("Growth and levels")},
                                 {"growth", Message::tr("Growth")},
                                 {"levels", Message::tr("Levels, as published")}};
    return choices;
}

Options BasisOptions::declare() {
    return {Option::choice("basis", basis)
                .titled(Message::tr("Explain"),
                        Message::tr("Levels favour any driver with a trend; growth finds those that move the "
                                    "target from year to year. The published models take levels, and the "
                                    "others both."))};
}

Options ModelOptions::declare() {
    Choices models;
    for (const Model& row : annualModels()) {
        models.push_back({row.id, row.label});
    }
    return {
        Option::choice("model", model, models)
            .titled(Message::tr("Model"), Message::tr("What is tested, and what forecasts future years.")),
        Option::number("interval", interval, 50, 99)
            .titled(Message::tr("Interval"), Message::tr("The share of years that intervals should hold."))
            .in(Message::verbatim("%"))};
}

Options WidthOptions::declare() {
    return {
        Option::integers("widths", widths, 1, kWidestLayer)
            .titled(Message::tr("Layer widths"), Message::tr("The hidden units of each RBM, lowest first."))};
}

Options DbnOptions::declare() {
    return {
        Option::integer("networks", networks, 1, 100)
            .titled(Message::tr("Networks"), Message::tr("This many are trained, and their mean is taken."))
            .advanced(),
        Option::integer("pretraining-epochs", settings.pretrainingEpochs, 0, 5000)
            .titled(Message::tr("Pre-training epochs"),
                    Message::tr("Steps of contrastive divergence for each RBM."))
            .advanced(),
        Option::number("pretraining-rate", settings.pretrainingRate, 0.001, 2)
            .titled(Message::tr("Pre-training rate"), Message::tr("The RBMs' learning rate."))
            .advanced(),
        Option::integer("tuning-epochs", settings.tuningEpochs, 1, 5000)
            .titled(Message::tr("Fine-tuning epochs"), Message::tr("Steps of back-propagation."))
            .advanced(),
        Option::number("tuning-rate", settings.tuningRate, 0.0001, 0.2)
            .titled(Message::tr("Fine-tuning rate"), Message::tr("Adam's learning rate."))
            .advanced()};
}

} // namespace wb::annual
