#pragma once

#include "core/base/option.h"

namespace wb::savings {

/// After the ratio model come the paper's schemes 1 to 4.
enum class Method { Ratio, CommissioningOnly, BaselineOnly, Pooled, TrAdaBoost };
const Choices& choicesOf(Method);
inline constexpr std::array kMethods{Method::Ratio, Method::CommissioningOnly, Method::BaselineOnly,
                                     Method::Pooled, Method::TrAdaBoost};

enum class Learner { Network, Linear, Ridge, Tree, Svr };
const Choices& choicesOf(Learner);

struct MethodOptions {
    static constexpr auto group = "savings-method";

    Method method = Method::Ratio;
    Learner learner = Learner::Network;
    int rounds = 50;
    int units = 5;
    int steps = 40000;
    int roundSteps = 200;
    double rate = 0.01;
    double momentum = 0.9;

    Options declare();
};

/// Stands in for baseline readings.
struct EfficiencyOptions {
    static constexpr auto group = "savings-efficiency";
    /// With this many baseline rows, the readings alone decide.
    static constexpr int kEnoughRows = 20;

    double oldEfficiency = 0;
    double oldDoubt = 8;
    double newEfficiency = 95;
    double newDoubt = 4;

    Options declare();
};

} // namespace wb::savings
