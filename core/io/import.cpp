#include "core/io/import.h"

#include "core/table/column_names.h"
#include "core/table/units.h"

namespace wb {

Options ImportOptions::declare() {
    return {
        Option::names("loads", loads).titled(Message::tr("Loads"), Message::tr("The columns to forecast."))};
}

ImportResult importTable(const std::vector<Source>& sources, const ImportOptions& options, const Control&) {
    const QStringList lines = QString::fromUtf8(sources.at(0).bytes).split(u'\n', Qt::SkipEmptyParts);
    if (lines.size() < 3) {
        throw Error(Message::tr("%1 has too few rows.").arg(sources[0].name));
    }
    Table table;
    for (const QString& name : lines[0].trimmed().split(u',').mid(1)) {
        const Meaning meaning = meaningOf(name);
        const bool weather = meaning >= Meaning::AirTemperature && meaning <= Meaning::Cloud;
        const bool load = options.loads.isEmpty() ? meaning == Meaning::Load : options.loads.contains(name);
        table.columns.push_back({name, unitInName(name),
                                 load      ? Role::Load
                                 : weather ? Role::Weather
                                           : Role::Ignore});
    }
    const Clock clock;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.trimmed().split(u',');
        const auto time = clock.parse(cells[0]);
        if (!time) {
            throw Error(Message::tr("%1: \"%2\" is not a time.").arg(sources[0].name).arg(cells[0]));
        }
        table.time.push_back(*time);
        for (Index column = 0; column < std::ssize(table.columns); ++column) {
            bool valid = false;
            const double value = cells.value(column + 1).toDouble(&valid);
            table.columns[column].values.push_back(valid ? value : kMissing);
        }
    }
    table.step = table.time[1] - table.time[0];
    for (const QString& name : options.loads) {
        table.column(name);
    }
    return {table};
}

} // namespace wb
