#include "core/forecast/attention_weights.h"

#include "core/forecast/models.h"

#include <numeric>

namespace wb {

std::vector<AttentionWeights> attentionWeightsOf(const Fitted& fitted, const Table& table,
                                                 const Control& control) {
    constexpr Index mostOrigins = 192;
    const auto member = std::ranges::find(fitted.members, &networkLearner(),
                                          [](const Member& one) { return &learnerOf(one); });
    if (member == fitted.members.end()) {
        return {};
    }
    const Rows test = splitOf(table, fitted.split).test;
    std::vector<Index> origins(std::min({test.size(), 7 * fitted.season(), mostOrigins}));
    std::iota(origins.begin(), origins.end(), test.begin - 1);
    EncodedSamples encoded = encodeSamples(fitted, History(fitted, table, control), origins, control);
    applyScalers(fitted, encoded);

    std::vector<AttentionWeights> all;
    for (std::size_t network = 0; network < member->states.size(); ++network) {
        control.throwIfCancelled();
        std::vector<float> values = networkAttention(fitted, *member, network, encoded.samples);
        if (values.empty()) {
            break;
        }
        all.push_back({member->model, fitted.multiTask ? QString() : fitted.loads[network].name,
                       table.time[origins.front()], std::ssize(origins), std::move(values)});
    }
    return all;
}

} // namespace wb
