#pragma once

#include "core/base/random_options.h"
#include "core/cleaning/cleaning.h"

namespace wb {

enum class Protocol { Causal, Paper };
const Choices& choicesOf(Protocol);

struct SplitOptions {
    static constexpr auto group = "split";

    Protocol protocol = Protocol::Causal;
    QString testFrom;

    /// The paper draws its parts at random, unless the user names a test period.
    bool shuffles() const { return protocol == Protocol::Paper && testFrom.isEmpty(); }
    Options declare();
};

/// Throws an Error unless the table has a regular time axis and a load.
void requireLoadTable(const Table& table);

/// By time: the test part is the last tenth, and validation the ninth of the rest just before it.
struct Split {
    Rows training;
    Rows validation;
    Rows test;

    void fields(auto& field) {
        field("training", training);
        field("validation", validation);
        field("test", test);
    }
    bool isSound() const;
};
Split splitOf(const Table& table, const SplitOptions& options);

/// The origins of each part, rising. A sample's first target is the row after its origin.
struct Origins {
    std::vector<Index> training;
    std::vector<Index> validation;
    std::vector<Index> test;
};
Origins originsOf(const Table& table, const SplitOptions& options, int seed);

/// The cleaned rows from which inputs and settings may be chosen.
struct TrainingPart {
    Table table;
    std::optional<Split> split; ///< None if the parts are drawn at random.
    Warnings warnings;

    void fields(auto& field) {
        field("table", table);
        field("split", split);
        field("warnings", warnings);
    }
    bool isSound() const;
};

/// The training rows, cleaned as if nothing followed them; under the paper's protocol, every row.
TrainingPart trainingPart(const Table& table, const SplitOptions& split, const CleanOptions& cleaning,
                          const Control& control = {});

/// The label of everything made under the paper's protocol.
Warning futureDataWarning();

} // namespace wb
