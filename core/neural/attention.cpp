#include "core/neural/attention.h"

#include "core/neural/operations.h"

#include <ATen/core/grad_mode.h>

namespace wb::neural {
namespace {

/// Row i is 0 up to column i and minus infinity after it.
Tensor causalMask(const Tensor& keys) {
    const Index count = keys.size(1);
    return at::full({count, count}, -std::numeric_limits<float>::infinity(), keys.options()).triu(1);
}

Tensor scaledScores(const Tensor& queries, const Tensor& keys) {
    return products(queries * (1 / std::sqrt(queries.size(2))), keys.transpose(1, 2));
}

Index logarithmicShare(Index count, Index factor) {
    return std::clamp<Index>(factor * static_cast<Index>(std::ceil(std::log(count))), 1, count);
}

/// The numbers [batch][chosen] of the queries whose largest score is furthest above their mean score.
Tensor mostActiveQueries(const Tensor& queries, const Tensor& keys, Index factor, std::uint64_t seed) {
    const at::NoGradGuard noGradients;
    std::vector<std::int64_t> sampled(keys.size(1));
    std::iota(sampled.begin(), sampled.end(), 0);
    Random(seed).shuffle(sampled);
    sampled.resize(logarithmicShare(keys.size(1), factor));
    const Tensor scores =
        products(keys.index_select(1, at::tensor(sampled).to(keys.device())), queries.transpose(1, 2));
    const Tensor sparsity = scores.amax(1) - meanOfRows(scores).squeeze(1);
    return std::get<1>(sparsity.topk(logarithmicShare(queries.size(1), factor), 1));
}

} // namespace

AttentionRule scaledDotProduct(Sight sight) {
    return [sight](const Tensor& queries, const Tensor& keys, const Tensor& values, Pass& pass) {
        const Tensor scores = scaledScores(queries, keys);
        const Tensor weights = (sight == Sight::All ? scores : scores + causalMask(keys)).softmax(2);
        return products(pass.noteAttention(weights), values);
    };
}

AttentionRule probSparse(Sight sight, Index factor) {
    return [sight, factor](const Tensor& queries, const Tensor& keys, const Tensor& values, Pass& pass) {
        const Tensor active = mostActiveQueries(queries, keys, factor, pass.nextSeed());
        const Tensor rows = active.unsqueeze(2).expand({-1, -1, queries.size(2)});
        Tensor scores = scaledScores(queries.gather(1, rows), keys);
        if (sight == Sight::UpToItself) {
            scores = scores + causalMask(keys).index_select(0, active.flatten()).view_as(scores);
        }
        const Tensor lazy = sight == Sight::All ? meanOfRows(values).expand_as(queries) : values.cumsum(1);
        return lazy.scatter(1, rows, products(pass.noteAttention(scores.softmax(2)), values));
    };
}

AttentionRule autoCorrelation(Index factor) {
    return [factor](const Tensor& queries, const Tensor& keys, const Tensor& values, Pass& pass) {
        const Index count = queries.size(1);
        const auto resized = [count](const Tensor& tokens) { // Keeps the latest.
            return at::constant_pad_nd(tokens, {0, 0, count - tokens.size(1), 0});
        };
        const Tensor steps = at::arange(count, queries.options().dtype(at::kLong));
        const Tensor behind = (steps.unsqueeze(1) - steps).remainder(count).expand({queries.size(0), -1, -1});
        // The sums along the wrapped diagonals of all scores are the circular correlations,
        // [sample][1][delay].
        const Tensor scores = products(queries, resized(keys).transpose(1, 2));
        const Tensor correlations = meanOfRows(scores.gather(2, behind)) *
                                    (static_cast<double>(count) / static_cast<double>(queries.size(2)));
        const auto kept = static_cast<Index>(static_cast<double>(factor) * std::log(count));
        const auto [largest, delays] = correlations.topk(std::clamp<Index>(kept, 1, count), 2);
        const Tensor weights =
            pass.noteAttention(at::zeros_like(correlations).scatter(2, delays, largest.softmax(2)));
        return products(weights.expand_as(scores).gather(2, behind.transpose(1, 2)), resized(values));
    };
}

Attention::Attention(Parameters& parameters, const std::string& name, Index width, Index heads,
                     AttentionRule rule)
    : heads_(heads), innerWidth_((width + heads - 1) / heads * heads),
      query_(parameters, name + ".query", width, innerWidth_),
      key_(parameters, name + ".key", width, innerWidth_),
      value_(parameters, name + ".value", width, innerWidth_),
      output_(parameters, name + ".output", innerWidth_, width), rule_(std::move(rule)) {}

Tensor Attention::operator()(const Tensor& tokens, const Tensor& sources, Pass& pass) const {
    const Index samples = tokens.size(0);
    const auto byHead = [&](const Tensor& all) {
        return all.view({samples, all.size(1), heads_, -1}).transpose(1, 2).contiguous().flatten(0, 1);
    };
    const Tensor mixed = rule_(byHead(query_(tokens)), byHead(key_(sources)), byHead(value_(sources)), pass);
    return output_(mixed.reshape({samples, heads_, tokens.size(1), -1}).transpose(1, 2).flatten(2));
}

} // namespace wb::neural
