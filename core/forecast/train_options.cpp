#include "core/forecast/train_options.h"

#include "core/forecast/models.h"

namespace wb {

const Choices& choicesOf(LossChoice) {
    static const Choices choices{{"auto", Message::tr("Model's own")},
                                 {"absolute", Message::tr("Absolute error")},
                                 {"squared", Message::tr("Squared error")}};
    return choices;
}

const Choices& choicesOf(InputStyle) {
    static const Choices choices{{"auto", Message::tr("Model's own")},
                                 {"anchored", Message::tr("Anchored")},
                                 {"published", Message::tr("As published")}};
    return choices;
}

Options LearnerOptions::declare() {
    const Message own = Message::tr("Model's own");
    return {
        Option::integer("trees", trees, 0, 5000)
            .titled(Message::tr("Trees"), Message::tr("Of the random forest, or of XGBoost."))
            .automatic(own),
        Option::integer("depth", depth, 0, 30)
            .titled(Message::tr("Tree depth"), Message::tr("The most splits from a tree's root to a leaf."))
            .automatic(own),
        Option::number("penalty", penalty, 0, 1000)
            .titled(Message::tr("Ridge penalty"), Message::tr("Per sample, on standardised inputs."))
            .automatic(own),
        Option::number("svr-cost", svrCost, 1e-3, 100)
            .titled(Message::tr("SVR cost"), Message::tr("The weight of errors against smoothness."))};
}

Options NetworkOptions::declare() {
    return {
        Option::integers("kernels", kernels, 1, 32)
            .titled(Message::tr("TCN kernels"), Message::tr("The kernel size of each residual block.")),
        Option::integers("dilations", dilations, 1, 512)
            .titled(Message::tr("TCN dilations"), Message::tr("The dilation of each residual block.")),
        Option::integer("channels", convolutionChannels, 1, 512)
            .titled(Message::tr("TCN channels"), Message::tr("The width of every convolution.")),
        Option::integers("lstm-units", lstmUnits, 1, 512)
            .titled(Message::tr("LSTM or GRU units"),
                    Message::tr("The units of each layer, in each direction.")),
        Option::integer("filters", attentionFilters, 1, 256)
            .titled(Message::tr("TPA filters"),
                    Message::tr("The filters of the temporal pattern attention.")),
        Option::number("dropout", dropout, 0, 0.9)
            .titled(Message::tr("Dropout rate"),
                    Message::tr("The share of convolution and Transformer outputs dropped in training.")),
        Option::integers("cnn-kernels", cnnKernels, 1, 32)
            .titled(Message::tr("CNN kernels"),
                    Message::tr("The kernel size of each convolution of CNN-BiLSTM."))
            .advanced(),
        Option::integer("graph-features", graphFeatures, 1, 64)
            .titled(Message::tr("Graph features"),
                    Message::tr("The features of each input channel in GCN-BiLSTM."))
            .advanced(),
        Option::integer("token-width", tokenWidth, 2, 512)
            .titled(Message::tr("Token width"), Message::tr("The model dimension of the four Transformers."))
            .advanced(),
        Option::integer("attention-heads", attentionHeads, 1, 16)
            .titled(Message::tr("Attention heads"), Message::tr("Of self-attention. They share its width."))
            .advanced(),
        Option::integer("feed-forward", feedForwardUnits, 1, 2048)
            .titled(Message::tr("Feed-forward units"),
                    Message::tr("The hidden units of each Transformer layer."))
            .advanced(),
        Option::integer("encoder-layers", encoderLayers, 1, 12)
            .titled(Message::tr("Encoder layers"), Message::tr("Of the four Transformers."))
            .advanced(),
        Option::integer("decoder-layers", decoderLayers, 1, 12)
            .titled(Message::tr("Decoder layers"), Message::tr("Of Transformer, Informer and Autoformer."))
            .advanced(),
        Option::integer("attention-factor", attentionFactor, 1, 20)
            .titled(Message::tr("Attention factor"),
                    Message::tr("Times the logarithm of the window: the queries that Informer keeps, and the "
                                "delays that Autoformer does."))
            .advanced(),
        Option::integer("trend-steps", trendSteps, 2, 2017)
            .titled(Message::tr("Trend average"), Message::tr("The length of Autoformer's moving average."))
            .in(Message::tr("steps"))
            .advanced(),
    };
}

Options TrainOptions::declare() {
    Choices models;
    for (const ForecastModel& row : forecastModels()) {
        models.push_back({row.id, row.label});
    }
    const Message own = Message::tr("Model's own");
    return {
        Option::choice("model", model, models)
            .titled(Message::tr("Model"), Message::tr("Auto corrects ridge with the paper's network and "
                                                      "XGBoost, weighed by validation errors.")),
        Option::integer("horizon", horizon, 1, kLongestHorizon)
            .titled(Message::tr("Steps ahead"),
                    Message::tr("Every lead from 1 to this is predicted and scored.")),
        Option::integer("epochs", epochs, 0, 10000)
            .titled(Message::tr("Epochs"), Message::tr("The most passes over the training samples."))
            .automatic(own),
        Option::integer("patience", patience, -1, 10000)
            .titled(Message::tr("Early stopping"),
                    Message::tr(
                        "Stop after this many epochs without a better validation loss; 0 never stops early."))
            .in(Message::tr("epochs"))
            .automatic(own),
        Option::flag("future-weather", futureWeather)
            .titled(Message::tr("Use a temperature forecast"),
                    Message::tr(
                        "The model reads the coming temperatures, which you then supply for each forecast. "
                        "It is trained and scored with the observed ones, which flatters it.")),
        Option::flag("multi-task", multiTask)
            .titled(Message::tr("Multi-task: one network for all loads"),
                    Message::tr("Otherwise each load has its own network.")),
        Option::flag("vmd", vmd)
            .titled(Message::tr("Use VMD modes as inputs"),
                    Message::tr("Each load's modes, with the K and alpha of Decompose.")),
        Option::flag("calendar", calendarInputs)
            .titled(Message::tr("Use the calendar as input"),
                    Message::tr("The time of day, the weekday and the day type.")),
        Option::choice("inputs", inputs)
            .titled(
                Message::tr("Inputs"),
                Message::tr(
                    "Anchored inputs are relative to the last reading. As published, they are min-max scaled "
                    "levels, which fail on an unseen season. Most models take them anchored, and as "
                    "published under the paper's protocol."))
            .advanced(),
        Option::flag("refit", refit)
            .titled(
                Message::tr("Take in the latest rows"),
                Message::tr(
                    "With anchored inputs under the causal protocol: learn from the validation part before "
                    "the test, and from every row after it."))
            .advanced(),
        Option::integer("vmd-window", vmdWindow, 0, kLongestVmdWindow)
            .titled(Message::tr("VMD window"),
                    Message::tr(
                        "Under the causal protocol, the trailing steps that are decomposed at each origin."))
            .in(Message::tr("steps"))
            .automatic(Message::tr("7 windows"))
            .advanced(),
        Option::integer("vmd-iterations", vmdIterations, 1, 2000)
            .titled(Message::tr("VMD iterations"),
                    Message::tr("The most iterations on each trailing window."))
            .advanced(),
        Option::choice("loss", loss)
            .titled(Message::tr("Loss"), Message::tr("The error that training minimises."))
            .advanced(),
        Option::numbers("loss-weights", lossWeights, 0, 1000)
            .titled(Message::tr("Loss weights"),
                    Message::tr(
                        "One per load. Three loads get 0.4, 0.3 and 0.3; any other number, equal weights."))
            .automatic(Message::tr("Automatic"))
            .advanced(),
        Option::integer("batch", batchSize, 1, 4096)
            .titled(Message::tr("Batch size"), Message::tr("The samples of one training step."))
            .advanced(),
        Option::number("learning-rate", learningRate, 1e-6, 1)
            .titled(Message::tr("Learning rate"), Message::tr("Adam's first rate; it falls along a cosine."))
            .advanced(),
        Option::number("weight-decay", weightDecay, -1, 10)
            .titled(Message::tr("Weight decay"), Message::tr("Pulls the weights toward zero, as in AdamW."))
            .automatic(own)
            .advanced(),
        Option::number("averaging", averaging, -1, 100)
            .titled(Message::tr("Averaging"),
                    Message::tr(
                        "Keep a moving average of the weights over about this many epochs; 0 keeps none."))
            .in(Message::tr("epochs"))
            .automatic(own)
            .advanced(),
        Option::integer("most-samples", mostSamples, 100, 10000000)
            .titled(
                Message::tr("Most samples"),
                Message::tr("A longer training part is represented by this many samples, drawn at random."))
            .advanced(),
        Option::number("interval", intervalLevel, 50, 99.9)
            .titled(Message::tr("Interval"), Message::tr("The share of readings that the band should cover."))
            .in(Message::verbatim("%"))
            .advanced(),
    };
}

} // namespace wb
