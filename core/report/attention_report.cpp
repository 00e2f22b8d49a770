#include "core/forecast/models.h"
#include "core/learners/compositions.h"
#include "core/report/network_report.h"

#include <ranges>

namespace wb {
namespace {

enum class AttendedTo { Units, Steps, Channels, Delays };

AttendedTo attendedToBy(const QString& model) {
    const std::string& architecture = forecastModel(model).architecture;
    if (const std::optional<Composition> composition = compositionOf(architecture)) {
        return composition->summary == Composition::Summary::PatternAttention ? AttendedTo::Units
                                                                              : AttendedTo::Steps;
    }
    return architecture == "itransformer" ? AttendedTo::Channels
           : architecture == "autoformer" ? AttendedTo::Delays
                                          : AttendedTo::Steps;
}

/// The axis's label, and the number of the first key.
std::pair<Message, double> attentionKeys(AttendedTo keys, Index count) {
    switch (keys) {
    case AttendedTo::Units:
        return {Message::tr("Hidden unit"), 1};
    case AttendedTo::Channels:
        return {Message::tr("Input channel"), 1};
    case AttendedTo::Delays:
        return {Message::tr("Delay (steps)"), 0};
    case AttendedTo::Steps:
        break;
    }
    return {Message::tr("Step of the window (0 is the origin)"), 1 - count};
}

Panel attentionPanel(const AttentionWeights& weights, const Fitted& fitted) {
    const Index keys = std::ssize(weights.values) / weights.origins;
    const auto [label, firstKey] = attentionKeys(attendedToBy(weights.model), keys);
    const auto [least, most] = std::ranges::minmax(weights.values);
    HeatMap map{.columns = weights.origins,
                .rows = keys,
                .x = {static_cast<double>(weights.firstOrigin),
                      static_cast<double>(weights.firstOrigin + (weights.origins - 1) * fitted.step)},
                .y = {firstKey, firstKey + static_cast<double>(keys - 1)},
                .scale = {least, most},
                .scaleLabel = Message::tr("Attention weight")};
    map.values.reserve(weights.values.size());
    for (Index key = 0; key < keys; ++key) {
        std::ranges::copy(weights.values | std::views::drop(key) | std::views::stride(keys),
                          std::back_inserter(map.values));
    }
    return {.title =
                weights.load.isEmpty() ? forecastModel(weights.model).label : Message::verbatim(weights.load),
            .x = timeAxis(fitted.zone),
            .y = {label, Axis::Scale::Whole},
            .heatMap = std::move(map)};
}

} // namespace

Chart attentionChart(const Trained& trained) {
    Chart chart;
    chart.panels.reserve(trained.attention.size());
    for (const AttentionWeights& weights : trained.attention) {
        chart.panels.push_back(attentionPanel(weights, trained.fitted));
    }
    return chart;
}

Message attentionCaption(const Trained& trained) {
    if (trained.attention.empty()) {
        return Message::tr("The trained model has no attention layer. Those with TPA or self-attention have "
                           "one, and so do the Transformers.");
    }
    switch (attendedToBy(trained.attention.front().model)) {
    case AttendedTo::Units:
        return Message::tr("Each column is one forecast from the start of the test part. TPA weighs hidden "
                           "units, not steps: each gets a weight from 0 to 1 for how well its course over "
                           "the window matches the present state.");
    case AttendedTo::Channels:
        return Message::tr(
            "Each column is one forecast from the start of the test part, and sums to 1: the attention that "
            "each input channel receives in the first layer, as the mean over heads and queries.");
    case AttendedTo::Delays:
        return Message::tr("Each column is one forecast from the start of the test part, and sums to 1: the "
                           "delays that the first layer's auto-correlation keeps, and their weights.");
    case AttendedTo::Steps:
        break;
    }
    return Message::tr(
        "Each column is one forecast from the start of the test part, and sums to 1: the attention that each "
        "step receives in the first attention layer, as the mean over heads and queries.");
}

} // namespace wb
