#include "core/cleaning/clean_csv.h"

#include "core/io/csv_writer.h"

namespace wb {

QByteArray cleanedCsv(const CleanResult& result, const Control& control) {
    Table table = result.table;
    for (const SeriesQuality& quality : result.quality) {
        if (quality.dayFills.empty()) {
            continue;
        }
        Column marks{quality.column + " filled", {}, Role::Ignore, Series(table.rows())};
        while (table.find(marks.name) != nullptr) {
            marks.name += u'_';
        }
        for (const Rows rows : quality.fills()) {
            std::fill_n(marks.values.begin() + rows.begin, rows.size(), 1);
        }
        table.columns.push_back(std::move(marks));
    }
    return tableToCsv(table, control);
}

QByteArray flagsCsv(const CleanResult& result, const Control& control) {
    struct Flag {
        Index row;
        const QString* column;
        FaultKind kind;
        double value;
    };
    std::vector<Flag> flags;
    for (const SeriesQuality& quality : result.quality) {
        auto value = quality.flaggedValues.begin();
        for (const Fault& fault : quality.faults) {
            for (Index row = fault.rows.begin; row < fault.rows.end; ++row) {
                flags.push_back({row, &quality.column, fault.kind, *value++});
            }
        }
    }
    std::ranges::sort(flags, {}, [](const Flag& flag) { return std::pair(flag.row, flag.column); });
    const Clock clock(result.table.zone);
    CsvWriter csv({"time", "column", "kind", "value"});
    for (const Flag& flag : flags) {
        control.throwIfCancelled();
        csv.time(clock, result.table.time[flag.row]).text(*flag.column).text(choiceOf(flag.kind).key);
        csv.number(flag.value).endRow();
    }
    return csv.bytes();
}

} // namespace wb
