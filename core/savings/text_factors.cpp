#include "core/savings/text_factors.h"

#include "core/learners/ridge.h"

#include <algorithm>
#include <map>

namespace wb::savings {
namespace {

bool hasText(const Table& table, const QString& text) {
    return std::ranges::any_of(table.columns,
                               [&](const Column& column) { return textColumnOf(column) == text; });
}

bool textVaries(const Table& table, const QString& text) {
    return std::ranges::any_of(table.columns, [&](const Column& column) {
        return textColumnOf(column) == text && std::ranges::count(column.values, 0) > 0 &&
               std::ranges::count(column.values, 1) > 0;
    });
}

/// Of the logarithm of the energy, on the rows that are complete.
Dataset completeRowsOf(const std::vector<const Series*>& inputs, const Series& energy) {
    std::vector<Index> rows;
    for (Index row = 0; row < std::ssize(energy); ++row) {
        if (energy[row] > 0 &&
            std::ranges::none_of(inputs, [row](const Series* input) { return isMissing((*input)[row]); })) {
            rows.push_back(row);
        }
    }
    Dataset data{Eigen::MatrixXd(rows.size(), inputs.size()), Eigen::VectorXd(rows.size())};
    for (Index at = 0; at < std::ssize(rows); ++at) {
        data.targets(at) = std::log(energy[rows[at]]);
        for (Index input = 0; input < std::ssize(inputs); ++input) {
            data.inputs(at, input) = (*inputs[input])[rows[at]];
        }
    }
    return data;
}

double squaredErrorOf(const Dataset& data) {
    if (data.inputs.cols() == 0) {
        return (data.targets.array() - data.targets.mean()).square().sum();
    }
    RidgeRegressor model(1e-6);
    model.fit(data, {});
    return (data.targets - model.predict(data.inputs)).squaredNorm();
}

/// Whether the last inputs add to the others, by an F test that chance passes about once in a thousand, and
/// by at least half a percent of the energy.
bool lastInputsMatter(const Dataset& data, Index count) {
    const Index spare = data.inputs.rows() - data.inputs.cols() - 1;
    if (count == 0 || spare < 8) {
        return false;
    }
    const double left = squaredErrorOf(data);
    const double gained =
        squaredErrorOf({data.inputs.leftCols(data.inputs.cols() - count), data.targets}) - left;
    return gained / static_cast<double>(count) > 15 * left / static_cast<double>(spare) &&
           std::sqrt(gained / static_cast<double>(data.inputs.rows())) > 0.005;
}

} // namespace

void matchTextColumns(Both<PeriodTable>& periods) {
    const Both<Table> read{periods.baseline.table, periods.commissioning.table};
    for (const Period period : kPeriods) {
        Table& table = periods[period].table;
        for (const Column& column :
             read[period == Period::Baseline ? Period::Commissioning : Period::Baseline].columns) {
            const QString text = textColumnOf(column);
            if (!text.isEmpty() && hasText(table, text) && table.find(column.name) == nullptr) {
                table.columns.push_back({.name = column.name, .values = Series(table.rows(), 0)});
            }
        }
        std::erase_if(table.columns, [&](const Column& column) {
            const QString text = textColumnOf(column);
            return !text.isEmpty() && !column.values.empty() && !textVaries(read.baseline, text) &&
                   !textVaries(read.commissioning, text);
        });
    }
}

void useTextThatMatters(std::vector<ColumnUse>& columns, const Table& baseline) {
    const Series* energy = nullptr;
    std::vector<const Series*> factors;
    std::map<QString, std::vector<ColumnUse*>> texts;
    for (ColumnUse& column : columns) {
        if (const Column* found = baseline.find(column.header.baseline)) {
            if (column.use == Use::Energy) {
                energy = &found->values;
            } else if (const QString text = textColumnOf(*found); !text.isEmpty()) {
                texts[text].push_back(&column);
            } else if (column.isFactor() || column.use == Use::Output) {
                factors.push_back(&found->values);
            }
        }
    }
    for (const auto& [text, words] : texts) {
        if (energy == nullptr || std::ranges::any_of(words, &ColumnUse::chosen)) {
            continue;
        }
        // The first word is the case that the others differ from.
        const auto others = std::span(words).subspan(words.size() > 1 ? 1 : 0);
        std::vector<const Series*> inputs = factors;
        for (const ColumnUse* word : others) {
            inputs.push_back(&baseline.column(word->header.baseline).values);
        }
        if (!lastInputsMatter(completeRowsOf(inputs, *energy), std::ssize(others))) {
            continue;
        }
        if (words.front()->header.commissioning.isEmpty()) {
            words.front()->reason =
                Message::tr("\"%1\" affects the baseline's energy, but the commissioning readings lack it. "
                            "Add it there, or the periods may differ by it.")
                    .arg(text);
            continue;
        }
        for (ColumnUse* word : others) {
            word->use = Use::Condition;
        }
    }
}

QStringList withWordsAsColumns(const QStringList& items, const Tables& tables) {
    const Table& baseline = tables.periods.baseline.table;
    const Table& table = baseline.columns.empty() ? tables.periods.commissioning.table : baseline;
    QStringList spelled;
    for (const auto& [name, value] : assignmentsIn(items)) {
        QStringList columns;
        QStringList words;
        for (const Column& column : table.columns) {
            if (const QString text = textColumnOf(column);
                !text.isEmpty() && (text == name || sameName(text, name))) {
                columns << column.name;
                words << column.name.mid(text.size() + 2);
            }
        }
        if (words.isEmpty()) {
            spelled << name + u'=' + value;
            continue;
        }
        const qsizetype chosen = positionOfName(words, value);
        if (chosen < 0) {
            throw Error(Message::tr("\"%1\" is never \"%2\" in the readings. Choose one of: %3.")
                            .arg(name)
                            .arg(value)
                            .arg(words.join(", ")));
        }
        // The first word is the case that the others differ from.
        for (qsizetype word = words.size() > 1 ? 1 : 0; word < words.size(); ++word) {
            spelled << columns[word] + (word == chosen ? "=1" : "=0");
        }
    }
    return spelled;
}

} // namespace wb::savings
