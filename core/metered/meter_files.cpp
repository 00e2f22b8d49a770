#include "core/metered/meter_files.h"

#include "core/io/import.h"
#include "core/table/column_names.h"

#include <algorithm>

namespace wb {
namespace {

bool isDatedAtEnd(const ImportReport& report) {
    QString words;
    for (const ColumnReport& column : report.columns) {
        words += column.role == Role::Time ? wordsOf(column.name) : QString();
    }
    return mentions(words,
                    u" end| to | until | through | read| bill date| statement| invoice|截止|结束|抄表") &&
           !mentions(words, u" start| from | begin");
}

MeterFile readMeterFile(const Source& source, const FileOptions& settings, Warnings& warnings,
                        const Control& control) {
    ImportOptions options{.textAsFlags = true, .first = settings};
    options.first.shift = 0;
    ImportResult imported = importTable({source}, options, control);
    if (settings.shift != 0 && imported.table.names(Role::Load).isEmpty() &&
        !imported.table.names(Role::Weather).isEmpty()) {
        options.first.shift = settings.shift;
        imported = importTable({source}, options, control);
    }
    if (imported.table.time.empty()) {
        throw Error(
            Message::tr("%1 has no dates. Add a column with each reading's date or time.").arg(source.name));
    }
    std::ranges::copy(imported.warnings, std::back_inserter(warnings));

    return {source.name, std::move(imported.table), imported.report.files.front().periods,
            isDatedAtEnd(imported.report)};
}

bool isModeColumn(const Column& column) {
    const auto isFlag = [](double value) { return value == 0 || value == 1 || isMissing(value); };
    return column.role == Role::DayType ||
           (column.unit.isEmpty() && std::ranges::all_of(column.values, isFlag) &&
            std::ranges::count(column.values, 1) > 0);
}

QStringList namesWhere(const std::vector<MeterFile>& files,
                       const std::function<bool(const Column&)>& wanted) {
    QStringList names;
    for (const MeterFile& file : files) {
        for (const Column& column : file.table.columns) {
            if (wanted(column) && !names.contains(column.name)) {
                names << column.name;
            }
        }
    }
    return names;
}

} // namespace

Options MeterFileOptions::declare() {
    Options options = FileOptions::declare();
    const QStringList shared{"sheet",   "timezone", "shift",      "date-order",
                             "decimal", "encoding", "fill-values"};
    std::erase_if(options, [&](const Option& option) { return !shared.contains(option.key); });
    for (Option& option : options) {
        option.isAdvanced = false;
        if (option.key == u"shift") {
            option.help = Message::tr("Hours to add to the times of a file of weather alone.");
        }
    }
    return options;
}

QStringList MeterFiles::columns() const {
    return namesWhere(files, [](const Column&) { return true; });
}

QString MeterFiles::columnsText() const {
    constexpr qsizetype kMostListed = 12;
    const QStringList names = columns();
    return names.mid(0, kMostListed).join(", ") + (names.size() > kMostListed ? ", …" : "");
}

QStringList MeterFiles::modeColumns() const {
    return namesWhere(files, isModeColumn);
}

QStringList MeterFiles::modesFor(const MeteredOptions& options) const {
    QStringList modes = options.noModes ? QStringList() : options.modes;
    if (!options.noModes && modes.isEmpty()) {
        modes = modeColumns();
        modes.removeIf([](const QString& name) {
            return name.contains(": ") &&
                   !mentions(wordsOf(name.section(": ", 0, 0)),
                             u" mode| occup| operat| schedule| shift| term |模式|工况");
        });
    }
    modes.removeDuplicates();
    return modes;
}

MeterFiles readMeterFiles(const std::vector<Source>& sources, const std::vector<Source>& typicalYear,
                          const MeterFileOptions& options, const Control& control) {
    MeterFiles read;
    const auto count = static_cast<double>(sources.size());
    for (const Source& source : sources) {
        const auto done = static_cast<double>(read.files.size());
        read.files.push_back(
            readMeterFile(source, options, read.warnings, control.part(done / count, (done + 1) / count)));
    }
    if (!typicalYear.empty()) {
        // Mixed years and odd midnights are the nature of such a file, so its remarks are not passed on.
        Warnings remarks;
        read.typicalYear = readMeterFile(typicalYear.front(), {}, remarks, control.part(1, 1));
    }
    return read;
}

} // namespace wb
