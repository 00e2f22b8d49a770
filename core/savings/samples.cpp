#include "core/savings/samples.h"

#include "core/savings/wild_values.h"
#include "core/stats/summary.h"
#include "core/table/column_names.h"
#include "core/table/units.h"

namespace wb::savings {
namespace {

QString bracketedPart(const QString& name) {
    const qsizetype open =
        std::max({name.lastIndexOf(u'('), name.lastIndexOf(u'['), name.lastIndexOf(u'（')});
    return open < 0
               ? QString()
               : name.trimmed().mid(open + 1).chopped(name.trimmed().size() > open + 1 ? 1 : 0).trimmed();
}

/// Takes the commissioning period's values to the baseline's unit.
void alignWithBaseline(Series& values, const Column& fresh, const Column& old) {
    const Both<QString> units{bracketedPart(old.name), bracketedPart(fresh.name)};
    if (!units.baseline.isEmpty() && !units.commissioning.isEmpty() &&
        wordsOf(units.baseline) != wordsOf(units.commissioning)) {
        const std::optional<Conversion> convert =
            conversion(knownUnit(units.commissioning), knownUnit(units.baseline));
        if (!convert) {
            throw Error(
                Message::tr("The baseline has \"%1\" and commissioning has \"%2\". Give both in one unit.")
                    .arg(old.name)
                    .arg(fresh.name));
        }
        std::ranges::transform(values, values.begin(), *convert);
    }
}

/// With a value for every row of the tables.
Variable variableOf(const ColumnUse& column, const Tables& tables) {
    Variable variable{column.name, column.use};
    Both<const Column*> found;
    for (const Period period : kPeriods) {
        const Table& table = tables.periods[period].table;
        found[period] = column.header[period].isEmpty() ? nullptr : table.find(column.header[period]);
        variable.values[period] =
            found[period] != nullptr ? found[period]->values : Series(table.rows(), kMissing);
    }
    if (found.baseline != nullptr && found.commissioning != nullptr && column.use != Use::Energy) {
        alignWithBaseline(variable.values.commissioning, *found.commissioning, *found.baseline);
    }
    return variable;
}

bool variesIn(const Series& values) {
    const auto first = std::ranges::find_if_not(values, isMissing);
    return std::any_of(first, values.end(),
                       [&](double value) { return !isMissing(value) && value != *first; });
}

/// Whether the column is the energy in another unit, or its cost at a fixed price.
bool restates(const Variable& column, const Variable& energy) {
    return std::ranges::all_of(kPeriods, [&](Period period) {
        Series ratios(energy.values[period].size());
        std::ranges::transform(column.values[period], energy.values[period], ratios.begin(), std::divides());
        if (countPresent(ratios) < 3) {
            return period == Period::Baseline;
        }
        // Squares of the ratios themselves could vanish.
        std::ranges::for_each(ratios, [usual = mean(ratios)](double& ratio) { ratio /= usual; });
        return standardDeviation(ratios) < 1e-3;
    });
}

/// The models square their values.
void requireModestSize(const Variable& variable) {
    for (const Period period : kPeriods) {
        if (const double size = largestMagnitude(variable.values[period]);
            size > 1e100 || (size > 0 && size < 1e-100)) {
            throw Error(Message::tr("\"%1\" reaches a size of %2, which is too extreme to compute with. "
                                    "Correct it, or give it in another unit.")
                            .arg(variable.name)
                            .arg(size));
        }
    }
}

class SampleBuilder {
public:
    SampleBuilder(const Tables& tables, const std::vector<ColumnUse>& columns)
        : tables_(tables), columns_(columns) {
        for (const Period period : kPeriods) {
            samples_.fileNames[period] = tables.periods[period].name;
            samples_.simulated = samples_.simulated || tables.periods[period].simulated;
            hasValues_[period] =
                std::ranges::any_of(tables.periods[period].table.columns,
                                    [](const Column& column) { return countPresent(column.values) > 0; });
        }
    }

    Samples build(const ColumnOptions& options, const MeterOptions& meters) {
        takeEnergy(meters);
        metered_ = samples_.energy;
        for (const ColumnUse& column : columns_) {
            takeColumn(column, options.leftOut);
        }
        refuseMisspellings();
        for (const Period period : kPeriods) {
            keepUsableRows(period);
        }
        dropWildValues();
        requireModestSize(samples_.energy);
        for (const std::vector<Variable>* variables : {&samples_.factors, &samples_.outcomes}) {
            std::ranges::for_each(*variables, requireModestSize);
        }
        setConstantsAside();
        if (std::ssize(samples_.factors) > Samples::kMostFactors) {
            throw Error(Message::tr("%1 columns would be factors, and the most is %2. Mark the others as not "
                                    "used (--ignore).")
                            .arg(samples_.factors.size())
                            .arg(Samples::kMostFactors));
        }
        return std::move(samples_);
    }

private:
    void warn(const char* code, Message message) { samples_.warnings.push_back({code, std::move(message)}); }

    void takeEnergy(const MeterOptions& meters) {
        Both<QString> headers;
        for (const Period period : kPeriods) {
            samples_.energy.values[period].assign(tables_.periods[period].table.rows(), kMissing);
            for (const ColumnUse& column : columns_) {
                if (column.use == Use::Energy && !column.header[period].isEmpty()) {
                    headers[period] = column.header[period];
                    samples_.energy.values[period] = variableOf(column, tables_).values[period];
                }
            }
            if (headers[period].isEmpty() && hasValues_[period]) {
                warn("no-energy", Message::tr("The %1 readings have no energy yet. Fill it in, or mark its "
                                              "column as Energy (--energy).")
                                      .arg(nameOf(period)));
            }
        }
        samples_.metering = meteringOf(headers, meters, samples_.warnings);
        samples_.energy.name = headers.commissioning.isEmpty() ? headers.baseline : headers.commissioning;
        samples_.energy.use = Use::Energy;
        samples_.unit = samples_.metering.resultUnit;
        for (const Period period : kPeriods) {
            for (double& value : samples_.energy.values[period]) {
                value *= samples_.metering.toResult[period];
            }
            // Until a typed row has its energy, its other cells say nothing about which columns the period
            // has.
            hasValues_[period] = !headers[period].isEmpty();
        }
    }

    void takeColumn(const ColumnUse& column, const QStringList& leftOut) {
        if (!column.reason.isEmpty()) {
            warn("column-unused", column.reason);
        }
        if (column.use == Use::Outcome) {
            samples_.outcomes.push_back(variableOf(column, tables_));
        }
        if (!column.isFactor() && column.use != Use::Output) {
            return;
        }
        for (const Period period : kPeriods) {
            if (hasValues_[period] && column.header[period].isEmpty()) {
                if (column.chosen) {
                    throw Error(Message::tr("The %1 readings (%2) have no values of \"%3\". Add that column, "
                                            "or do without it.")
                                    .arg(nameOf(period))
                                    .arg(samples_.fileNames[period])
                                    .arg(column.name));
                }
                lacking_[period] << column.name;
                return;
            }
        }
        Variable variable = variableOf(column, tables_);
        if (!column.chosen && std::ranges::count_if(columns_, &ColumnUse::isFactor) > 1 &&
            restates(variable, metered_)) {
            warn("restates-energy",
                 Message::tr("\"%1\" is the energy times a constant, so it is no factor.").arg(column.name));
            return;
        }
        if (column.use == Use::Output) {
            divideBy(variable);
            variable.use = Use::Condition; // Fixed losses make energy per unit depend on the output.
        }
        (leftOut.contains(column.name) ? samples_.leftOut : samples_.factors).push_back(std::move(variable));
    }

    void divideBy(const Variable& output) {
        for (const Period period : kPeriods) {
            Series& energy = samples_.energy.values[period];
            std::ranges::transform(energy, output.values[period], energy.begin(),
                                   [](double used, double made) { return made <= 0 ? 0 : used / made; });
        }
        const QString unit = bracketedPart(output.name);
        samples_.unit = samples_.unit + u'/' + (unit.isEmpty() ? output.name : unit);
        samples_.perOutput = true;
    }

    /// A column that each period has and the other lacks is most likely one column under two names.
    void refuseMisspellings() {
        if (!lacking_.baseline.isEmpty() && !lacking_.commissioning.isEmpty()) {
            throw Error(Message::tr("The columns do not match: only the baseline (%1) has \"%2\", and only "
                                    "commissioning (%3) has \"%4\". "
                                    "Give them the same name, or mark them as not used (--ignore).")
                            .arg(samples_.fileNames.baseline)
                            .arg(lacking_.commissioning.join("\", \""))
                            .arg(samples_.fileNames.commissioning)
                            .arg(lacking_.baseline.join("\", \"")));
        }
        for (const Period period : kPeriods) {
            if (!lacking_[period].isEmpty()) {
                warn("column-missing", Message::tr("Not used, because the %1 readings lack it: \"%2\".")
                                           .arg(nameOf(period))
                                           .arg(lacking_[period].join("\", \"")));
            }
        }
    }

    void keepUsableRows(Period period) {
        std::vector<Index>& kept = samples_.tableRows[period];
        std::vector<Index> incomplete;
        std::vector<Index> idle;
        const Series& energy = samples_.energy.values[period];
        for (Index row = 0; row < std::ssize(energy); ++row) {
            const auto blanks = (isMissing(energy[row]) ? 1 : 0) +
                                std::ranges::count_if(samples_.factors, [&](const Variable& factor) {
                                    return isMissing(factor.values[period][row]);
                                });
            if (blanks <= std::ssize(samples_.factors)) {
                (blanks > 0                                      ? incomplete
                 : energy[row] > 0 && std::isfinite(energy[row]) ? kept
                                                                 : idle)
                    .push_back(row);
            }
        }
        if (!incomplete.empty() && hasValues_[period]) {
            warn("incomplete-rows", Message::tr("Left out of the %1 readings for an empty cell: row %2.")
                                        .arg(nameOf(period))
                                        .arg(rowList(incomplete)));
        }
        if (!idle.empty()) {
            warn("no-energy-used",
                 (samples_.perOutput
                      ? Message::tr(
                            "Left out of the %1 readings for zero or negative energy or output: row %2.")
                      : Message::tr("Left out of the %1 readings for zero or negative energy: row %2."))
                     .arg(nameOf(period))
                     .arg(rowList(idle)));
        }
        keepValuesAt(kept, period);
    }

    /// One such value would flatten its factor for the models, and drag the reference point along.
    void dropWildValues() {
        for (const Variable& factor : samples_.factors) {
            const Span credible = credibleSpan(factor);
            for (const Period period : kPeriods) {
                std::vector<Index> kept;
                std::vector<Index> keptInTable;
                std::vector<Index> wild;
                for (Index row = 0; row < samples_.rows(period); ++row) {
                    const double value = factor.values[period][row];
                    if (value < credible.least || value > credible.most) {
                        wild.push_back(samples_.tableRows[period][row]);
                    } else {
                        kept.push_back(row);
                        keptInTable.push_back(samples_.tableRows[period][row]);
                    }
                }
                if (!wild.empty()) {
                    warn("wild-values",
                         Message::tr("Left out of the %1 readings, for a value of \"%2\" far from "
                                     "all the others: row %3. Check it for a typing error.")
                             .arg(nameOf(period))
                             .arg(factor.name)
                             .arg(rowList(wild)));
                    keepValuesAt(kept, period);
                    samples_.tableRows[period] = std::move(keptInTable);
                }
            }
        }
    }

    void keepValuesAt(const std::vector<Index>& kept, Period period) {
        const auto select = [&](Variable& variable) {
            Series values(kept.size());
            std::ranges::transform(kept, values.begin(),
                                   [&](Index row) { return variable.values[period][row]; });
            variable.values[period] = std::move(values);
        };
        select(samples_.energy);
        for (std::vector<Variable>* variables : {&samples_.factors, &samples_.leftOut, &samples_.outcomes}) {
            std::ranges::for_each(*variables, select);
        }
    }

    void setConstantsAside() {
        for (Variable& factor : std::exchange(samples_.factors, {})) {
            const bool varies = variesIn(factor.values.baseline) || variesIn(factor.values.commissioning);
            (varies ? samples_.factors : samples_.constants).push_back(std::move(factor));
        }
    }

    const Tables& tables_;
    const std::vector<ColumnUse>& columns_;
    Both<bool> hasValues_;
    Both<QStringList> lacking_;
    Variable metered_; ///< The energy before it is divided by the output.
    Samples samples_;
};

} // namespace

Message rowList(const std::vector<Index>& rows) {
    QStringList numbers;
    for (const Index row : std::span(rows).first(std::min<std::size_t>(rows.size(), 6))) {
        numbers << QString::number(row + 1);
    }
    return rows.size() > 6 ? Message::tr("%1 and %2 more").arg(numbers.join(", ")).arg(rows.size() - 6)
                           : Message::verbatim(numbers.join(", "));
}

QStringList namesOf(const std::vector<Variable>& variables) {
    QStringList names;
    std::ranges::transform(variables, std::back_inserter(names), &Variable::name);
    return names;
}

Samples samplesOf(const Tables& tables, const std::vector<ColumnUse>& columns, const ColumnOptions& options,
                  const MeterOptions& meters) {
    return SampleBuilder(tables, columns).build(options, meters);
}

} // namespace wb::savings
