#include "core/importance/importance.h"

#include "core/importance/likeness.h"
#include "core/learners/forest.h"
#include "core/stats/summary.h"
#include "core/table/stable_sort.h"

#include <algorithm>
#include <numeric>

namespace wb {
namespace {

constexpr Index kFewestRowsToRank = 5;

bool varies(const Series& values) {
    return quantile(values, 1) > quantile(values, 0);
}

/// The forest squares its values, so they are brought near one.
Series valuesAt(const Series& values, const std::vector<Index>& rows) {
    Series picked;
    std::ranges::transform(rows, std::back_inserter(picked), [&](Index row) { return values[row]; });
    return inBinaryUnit(std::move(picked));
}

/// The variables on these rows, without the columns that are constant there.
std::vector<Variable> varyingAt(const std::vector<Variable>& variables, const std::vector<Index>& rows,
                                const Control& control) {
    std::vector<Variable> varying;
    for (const Variable& variable : variables) {
        control.throwIfCancelled();
        varying.push_back({variable.name});
        for (const Series& column : variable.columns) {
            if (Series values = valuesAt(column, rows); varies(values)) {
                varying.back().columns.push_back(std::move(values));
            }
        }
    }
    return varying;
}

/// Each variable joins the first set that it resembles throughout, so no chain links unlike ones.
std::vector<QStringList> nearDuplicatesAmong(const std::vector<Variable>& variables, const Control& control) {
    std::vector<std::vector<const Variable*>> sets;
    for (const Variable& variable : variables) {
        if (variable.columns.empty()) {
            continue;
        }
        const auto home = std::ranges::find_if(sets, [&](const auto& members) {
            control.throwIfCancelled();
            return std::ranges::all_of(members, [&](const Variable* member) {
                return areNearDuplicates(member->columns.front(), variable.columns.front());
            });
        });
        (home == sets.end() ? sets.emplace_back() : *home).push_back(&variable);
    }
    std::vector<QStringList> named;
    for (const auto& members : sets) {
        if (members.size() > 1) {
            std::ranges::transform(members, std::back_inserter(named.emplace_back()), &Variable::name);
        }
    }
    return named;
}

struct ForestInputs {
    Dataset data;
    std::vector<int> groupOfColumn;
    std::vector<std::size_t> variableOfGroup;
};

ForestInputs forestInputsOf(const std::vector<Variable>& variables, const Series& target,
                            const Importance& judged) {
    ForestInputs inputs;
    std::vector<const Series*> columns;
    for (std::size_t position = 0; position < variables.size(); ++position) {
        if (!judged.variables[position].constant && !judged.variables[position].rescaledTarget) {
            for (const Series& column : variables[position].columns) {
                columns.push_back(&column);
                inputs.groupOfColumn.push_back(static_cast<int>(inputs.variableOfGroup.size()));
            }
            inputs.variableOfGroup.push_back(position);
        }
    }
    inputs.data.targets = Eigen::Map<const Eigen::VectorXd>(target.data(), std::ssize(target));
    inputs.data.inputs.resize(std::ssize(target), std::ssize(columns));
    for (Index column = 0; column < std::ssize(columns); ++column) {
        std::ranges::replace_copy_if(*columns[column], inputs.data.inputs.col(column).data(), isMissing,
                                     median(*columns[column]));
    }
    return inputs;
}

ForestSettings forestFor(Index rows, const ImportanceOptions& options) {
    const int automatic = static_cast<int>(std::clamp<Index>(100'000 / rows, 40, 500));
    return {.trees = options.trees > 0 ? options.trees : automatic,
            .minLeafRows = static_cast<int>(std::clamp<Index>(rows / 200, 1, 5)),
            .rowsPerTree = 5000};
}

Spread spreadOf(const std::vector<ForestAssessment>& forests, Series ForestAssessment::* measure,
                std::size_t group, double scale) {
    Series values;
    for (const ForestAssessment& forest : forests) {
        values.push_back((forest.*measure)[group] * scale);
    }
    return {mean(values), std::ranges::min(values), std::ranges::max(values)};
}

void growForests(Importance& result, const ForestInputs& inputs, const ImportanceOptions& options, int seed,
                 const Control& control) {
    requireAffordableForests(1, result.rows, inputs.data.inputs.cols(), options);
    const Eigen::VectorXd& targets = inputs.data.targets;
    const double variance = (targets.array() - targets.mean()).square().mean();
    std::vector<ForestAssessment> forests;
    Series errors;
    for (int run = 0; run < options.seeds; ++run) {
        forests.push_back(assessForest(inputs.data, inputs.groupOfColumn, forestFor(result.rows, options),
                                       (static_cast<std::uint64_t>(seed) << 16U) + run,
                                       control.part(run * 1.0 / options.seeds, (run + 1.0) / options.seeds)));
        errors.push_back(forests.back().outOfBagError);
    }
    result.explained = 1 - mean(errors) / variance;
    for (std::size_t group = 0; group < inputs.variableOfGroup.size(); ++group) {
        VariableImportance& variable = result.variables[inputs.variableOfGroup[group]];
        variable.impurity = spreadOf(forests, &ForestAssessment::impurity, group, 100);
        variable.permutation = spreadOf(forests, &ForestAssessment::permutation, group, 100 / variance);
    }
}

void judgeVariables(Importance& result, const std::vector<Variable>& variables, const Series& target) {
    for (const Variable& variable : variables) {
        const bool constant = variable.columns.empty();
        const bool rescaled = !constant && isRescaled(variable.columns.front(), target);
        result.variables.push_back({.name = variable.name, .constant = constant, .rescaledTarget = rescaled});
        if (rescaled) {
            result.warnings.push_back(
                {"rescaled-target", Message::tr("%1 is merely %2 rescaled, so it is not ranked. A model that "
                                                "reads it is given the answer.")
                                        .arg(variable.name)
                                        .arg(result.target)});
        }
    }
}

} // namespace

Options ImportanceOptions::declare() {
    return {Option::integer("importance-trees", trees, 0, 5000)
                .titled(Message::tr("Trees"), Message::tr("The trees in each forest."))
                .automatic(Message::tr("By the rows")),
            Option::integer("importance-seeds", seeds, 1, 50)
                .titled(Message::tr("Seeds"),
                        Message::tr("A forest is grown for each; their range is a bar's spread."))};
}

const Choices& choicesOf(ImportanceMeasure) {
    static const Choices choices{{"permutation", Message::tr("Permutation")},
                                 {"impurity", Message::tr("Impurity")}};
    return choices;
}

Options SelectionOptions::declare() {
    return {Option::choice("rank-by", measure)
                .titled(Message::tr("Rank by"), Message::tr("The importance that sorts and selects.")),
            Option::number("cut-off", cutOff, -1000, 1000)
                .titled(Message::tr("Cut-off"), Message::tr("Variables above this importance are selected."))
                .in(Message::verbatim("%"))
                .editedByPage(),
            Option::names("keep", keep)
                .titled(Message::tr("Keep"), Message::tr("Variables selected whatever their importance."))
                .editedByPage(),
            Option::names("drop", drop)
                .titled(Message::tr("Drop"), Message::tr("Variables left out whatever their importance."))
                .editedByPage()};
}

std::vector<VariableImportance> Importance::ranked(ImportanceMeasure measure) const {
    std::vector<VariableImportance> sorted = variables;
    sortStably(sorted, [measure](const VariableImportance& variable) {
        return -std::fmax(variable.by(measure).mean, std::numeric_limits<double>::lowest());
    });
    return sorted;
}

void requireAffordableForests(Index rankings, Index rows, Index columns, const ImportanceOptions& options) {
    constexpr double kMostWork = 2e11; // About an hour of one core.
    const ForestSettings forest = forestFor(std::max<Index>(rows, 1), options);
    // A tree is grown on some of the rows, and then judged on the rest.
    const auto perTree = static_cast<double>(std::min(rows, forest.rowsPerTree) * columns + 4 * rows);
    if (perTree * forest.trees * options.seeds * static_cast<double>(rankings) > kMostWork) {
        throw Error(
            Message::tr("The forests would take hours to grow. Take fewer trees (--importance-trees), "
                        "seeds (--importance-seeds) or columns."));
    }
}

Importance measureImportance(const std::vector<Variable>& variables, const QString& targetName,
                             const Series& target, const ImportanceOptions& options, int seed,
                             const Control& control) {
    std::vector<Index> rows(target.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::erase_if(rows, [&](Index row) { return isMissing(target[row]); });
    if (std::ssize(rows) < kFewestRowsToRank) {
        throw Error(Message::tr("Importance needs at least %1 training rows of %2, and there are %3.")
                        .arg(kFewestRowsToRank)
                        .arg(targetName)
                        .arg(rows.size()));
    }
    const Series targets = valuesAt(target, rows);
    const std::vector<Variable> varying = varyingAt(variables, rows, control);
    Importance result{.target = targetName,
                      .nearDuplicates = nearDuplicatesAmong(varying, control),
                      .rows = std::ssize(rows)};
    judgeVariables(result, varying, targets);
    if (!varies(targets)) {
        result.warnings.push_back(
            {"constant-target", Message::tr("%1 never changes, so nothing can explain it.").arg(targetName)});
    } else if (const ForestInputs inputs = forestInputsOf(varying, targets, result);
               !inputs.groupOfColumn.empty()) {
        growForests(result, inputs, options, seed, control);
    }
    return result;
}

QStringList selectedVariables(const Importance& importance, const SelectionOptions& options) {
    QStringList selected;
    for (const VariableImportance& variable : importance.ranked(options.measure)) {
        const bool above = variable.by(options.measure).mean > options.cutOff;
        if ((above || options.keep.contains(variable.name)) && !options.drop.contains(variable.name)) {
            selected << variable.name;
        }
    }
    return selected;
}

QStringList selectedForAny(const std::vector<Importance>& targets, const SelectionOptions& options) {
    QStringList names;
    for (const Importance& target : targets) {
        names << selectedVariables(target, options);
    }
    names.removeDuplicates();
    return names;
}

} // namespace wb
