#pragma once

#include "core/neural/network.h"

// Multi-head attention and its three rules. Tokens are [sample][token][channel].

namespace wb::neural {

/// From queries, keys and values, each [sample and head][token][channel], to one row for each query.
using AttentionRule = std::function<Tensor(const Tensor&, const Tensor&, const Tensor&, Pass&)>;

/// Which keys a query sees.
enum class Sight { All, UpToItself };

/// Vaswani et al. 2017.
AttentionRule scaledDotProduct(Sight sight);

/// Zhou et al. 2021. Only the `factor` * ln(count) queries whose scores on a sample of the keys stand out
/// most attend. The others get the mean of the values, or the sum of those in sight.
AttentionRule probSparse(Sight sight, Index factor);

/// Wu et al. 2021. Blends the values, rolled by the `factor` * ln(count) delays at which queries and keys
/// correlate most. Each sample has its own delays.
AttentionRule autoCorrelation(Index factor);

class Attention {
public:
    /// A head has `width` / `heads` channels, rounded up.
    Attention(Parameters& parameters, const std::string& name, Index width, Index heads, AttentionRule rule);
    Tensor operator()(const Tensor& tokens, const Tensor& sources, Pass& pass) const;

private:
    Index heads_;
    Index innerWidth_;
    Dense query_;
    Dense key_;
    Dense value_;
    Dense output_;
    AttentionRule rule_;
};

} // namespace wb::neural
