#include "core/io/import.h"

#include "core/io/choices.h"
#include "core/io/read_file.h"
#include "core/io/registers.h"
#include "core/io/zones.h"
#include "core/table/column_names.h"
#include "core/table/join.h"
#include "core/table/psychrometrics.h"
#include "core/table/resample.h"
#include "core/table/sparse.h"
#include "core/table/units.h"

#include <QSet>

#include <algorithm>
#include <span>

namespace wb {
namespace {

/// Files that hold the same series over different times.
struct FileGroup {
    int firstFile = 0;
    std::vector<Table> parts;
    std::vector<QStringList> assumedCelsius; ///< For each part.
    std::vector<ColumnReport> columns;
    Table table;
};

/// A winter's file cannot show that its temperatures are in Fahrenheit, but a summer's can.
void shareFahrenheit(FileGroup& group) {
    QSet<QString> fahrenheit;
    for (const Table& part : group.parts) {
        for (const Column& column : part.columns) {
            if (column.unit == u"°F") {
                fahrenheit.insert(column.name);
            }
        }
    }
    for (std::size_t part = 0; part < group.parts.size(); ++part) {
        const QStringList& assumed = group.assumedCelsius[part];
        const bool inFahrenheit =
            std::ranges::any_of(assumed, [&](const QString& name) { return fahrenheit.contains(name); });
        for (Column& column : group.parts[part].columns) {
            if (inFahrenheit && column.unit == u"°C" && assumed.contains(column.name)) {
                column.unit = "°F";
            }
        }
    }
}

bool sharesNames(const Records& records, const Records& other) {
    return std::ranges::any_of(records.columns, [&](const RawColumn& column) {
        return std::ranges::count(other.columns, column.name(), &RawColumn::name) > 0;
    });
}

/// The first file's zone. Among files that carry on its series, only some may show the clock's changes.
QString commonZone(const std::vector<FileRecords>& files, const ImportOptions& options) {
    QString zone = files.front().records.zone;
    for (const FileRecords& file : files) {
        if (options.first.timezone.isEmpty() && !zone.contains(u'/') && file.records.zone.contains(u'/') &&
            sharesNames(files.front().records, file.records)) {
            zone = file.records.zone;
        }
    }
    return zone;
}

class Importer {
public:
    Importer(const ImportOptions& options, ImportResult& result, const Control& control)
        : options_(options), result_(result), control_(control) {}

    void run(const std::vector<Source>& sources) {
        readFiles(sources);
        for (FileGroup& group : groups_) {
            append(group);
        }
        // The rows are those of the first file with a load, so that no load is moved or spread.
        const auto withLoad = std::ranges::find_if(
            groups_, [](const FileGroup& group) { return !group.table.names(Role::Load).isEmpty(); });
        if (withLoad != groups_.end()) {
            std::rotate(groups_.begin(), withLoad, withLoad + 1);
        }
        suggestShifts();
        Table& table = result_.table = std::move(groups_.front().table);
        columns_ = groups_.front().columns;
        if (const Seconds step = parseStep(options_.first.step);
            !table.time.empty() && step > typicalStep(table)) {
            table = resample(table, step, control_);
        } else if (step == 0) {
            warnOfLongerSteps();
        }
        for (FileGroup& group : std::span(groups_).subspan(1)) {
            // Rows on the wall clock have lost their zone, in which the others are to be read.
            if (table.zone.isEmpty() && !group.table.zone.isEmpty() && !siteZone_.isEmpty()) {
                group.table.zone = siteZone_;
            }
            join(group);
        }
        finishColumns();
        table.zoneSource = zoneSourceOf(table);
    }

private:
    FileNotes notesOf(int file) const { return {result_.report, result_.warnings, file}; }

    ZoneSource zoneSourceOf(const Table& table) const {
        if (!options_.first.timezone.isEmpty() ||
            !options_.file(groups_.front().firstFile).timezone.isEmpty()) {
            return ZoneSource::Chosen;
        }
        return guessedZones_.contains(table.zone) ? ZoneSource::Guessed : ZoneSource::Stated;
    }

    /// Runs a stage for one file, whose name goes before any Error.
    void forFile(int file, const std::function<void(const FileNotes&)>& stage) const {
        try {
            stage(notesOf(file));
        } catch (const Error& error) {
            throw Error(notesOf(file).about(error.message()));
        }
    }

    void readFiles(const std::vector<Source>& sources) {
        const int count = static_cast<int>(sources.size());
        std::vector<FileRecords> files;
        DateOrder usualOrder = DateOrder::Automatic;
        for (int file = 0; file < count; ++file) {
            forFile(file, [&](const FileNotes& notes) {
                const Control part = control_.part(0.9 * file / count, 0.9 * (file + 1) / count);
                files.push_back(readRecords(sources[file], options_, file, usualOrder, notes, part));
                if (files.back().records.zoneIsGuessed) {
                    guessedZones_ << files.back().records.zone;
                    notes.warn(
                        "zone-guessed",
                        Message::tr(
                            "An hour is skipped or repeated where daylight saving starts or ends in %1, so "
                            "the times are read in that zone. If the site is in another, use %2.")
                            .arg(files.back().records.zone)
                            .arg(notes.flag("timezone")));
                }
            });
        }
        const QString zone = siteZone_ = commonZone(files, options_);
        for (int file = 0; file < count; ++file) {
            forFile(file, [&](const FileNotes& notes) {
                if (files[file].records.zoneIsGuessed && !zone.isEmpty() &&
                    zone != files[file].records.zone) {
                    revertToWallClock(files[file].records);
                }
                addToGroup(makeTable(std::move(files[file]), zone, options_, notes, control_), file);
            });
        }
        for (FileGroup& group : groups_) {
            Table& first = group.parts.front();
            first.zone =
                &group == groups_.data() && !first.zone.isEmpty() && options_.first.timezone.isEmpty()
                    ? zone
                    : first.zone;
        }
    }

    void addToGroup(FileTable made, int file) {
        auto group = std::ranges::find_if(groups_, [&](const FileGroup& other) {
            const auto continues = [&](const Table& part) { return continuesSeries(part, made.table); };
            return options_.combine == Combination::Automatic ? std::ranges::all_of(other.parts, continues)
                                                              : options_.combine == Combination::Append;
        });
        if (!groups_.empty() && groups_.front().parts.front().time.empty() != made.table.time.empty()) {
            throw Error(
                Message::tr("Only one of this file and the first has times, so they cannot be combined. "
                            "Give the other a start and a step."));
        }
        if (group == groups_.end()) {
            if (!groups_.empty() && made.table.time.empty()) {
                throw Error(
                    Message::tr("Files without times can be appended only if they have the same columns."));
            }
            group = groups_.insert(groups_.end(), {file});
        }
        for (ColumnReport& column : made.columns) {
            if (std::ranges::count(group->columns, column.name, &ColumnReport::name) == 0) {
                column.file = file;
                group->columns.push_back(std::move(column));
            }
        }
        group->assumedCelsius.push_back(made.assumedCelsius);
        group->parts.push_back(std::move(made.table));
    }

    void append(FileGroup& group) const {
        shareFahrenheit(group);
        // Registers are differenced across the joins between files, unless those must be resampled first.
        const bool oneStep = std::ranges::all_of(
            group.parts, [&](const Table& part) { return part.step == group.parts[0].step; });
        for (Table& part : oneStep ? std::span<Table>() : std::span(group.parts)) {
            differenceRegisters(part, group);
        }
        Appended appended = appendTables(std::move(group.parts), control_);
        group.table = std::move(appended.table);
        if (oneStep) {
            differenceRegisters(group.table, group);
        } else if (group.table.step > 0) {
            notesOf(group.firstFile)
                .warn("steps-differ",
                      Message::tr("The appended files have different steps, and are resampled to %1.")
                          .arg(durationText(group.table.step)));
        }
        if (appended.conflicts > 0) {
            notesOf(group.firstFile)
                .warn("overlap", Message::tr("%1 readings of the appended files overlap and differ. Those of "
                                             "the earlier file are kept.")
                                     .arg(appended.conflicts));
        }
    }

    void differenceRegisters(Table& table, const FileGroup& group) const {
        for (Column& column : table.columns) {
            if (column.role != Role::DayType &&
                std::ranges::find(group.columns, column.name, &ColumnReport::name)->isRegister) {
                const Index resets = differenceRegister(column.values);
                notesOf(group.firstFile)
                    .warn(
                        "register",
                        Message::tr("\"%1\" counts up, so each row holds its rise since the row before. Rows "
                                    "left blank by a reset: %2. To keep the count, use --registers none.")
                            .arg(column.name)
                            .arg(resets));
            }
        }
    }

    void warnOfLongerSteps() const {
        const Table& table = result_.table;
        for (const Column& column : table.columns) {
            const bool judged = column.role == Role::Load && table.step > 0;
            for (const auto& [rows, stride] :
                 judged ? sparseStretches(column.values) : std::vector<SparseStretch>()) {
                if (20 * rows.size() >= table.rows() && stride * table.step <= kDay) {
                    notesOf(groups_.front().firstFile)
                        .warn("longer-step",
                              Message::tr("From %1, \"%2\" has a reading only every %3, and the rows between "
                                          "are missing. For one step throughout, use --step %4min.")
                                  .arg(Clock(table.zone).display(table.time[rows.begin]))
                                  .arg(column.name)
                                  .arg(durationText(stride * table.step))
                                  .arg(ceilTo(stride * table.step, kMinute) / kMinute));
                    return;
                }
            }
        }
    }

    void suggestShifts() const {
        const QString zone = groups_.front().table.zone;
        for (const FileGroup& group : groups_) {
            const Column* temperature = outdoorTemperature(group.table);
            if (!temperature || group.table.time.empty()) {
                continue;
            }
            const bool joined = &group != groups_.data();
            const QString& shownIn =
                joined && !zone.isEmpty() && !group.table.zone.isEmpty() ? zone : group.table.zone;
            const std::optional<int> hours = suggestShift(group.table, shownIn);
            if (!hours) {
                continue;
            }
            const Message off =
                Message::tr("The daily cycle of \"%1\" looks %2 hours off, as if the times were not local.")
                    .arg(temperature->name)
                    .arg(std::abs(*hours));
            // Times that say they are in UTC are right, and only the zone that they are shown in is off.
            if (shownIn == u"UTC" && (!joined || zone == u"UTC")) {
                const QString local = fixedZone(*hours * kHour);
                std::vector<Answer> answers{{Message::tr("Show times in %1").arg(local), "timezone", local}};
                // Under a fixed offset, a site's timetable would jump by an hour twice a year.
                if (const QString named = zoneWithStandardOffset(*hours * kHour); named != local) {
                    answers.push_back({Message::tr("Show times in %1").arg(named), "timezone", named});
                }
                notesOf(joined ? groups_.front().firstFile : group.firstFile)
                    .suggest("shift", off, std::move(answers));
            } else {
                const QString total = QString::number(options_.file(group.firstFile).shift + *hours);
                notesOf(group.firstFile)
                    .suggest("shift", off, {{Message::tr("Shift by %1 h").arg(*hours), "shift", total}});
            }
        }
    }

    void join(const FileGroup& group) {
        Table& table = result_.table;
        const FileNotes notes = notesOf(group.firstFile);
        const Seconds step = typicalStep(group.table);
        const bool longer = typicalStep(table) > 0 && 8 * step > 9 * typicalStep(table);
        std::vector<Column> columns = alignTo(table, group.table, control_);
        if (std::ranges::all_of(columns, [](const Column& column) {
                return std::ranges::all_of(column.values, isMissing);
            })) {
            const Clock clock(group.table.zone);
            const Clock own(table.zone);
            throw Error(notes.about(
                Message::tr("Its times, %1 to %2, give no reading for the other file's, %3 to %4. "
                            "Choose files that cover the same time.")
                    .arg(clock.display(group.table.time.front()))
                    .arg(clock.display(group.table.time.back()))
                    .arg(own.display(table.time.front()))
                    .arg(own.display(table.time.back()))));
        }
        if (table.zone.isEmpty() && !group.table.zone.isEmpty() && options_.first.timezone.isEmpty() &&
            table.step > 0 && table.step < kDay) {
            notes.warn("zone-assumed",
                       Message::tr("Its times are in %1, and the other file names no zone, so that is "
                                   "taken to be on the same clock. If it is not, use --timezone.")
                           .arg(group.table.zone));
        }
        QStringList delayed;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            Column& column = columns[index];
            ColumnReport& report = columns_.emplace_back(group.columns[index]);
            report.name = column.name =
                unusedName(column.name, [&](const QString& name) { return table.find(name); });
            if (longer && isKnownOnlyAtItsEnd(group.table.columns[index], step)) {
                delayed << column.name;
            }
            if (longer && column.role == Role::Load) {
                report.role = column.role = Role::Ignore;
                report.reason = Message::tr("A load with a longer step than the table's.");
            }
            table.columns.push_back(std::move(column));
        }
        if (!delayed.isEmpty()) {
            notes.warn("known-at-end",
                       Message::tr("A figure for %1 is not known until that time ends, so rows get the one "
                                   "before their own: %2. To match them, choose that time step.")
                           .arg(durationText(step))
                           .arg(delayed.join(", ")));
        }
    }

    void finishColumns() {
        Table& table = result_.table;
        applyChoices(table, options_);
        if (options_.derive) {
            deriveMoistAir(table);
            for (const Column& column : std::span(table.columns).subspan(columns_.size())) {
                columns_.push_back({.name = column.name,
                                    .role = Role::Weather,
                                    .reason = Message::tr("Derived from temperature and humidity.")});
            }
            applyChoices(table, options_);
        }
        finishTable(table, columns_, options_, result_.report);
    }

    const ImportOptions& options_;
    ImportResult& result_;
    const Control& control_;
    std::vector<FileGroup> groups_;
    QString siteZone_;
    QStringList guessedZones_;
    std::vector<ColumnReport> columns_; ///< One for each of the table's.
};

} // namespace

bool ImportResult::isSound() const {
    const auto isReported = [this](const Column& column) {
        return std::ranges::contains(report.columns, column.name, &ColumnReport::tableName);
    };
    return !report.files.empty() && !table.columns.empty() && table.rows() > 0 &&
           std::ranges::all_of(table.columns, isReported);
}

ImportResult importTable(const std::vector<Source>& sources, const ImportOptions& options,
                         const Control& control) {
    if (sources.empty()) {
        throw Error(Message::tr("There is no file to read. Open one."));
    }
    ImportResult result;
    for (const Source& source : sources) {
        result.report.files.push_back({source.name});
    }
    try {
        Importer(options, result, control).run(sources);
    } catch (const Error&) {
        control.publish(result.report);
        throw;
    }
    control.advance(1);
    return result;
}

Source pastedTable(const QString& text) {
    if (text.trimmed().isEmpty()) {
        throw Error(Message::tr(
            "The clipboard holds no text. Copy the cells, with their headers, from your spreadsheet."));
    }
    return {Message::tr("Pasted table").text(), text.toUtf8()};
}

} // namespace wb
