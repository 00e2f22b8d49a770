#include "core/io/calendar_file.h"

#include "core/io/cells.h"
#include "core/io/document.h"
#include "core/io/stamp.h"

#include <QRegularExpression>

namespace wb {
namespace {

struct WrittenPeriod {
    Index line = 0;
    std::vector<Stamp> dates;
    CalendarPeriod period;
};

std::optional<PeriodKind> periodKindNamed(const QString& text) {
    // Not the kinds' labels: a file must read the same whatever language the program speaks.
    using enum PeriodKind;
    static const std::map<QString, PeriodKind> kinds{
        {"holiday", Holiday},     {"节假日", Holiday}, {"break", Break}, {"term break", Break},
        {"寒暑假", Break},        {"term", Term},      {"学期", Term},   {"working", Working},
        {"working day", Working}, {"工作日", Working}};
    const auto found = kinds.find(text.toLower());
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

std::vector<CalendarPeriod> periodsOfEvents(const QString& text, const QString& file) {
    static const QRegularExpression folded(R"(\r?\n[ \t])");
    std::vector<CalendarPeriod> periods;
    for (const QString& event : QString(text).remove(folded).split("BEGIN:VEVENT").mid(1)) {
        const auto property = [&](const QString& name) {
            return QRegularExpression("\n" + name + "(?:;[^:\n]*)?:([^\r\n]*)").match(event).captured(1);
        };
        const QString name = property("SUMMARY").remove(u'\\');
        const QDate first = QDate::fromString(property("DTSTART").left(8), "yyyyMMdd");
        if (!first.isValid() || !property("RRULE").isEmpty()) {
            throw Error(Message::tr("%1: the event \"%2\" repeats or has no date. List each of its dates.")
                            .arg(file)
                            .arg(name));
        }
        // An all-day event ends on the day after its last.
        const QString end = property("DTEND");
        const QDate last = QDate::fromString(end.left(8), "yyyyMMdd").addDays(end.size() == 8 ? -1 : 0);
        periods.push_back({first.toString(Qt::ISODate), last > first ? last.toString(Qt::ISODate) : QString(),
                           periodKindNamed(property("CATEGORIES")).value_or(PeriodKind::Holiday), name});
    }
    return periods;
}

std::vector<WrittenPeriod> writtenPeriods(const Document& document, const QString& file) {
    const QByteArray& text = document.text;
    const char commonest =
        std::ranges::max({',', ';', '\t'}, {}, [&](char mark) { return text.count(mark); });
    CellReader reader({text.constData(), static_cast<std::size_t>(text.size())},
                      document.separator == Separator::Automatic ? commonest : byteOf(document.separator));
    std::vector<WrittenPeriod> rows;
    while (!reader.atEnd()) {
        WrittenPeriod row{reader.lines() + 1};
        do {
            const std::string_view cell = reader.next();
            if (const Stamp stamp = parseStamp(cell); stamp.form != Stamp::NoDate) {
                row.dates.push_back(stamp);
            } else if (const std::optional<PeriodKind> kind = periodKindNamed(textOfCell(cell))) {
                row.period.kind = *kind;
            } else {
                row.period.name = (row.period.name + u' ' + textOfCell(cell)).trimmed();
            }
        } while (!reader.rowEnded());
        if (!row.dates.empty()) {
            rows.push_back(std::move(row));
        } else if (!rows.empty() && !row.period.name.isEmpty()) {
            throw Error(Message::tr("%1, line %2: there is no date. Write it as 2021-12-24.")
                            .arg(file)
                            .arg(row.line));
        }
    }
    return rows;
}

/// Stops at the first row with a date that this order makes impossible.
std::vector<CalendarPeriod> periodsInOrder(const std::vector<WrittenPeriod>& rows, DateOrder order) {
    std::vector<CalendarPeriod> periods;
    for (const WrittenPeriod& row : rows) {
        const std::optional<std::int64_t> first = dayNumber(row.dates.front(), order);
        const std::optional<std::int64_t> last = dayNumber(row.dates.back(), order);
        if (!first || !last || *last < *first) {
            break;
        }
        const auto date = [](std::int64_t day) { return Clock().iso(day * kDay).left(10); };
        periods.push_back(
            {date(*first), *last > *first ? date(*last) : QString(), row.period.kind, row.period.name});
    }
    return periods;
}

std::vector<CalendarPeriod> periodsOfRows(const std::vector<WrittenPeriod>& rows, const QString& file) {
    const std::vector<CalendarPeriod> dayFirst = periodsInOrder(rows, DateOrder::DayFirst);
    const std::vector<CalendarPeriod> monthFirst = periodsInOrder(rows, DateOrder::MonthFirst);
    const std::vector<CalendarPeriod>& longer = dayFirst.size() > monthFirst.size() ? dayFirst : monthFirst;
    if (longer.size() < rows.size()) {
        throw Error(Message::tr("%1, line %2: a date is impossible, or the period ends before it starts.")
                        .arg(file)
                        .arg(rows[longer.size()].line));
    }
    if (dayFirst.size() == monthFirst.size() && dayFirst != monthFirst) {
        throw Error(
            Message::tr("%1: the dates could have the day or the month first. Write them as 2021-12-24.")
                .arg(file));
    }
    return longer;
}

} // namespace

std::vector<CalendarPeriod> readCalendar(const Source& source) {
    ImportReport report;
    report.files.emplace_back().name = source.name;
    Warnings warnings;
    const Document document = openDocument(source.bytes, {}, {report, warnings, 0}, {});
    std::vector<CalendarPeriod> periods =
        document.text.contains("BEGIN:VCALENDAR")
            ? periodsOfEvents(QString::fromUtf8(document.text), source.name)
            : periodsOfRows(writtenPeriods(document, source.name), source.name);
    if (periods.empty()) {
        throw Error(Message::tr("%1 holds no dates. List one holiday or term a line, such as 2021-12-24.")
                        .arg(source.name));
    }
    return periods;
}

} // namespace wb
