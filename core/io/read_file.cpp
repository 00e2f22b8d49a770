#include "core/io/read_file.h"

#include "core/io/dates.h"
#include "core/io/grid.h"
#include "core/io/reshape.h"
#include "core/io/values.h"
#include "core/io/zones.h"
#include "core/table/column_names.h"

#include <algorithm>

namespace wb {
namespace {

void blankFormatsFills(Records& records, const Document& document) {
    for (std::size_t index = 0; index < std::min(document.missingFrom.size(), records.columns.size());
         ++index) {
        const double least = document.missingFrom[index];
        std::ranges::replace_if(
            records.columns[index].values, [&](double value) { return value >= least; }, kMissing);
    }
}

/// Without times, only a row's content tells a footnote or a total from a reading.
void dropRowsThatAreNotReadings(Records& records, bool keepsPlaces, const FileNotes& notes) {
    const auto isTotal = [&](Index row) {
        const QString* first = records.columns.empty() ? nullptr : records.columns.front().labelAt(row);
        return first && row + 5 >= records.rows() &&
               QStringView(u" total | totals | grand total | sum | summe | average | mean | min | max | 合计 "
                           u"| 总计 | 平均 ")
                   .contains(wordsOf(*first));
    };
    notes.skip("total-row", Message::tr("A total, skipped."), records.dropRows(isTotal));
    Index end = records.rows();
    while (end > 0 && !records.hasReading(end - 1)) {
        --end;
    }
    notes.skip("text-row", Message::tr("Text without readings, skipped."), records.dropRows([&](Index row) {
        return keepsPlaces ? row >= end : !records.hasReading(row);
    }));
}

void timeFromStart(Records& records, const FileOptions& options, const FileNotes& notes) {
    const Seconds step = parseStep(options.step);
    records.zone = step < kDay ? options.timezone : QString();
    const std::optional<Seconds> start = Clock(records.zone).parse(options.start);
    if (!start || step == 0) {
        throw Error(
            Message::tr(
                "Give the first row's time and the step together, such as %1 \"2024-01-01 00:00\" %2 15min.")
                .arg(notes.flag("start"))
                .arg(notes.flag("step")));
    }
    const Seconds end = *start + (records.rows() - 1) * step;
    if (*start < *dayNumber(kFirstYear, 1, 1) * kDay || end >= (*dayNumber(kLastYear, 12, 31) + 1) * kDay) {
        throw Error(Message::tr("The rows would not all lie in the years %1 to %2. Check %3 and %4.")
                        .arg(kFirstYear)
                        .arg(kLastYear)
                        .arg(notes.flag("start"))
                        .arg(notes.flag("step")));
    }
    for (Index row = 0; row < records.rows(); ++row) {
        records.time.push_back(*start + row * step);
    }
}

TableShape readShape(Records& records, const TimeContext& context, const Control& control) {
    FileOptions options = context.options;
    const FileNotes& notes = context.notes;
    if (const std::optional<QString> key = stackTimeValuePairs(records, options)) {
        options.meterColumns = {*key};
    }
    TableShape shape = TableShape::Wide;
    if (options.start.isEmpty() && transposeTimeAcross(records, context)) {
        shape = TableShape::TimeAcross;
    } else if (options.start.isEmpty()) {
        readTimes(records, context);
    }
    const bool timed = !records.time.empty();
    if (!timed) {
        dropRowsThatAreNotReadings(records, !options.start.isEmpty(), notes);
    }
    if (!options.start.isEmpty()) {
        timeFromStart(records, options, notes);
    }
    settleTextInNumbers(records, notes);
    control.advance(0.2);
    if (!records.time.empty() && shape == TableShape::Wide && unfoldDayRows(records, options, notes)) {
        shape = TableShape::DayRows;
    } else if (timed && unfoldYearRows(records, options)) {
        shape = TableShape::YearRows;
    }
    const bool inOrder = isMostlyInOrder(records.time);
    if (timed && records.zone.isEmpty()) {
        repairTypicalYear(records, options.typicalYear, notes);
        if (inOrder) {
            repairMidnights(records, notes);
        }
    }
    records.sortByTime(control);
    if (timed) {
        dropStrayTimes(records, inOrder, notes);
    }
    control.advance(0.6);
    if (timed && shape != TableShape::TimeAcross && spreadLongTable(records, options, notes, control)) {
        return shape == TableShape::Wide ? TableShape::Long : shape;
    }
    while (const std::optional<UnitColumn> units = takeUnitColumn(records, notes)) {
        applyUnits(records.columns[records.position(units->target)], units->units, records.lines, notes);
    }
    return shape;
}

/// What the file states comes first, then the user's choice, then what its clock changes suggest.
void settleZone(FileRecords& file, const Document& document, const FileOptions& options,
                const FileNotes& notes, const Control& control) {
    Records& records = file.records;
    const bool daily =
        file.step >= kDay || (file.step == 0 && (records.rows() > 1 || records.time[0] % kDay == 0));
    if (records.zone.isEmpty() && !daily) {
        QString zone = document.zone.isEmpty() ? zoneInHeading(records.timeHeading) : document.zone;
        zone = zone.isEmpty() ? options.timezone : zone;
        records.zoneIsGuessed = zone.isEmpty();
        zone = zone.isEmpty() ? zoneOfClockChanges(records, file.step) : zone;
        if (!zone.isEmpty()) {
            adoptZone(records, zone, notes, control);
        }
        if (!options.timezone.isEmpty() && zone != options.timezone) {
            records.zone = options.timezone;
        }
    } else if (!records.zone.isEmpty()) {
        records.zone = !options.timezone.isEmpty() ? options.timezone
                       : !document.zone.isEmpty()  ? document.zone
                                                   : records.zone;
    }
    records.zoneIsGuessed = records.zoneIsGuessed && !records.zone.isEmpty() && document.zone.isEmpty();
    if (daily && !records.zone.isEmpty()) {
        revertToWallClock(records);
    }
    // A part of a day cannot move a date.
    const Seconds shift = std::llround(options.shift * kHour) / (daily ? kDay : 1) * (daily ? kDay : 1);
    if (shift != 0) {
        std::ranges::for_each(records.time, [&](Seconds& time) { time += shift; });
        for (BillPeriod& period : notes.report().periods) {
            period = {period.begin + shift, period.end + shift};
        }
    }
}

} // namespace

FileRecords readRecords(const Source& source, const ImportOptions& options, std::size_t file,
                        DateOrder& usualOrder, const FileNotes& notes, const Control& control) {
    const FileOptions& own = options.file(file);
    const Seconds chosenStep = parseStep(own.step);
    [[maybe_unused]] const Clock chosenClock(own.timezone); // Refuses a bad name before the long work.
    const Document document = openDocument(source.bytes, own, notes, control);
    const Structure structure = findStructure(document, own, notes);
    const DecimalMark decimal = own.decimal != DecimalMark::Automatic ? own.decimal : document.decimal;
    FileRecords read{scanRecords(structure, decimal, !own.start.isEmpty(), notes, control.part(0, 0.7))};
    Records& records = read.records;
    blankFormatsFills(records, document);
    const TimeContext context{document,   own,   options.roles,
                              usualOrder, notes, static_cast<std::int32_t>(structure.firstDataLine - 1)};
    notes.guess("shape", choiceOf(readShape(records, context, control.part(0.7, 1))).label);
    if (records.rows() == 0) {
        throw Error(Message::tr("No row holds a reading. Export the file again."));
    }
    blankFillValues(records, own.fillValues, notes);
    if (!records.time.empty()) {
        read.step = records.meterStep > 0 ? records.meterStep : usualStep(records.time);
        notes.guess("step", read.step > 0 ? durationText(read.step) : Message::tr("Uneven"));
        // A longer step is reached by resampling, once the readings are on their own grid.
        read.step = chosenStep > 0 && chosenStep < read.step ? chosenStep : read.step;
        settleZone(read, document, own, notes, control);
        read.needsGrid = read.step > 0 && !saysNone({own.step});
    }
    return read;
}

} // namespace wb
