#include "core/base/parallel.h"
#include "core/cleaning/cleaning.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <numeric>

namespace wb {
namespace {

Warnings cleaningWarnings(const CleanResult& result, const CleanOptions& options) {
    Warnings warnings;
    for (const SeriesQuality& quality : result.quality) {
        const Index readings = quality.trusted + quality.flagged();
        if (readings == 0) {
            warnings.push_back({"no-readings", Message::tr("\"%1\" has no readings.").arg(quality.column)});
        } else if (quality.flagged() * 4 > readings) {
            warnings.push_back(
                {"much-flagged", Message::tr("%1% of the readings of \"%2\" are flagged. Look them over, and "
                                             "keep any that are real.")
                                     .arg(100 * quality.flagged() / readings)
                                     .arg(quality.column)});
        }
    }
    for (const Correction& correction : options.corrections) {
        if (!result.qualityOf(correction.column) || correction.rowsIn(result.table).size() == 0) {
            warnings.push_back(
                {"idle-correction", Message::tr("The correction of \"%1\" from %2 to %3 matches no load or "
                                                "weather reading, and has no effect.")
                                        .arg(correction.column)
                                        .arg(correction.from)
                                        .arg(correction.to)});
        }
    }
    return warnings;
}

/// Whether the runs are in order and apart, none is empty, and all lie among `rows`.
template <class Projection = std::identity>
bool areRunsWithin(Index rows, const auto& runs, Projection rowsOf = {}) {
    Index end = 0;
    for (const auto& item : runs) {
        const Rows run = std::invoke(rowsOf, item);
        if (run.begin < end || run.end <= run.begin || run.end > rows) {
            return false;
        }
        end = run.end;
    }
    return true;
}

bool describesColumnOf(const Table& table, const SeriesQuality& quality) {
    const Index rows = table.rows();
    if (table.find(quality.column) == nullptr || !areRunsWithin(rows, quality.faults, &Fault::rows) ||
        !areRunsWithin(rows, quality.splineFills) || !areRunsWithin(rows, quality.dayFills)) {
        return false;
    }
    Index flagged = 0;
    for (const Fault& fault : quality.faults) {
        flagged += fault.rows.size();
    }
    return flagged == quality.flagged() &&
           allBelow(rows + 1, std::array{quality.missing, quality.trusted, quality.unfilled});
}

} // namespace

Index SeriesQuality::flagged(FaultKind kind) const {
    return std::transform_reduce(
        faults.begin(), faults.end(), Index{0}, std::plus(),
        [kind](const Fault& fault) { return fault.kind == kind ? fault.rows.size() : 0; });
}

Index SeriesQuality::filled() const {
    const std::vector<Rows> all = fills();
    return std::transform_reduce(all.begin(), all.end(), Index{0}, std::plus(), std::mem_fn(&Rows::size));
}

std::vector<Rows> SeriesQuality::fills() const {
    std::vector<Rows> all;
    std::ranges::merge(splineFills, dayFills, std::back_inserter(all), {}, &Rows::begin, &Rows::begin);
    return all;
}

const SeriesQuality* CleanResult::qualityOf(const QString& column) const {
    const auto found = std::ranges::find(quality, column, &SeriesQuality::column);
    return found == quality.end() ? nullptr : &*found;
}

bool CleanResult::isSound() const {
    return table.step > 0 && !table.time.empty() &&
           std::ranges::all_of(table.names(Role::Load),
                               [this](const QString& load) { return qualityOf(load) != nullptr; }) &&
           std::ranges::all_of(quality,
                               [this](const SeriesQuality& one) { return describesColumnOf(table, one); });
}

CleanResult cleanTable(const Table& table, const CleanOptions& options, const Control& control) {
    CleanResult result{table};
    std::vector<Column*> columns;
    for (const Role role : {Role::Load, Role::Weather}) {
        for (Column& column : result.table.columns) {
            if (column.role == role) {
                columns.push_back(&column);
            }
        }
    }
    result.quality.resize(columns.size());
    std::atomic<Index> done = 0;
    parallelFor(std::ssize(columns), [&](Index index) {
        const JudgedSeries judged(table, *columns[index], options, Control{control.cancel});
        CleanedSeries cleaned = judged.before(table.rows());
        result.quality[index] = judged.quality(cleaned);
        columns[index]->values = std::move(cleaned.values);
        control.advance(static_cast<double>(++done) / static_cast<double>(columns.size()));
    });
    result.warnings = cleaningWarnings(result, options);
    return result;
}

Table trustedReadings(const CleanResult& result) {
    Table table = result.table;
    for (Column& column : table.columns) {
        if (const SeriesQuality* quality = result.qualityOf(column.name)) {
            for (const Rows rows : quality->fills()) {
                std::fill_n(column.values.begin() + rows.begin, rows.size(), kMissing);
            }
        }
    }
    return table;
}

} // namespace wb
