#include "core/report/network_report.h"

#include "core/forecast/models.h"
#include "core/learners/compositions.h"
#include "core/learners/dbn_settings.h"

#include <ranges>

namespace wb {
namespace {

using Layer = Diagram::Layer;

/// More would merge into a line.
constexpr Index kMostNodesDrawn = 48;
/// For what has no fixed number, or too many to draw: inputs, trees, units.
constexpr Index kSomeNodes = 9;

/// Adds layers from the top down. Links are strong where they lead to a row's last node.
class LayerStack {
public:
    Diagram diagram() && { return {std::move(layers_)}; }
    Index width() const { return layers_.back().nodes; }

    void addInputs(Message title, Message detail, Index nodes) {
        layers_.push_back({std::move(title), std::move(detail), std::min(nodes, kMostNodesDrawn)});
    }

    /// Each node reads `kernel` nodes, `dilation` apart, that end with its own.
    Layer& addCausal(Message title, Message detail, Index kernel = 1, Index dilation = 1) {
        return add(std::move(title), std::move(detail), width(), [=](Index from, Index to) {
            return from <= to && (to - from) % dilation == 0 && (to - from) / dilation < kernel;
        });
    }

    Layer& addHalving(Message title, Message detail) {
        return add(
            std::move(title), std::move(detail), std::max<Index>(width() / 2, 1),
            [odd = width() % 2](Index from, Index to) { return from >= odd && (from - odd) / 2 == to; });
    }

    Layer& addDense(Message title, Message detail, Index nodes) {
        return add(std::move(title), std::move(detail), nodes, [](Index, Index) { return true; });
    }

    Layer& add(Message title, Message detail, Index nodes, const std::function<bool(Index, Index)>& reads) {
        constexpr Index mostFaintLinks = 400;
        nodes = std::min(nodes, kMostNodesDrawn);
        Layer layer{std::move(title), std::move(detail), nodes};
        for (const auto [from, to] : std::views::cartesian_product(std::views::iota(Index{0}, width()),
                                                                   std::views::iota(Index{0}, nodes))) {
            if (reads(from, to)) {
                layer.links.push_back({from, to, to == nodes - 1});
            }
        }
        if (std::ssize(layer.links) > mostFaintLinks) {
            std::erase_if(layer.links, [](const Diagram::Link& link) { return !link.strong; });
        }
        return layers_.emplace_back(std::move(layer));
    }

    static void nameAfter(Layer& layer, const QStringList& loads) {
        std::ranges::transform(loads | std::views::take(layer.nodes), std::back_inserter(layer.names),
                               Message::verbatim);
        for (Diagram::Link& link : layer.links) {
            link.strong = true;
        }
    }

private:
    std::vector<Layer> layers_;
};

Message inputsRead(const TrainOptions& options) {
    const Message loads =
        options.vmd ? Message::tr("Loads with VMD modes") : Message::tr("Loads without modes");
    return (options.calendarInputs ? Message::tr("%1, chosen weather, calendar")
                                   : Message::tr("%1, chosen weather"))
        .arg(loads);
}

void addFrontLayers(LayerStack& stack, Composition::Front front, const NetworkSettings& network) {
    if (front == Composition::Front::Tcn) {
        for (int block = 0;
             const auto [kernel, dilation] : std::views::zip(network.kernels, network.dilations)) {
            stack.addCausal(Message::tr("TCN block %1").arg(++block),
                            Message::tr("Two convolutions: kernel %1, dilation %2, %3 channels")
                                .arg(kernel)
                                .arg(dilation)
                                .arg(network.convolutionChannels),
                            kernel, dilation);
        }
    } else if (front == Composition::Front::Cnn) {
        for (const auto [index, kernel] : std::views::enumerate(network.cnnKernels)) {
            stack.addCausal(
                Message::tr("Convolution %1").arg(index + 1),
                Message::tr("Kernel %1, %2 channels").arg(kernel).arg(network.convolutionChannels), kernel);
        }
        stack.addHalving(Message::tr("Max pooling"), Message::tr("The larger of every two steps"));
    } else if (front == Composition::Front::Graph) {
        stack.addCausal(
            Message::tr("Graph convolutions"),
            Message::tr("Mix the channels of each step; %1 features each").arg(network.graphFeatures));
    }
}

void addComposedLayers(LayerStack& stack, Composition composition, const NetworkSettings& network) {
    using enum Composition::Memory;
    addFrontLayers(stack, composition.front, network);
    const bool bothWays = composition.memory == BiLstm || composition.memory == BiGru;
    const std::vector<int> layers = composition.memory == None ? std::vector<int>() : network.lstmUnits;
    const QString cell = composition.memory == Lstm     ? "LSTM"
                         : composition.memory == BiLstm ? "BiLSTM"
                                                        : "BiGRU";
    for (const auto [index, units] : std::views::enumerate(layers)) {
        const Message detail = bothWays ? Message::tr("%1 units each way along the window")
                                        : Message::tr("%1 units, forward along the window");
        stack.addCausal(Message::tr("%1 layer %2").arg(cell).arg(index + 1), detail.arg(units)).flow =
            bothWays ? Diagram::Flow::BothWays : Diagram::Flow::Forward;
    }
    if (composition.summary == Composition::Summary::PatternAttention) {
        stack.addDense(
            Message::tr("Temporal pattern attention"),
            Message::tr("%1 filters along time, and a weight for each unit").arg(network.attentionFilters),
            1);
    } else if (composition.summary == Composition::Summary::SelfAttention) {
        stack.addDense(Message::tr("Self-attention"),
                       Message::tr("The last step weighs every step; heads: %1").arg(network.attentionHeads),
                       1);
    } else {
        stack.add(Message::tr("Final state"),
                  bothWays ? Message::tr("Where each direction ends") : Message::tr("The last step's values"),
                  1, [bothWays, last = stack.width() - 1](Index from, Index) {
                      return from == last || (bothWays && from == 0);
                  });
    }
}

void addTransformerLayers(LayerStack& stack, const std::string& architecture, const NetworkSettings& network,
                          int horizon) {
    const bool inverted = architecture == "itransformer";
    const Message embedding = Message::tr("Embedding");
    if (inverted) {
        stack.addDense(embedding,
                       Message::tr("A token of width %1 for each channel's window").arg(network.tokenWidth),
                       kSomeNodes);
    } else {
        // Informer and Autoformer embed each step with its two neighbours, wrapping round.
        const Index reach = architecture == "transformer" ? 0 : 1;
        stack.add(embedding, Message::tr("A token of width %1 for each step").arg(network.tokenWidth),
                  stack.width(), [reach, count = stack.width()](Index from, Index to) {
                      return std::min(std::abs(from - to), count - std::abs(from - to)) <= reach;
                  });
    }
    const Message mixing =
        architecture == "autoformer"
            ? Message::tr("Auto-correlation; trend over %1 steps taken out").arg(network.trendSteps)
            : (architecture == "informer" ? Message::tr("Sparse attention, heads: %1; %2 feed-forward units")
                                          : Message::tr("Attention, heads: %1; %2 feed-forward units"))
                  .arg(network.attentionHeads)
                  .arg(network.feedForwardUnits);
    for (int layer = 0; layer < network.encoderLayers; ++layer) {
        if (layer > 0 && architecture == "informer") {
            stack.addHalving(Message::tr("Distilling"),
                             Message::tr("Convolution and pooling halve the tokens"));
        }
        stack.addDense(Message::tr("Encoder layer %1").arg(layer + 1), mixing, stack.width());
    }
    if (inverted) {
        stack.addCausal(Message::tr("Projection"), Message::tr("From each token to the steps ahead"));
        return;
    }
    for (int layer = 0; layer < network.decoderLayers; ++layer) {
        stack.addDense(Message::tr("Decoder layer %1").arg(layer + 1),
                       Message::tr("A token for each step ahead reads the encoder"), horizon);
    }
}

void addRegressorLayers(LayerStack& stack, const QString& model, const LearnerOptions& options) {
    if (model == "dbn") {
        const DbnSettings settings;
        for (const auto [index, units] : std::views::enumerate(settings.widths)) {
            stack.addDense(Message::tr("RBM %1").arg(index + 1),
                           Message::tr("%1 units, pre-trained and then fine-tuned").arg(units), units / 4);
        }
    } else if (model == "svr") {
        stack.addDense(Message::tr("Support vectors"),
                       Message::tr("Training samples, weighed by likeness; cost %1").arg(options.svrCost),
                       kSomeNodes);
    } else if (model == "rf" || model == "xgboost") {
        const bool boosts = model == "xgboost";
        stack
            .addDense(options.trees > 0 ? Message::tr("%1 trees").arg(options.trees)
                                        : Message::tr("Decision trees"),
                      boosts ? Message::tr("Each mends the errors of those before it")
                             : Message::tr("Grown on random samples, then averaged"),
                      kSomeNodes)
            .flow = boosts ? Diagram::Flow::Forward : Diagram::Flow::None;
    } else {
        stack.addDense(Message::tr("Weighted sum"),
                       Message::tr("A weight for each input, shrunk toward zero"), 1);
    }
}

/// Of a blend, its network if it has one, else its first member.
const ForecastModel& drawnModel(const ForecastModel& chosen) {
    const auto network =
        std::ranges::find_if(chosen.members, [](const QString& id) { return forecastModel(id).isNetwork; });
    return forecastModel(network != chosen.members.end() ? *network : chosen.members.value(0, chosen.id));
}

} // namespace

Chart networkChart(const ForecastOptions& options, const QStringList& loads, Index window, Index season) {
    const TrainOptions& training = options.training;
    const ForecastModel& model = drawnModel(forecastModel(training.model));
    const Message ahead = Message::tr("Steps ahead: %1").arg(training.horizon);
    LayerStack stack;
    if (model.rule != nullptr) {
        const bool seasonal = model.rule == &seasonalNaiveEncoding();
        stack.addInputs(Message::tr("The last %1 readings").arg(season),
                        Message::tr("Of the load itself, oldest at the left"), season);
        stack.add(Message::tr("A copy"),
                  seasonal ? Message::tr("Of the reading %1 steps before the one forecast").arg(season)
                           : Message::tr("Of the last reading"),
                  1,
                  [copied = seasonal ? 0 : stack.width() - 1](Index from, Index) { return from == copied; });
    } else if (!model.isNetwork) {
        stack.addInputs(Message::tr("One row of inputs"), inputsRead(training), 2 * kSomeNodes);
        addRegressorLayers(stack, model.id, options.learner);
    } else {
        window = std::max<Index>(window, 2);
        stack.addInputs((window > kMostNodesDrawn ? Message::tr("Window of %1 steps (the last %2 drawn)")
                                                  : Message::tr("Window of %1 steps, oldest at the left"))
                            .arg(window)
                            .arg(kMostNodesDrawn),
                        inputsRead(training), window);
        if (const std::optional<Composition> composition = compositionOf(model.architecture)) {
            addComposedLayers(stack, *composition, options.network);
        } else {
            addTransformerLayers(stack, model.architecture, options.network, training.horizon);
        }
    }
    if (model.isNetwork && training.multiTask) {
        LayerStack::nameAfter(stack.addDense(Message::tr("A head for each load"), ahead, loads.size()),
                              loads);
    } else {
        stack.addDense(Message::tr("One such model for each load"), ahead, 1);
    }
    return {{{.title = model.label, .diagram = std::move(stack).diagram()}}};
}

Message networkCaption(const TrainOptions& options) {
    const ForecastModel& chosen = forecastModel(options.model);
    const ForecastModel& drawn = drawnModel(chosen);
    Message reading =
        drawn.isNetwork ? Message::tr("A dot is one step or token with all its channels. Bold lines show "
                                      "what the last dot of each row reads.")
        : drawn.rule != nullptr
            ? Message::tr("This model learns nothing: it is the rule that the others have to beat.")
            : Message::tr("This model reads a row of numbers, not a sequence. The dots stand for more than "
                          "can be drawn.");
    if (chosen.members.isEmpty()) {
        return reading;
    }
    Message others;
    for (const QString& id :
         chosen.members | std::views::filter([&](const QString& one) { return one != drawn.id; })) {
        others = others.isEmpty() ? forecastModel(id).label
                                  : Message::tr("%1; %2").arg(others).arg(forecastModel(id).label);
    }
    return Message::tr(
               "%1 blends the model below with others (%2), in shares chosen on the validation part. %3")
        .arg(chosen.label)
        .arg(others)
        .arg(reading);
}

} // namespace wb
