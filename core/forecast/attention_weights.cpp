#include "core/forecast/attention_weights.h"

#include "core/forecast/models.h"

#include <numeric>

namespace wb {
namespace {

constexpr Index kMostAttentionOrigins = 192;

} // namespace

bool AttentionWeights::isSound() const {
    return forecastModel(model).isNetwork && isSoundTime(firstOrigin) && origins > 0 &&
           origins <= kMostAttentionOrigins && !values.empty() && std::ssize(values) % origins == 0 &&
           std::ranges::all_of(values, [](float weight) { return std::isfinite(weight); });
}

std::vector<AttentionWeights> attentionWeightsOf(const Fitted& fitted, const Table& table,
                                                 const Control& control) {
    const auto member = std::ranges::find(fitted.members, &networkLearner(),
                                          [](const Member& one) { return &learnerOf(one); });
    if (member == fitted.members.end()) {
        return {};
    }
    const Rows test = splitOf(table, fitted.split).test;
    std::vector<Index> origins(std::min({test.size(), 7 * fitted.season(), kMostAttentionOrigins}));
    std::iota(origins.begin(), origins.end(), test.begin - 1);
    EncodedSamples encoded = encodeSamples(fitted, History(fitted, table, control), origins, control);
    applyScalers(fitted, encoded);

    std::vector<AttentionWeights> all;
    for (Index network = 0; network < std::ssize(member->states); ++network) {
        control.throwIfCancelled();
        std::vector<float> values = networkAttention(fitted, *member, network, encoded.samples);
        AttentionWeights weights{member->model, fitted.multiTask ? QString() : fitted.loads[network].name,
                                 table.time[origins.front()], std::ssize(origins), std::move(values)};
        if (!weights.isSound()) { // As when the network has no attention.
            break;
        }
        all.push_back(std::move(weights));
    }
    return all;
}

} // namespace wb
