#include "core/io/calendar_file.h"

#include "core/io/cells.h"
#include "core/io/document.h"
#include "core/io/stamp.h"

#include <QHash>
#include <QRegularExpression>

#include <map>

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

void requireFewPeriods(std::size_t count, const QString& file) {
    constexpr std::size_t kMostPeriods = 10'000;
    if (count > kMostPeriods) {
        throw Error(Message::tr("%1 has more than the limit of %2 periods. List only holidays and terms.")
                        .arg(file)
                        .arg(kMostPeriods));
    }
}

CalendarPeriod periodOfDays(std::int64_t first, std::int64_t last, PeriodKind kind, const QString& name) {
    const auto date = [](std::int64_t day) { return Clock().iso(day * kDay).left(10); };
    return {date(first), last > first ? date(last) : QString(), kind, name};
}

/// The first value of each property, up to the event's end.
QHash<QString, QString> propertiesOf(QStringView event) {
    QHash<QString, QString> properties;
    for (const QStringView line : event.left(event.indexOf(u"END:VEVENT")).tokenize(u'\n')) {
        const QString head = line.left(line.indexOf(u':')).toString();
        if (const QString key = head.section(u';', 0, 0); !properties.contains(key)) {
            properties.insert(key, line.mid(head.size() + 1).trimmed().left(kLongestCell).toString());
        }
    }
    return properties;
}

std::optional<std::int64_t> dayOfEventTime(const QString& time) {
    const int date = time.left(8).toInt();
    return dayNumber(date / 10000, date / 100 % 100, date % 100);
}

std::int64_t lastDayOfEvent(const QHash<QString, QString>& event, std::int64_t first) {
    // An all-day event ends at the midnight after its last day.
    const QString end = event.value("DTEND");
    if (const std::optional<std::int64_t> day = dayOfEventTime(end)) {
        return *day - (end.size() == 8 || end.mid(8).startsWith("T000000") ? 1 : 0);
    }
    static const QRegularExpression form(R"(^P(\d{1,4})([DW]))");
    const QRegularExpressionMatch length = form.match(event.value("DURATION"));
    return first + length.captured(1).toLongLong() * (length.captured(2) == u"W" ? 7 : 1) - 1;
}

std::vector<CalendarPeriod> periodsOfEvents(const QString& text, const QString& file) {
    static const QRegularExpression folded(R"(\r?\n[ \t])");
    requireFewPeriods(text.count("BEGIN:VEVENT"), file);
    std::vector<CalendarPeriod> periods;
    for (const QString& lines : QString(text).replace(folded, QString()).split("BEGIN:VEVENT").mid(1)) {
        const QHash<QString, QString> event = propertiesOf(lines);
        const QString name = event.value("SUMMARY").remove(u'\\');
        const std::optional<std::int64_t> first = dayOfEventTime(event.value("DTSTART"));
        if (!first || event.contains("RRULE") || event.contains("RDATE")) {
            throw Error(Message::tr("%1: the event \"%2\" repeats or has no date. List each of its dates.")
                            .arg(file)
                            .arg(name));
        }
        const PeriodKind kind = periodKindNamed(event.value("CATEGORIES")).value_or(PeriodKind::Holiday);
        periods.push_back(periodOfDays(*first, lastDayOfEvent(event, *first), kind, name));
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
                row.period.name = (row.period.name + u' ' + textOfCell(cell)).trimmed().left(kLongestCell);
            }
        } while (!reader.rowEnded());
        if (!row.dates.empty()) {
            rows.push_back(std::move(row));
            requireFewPeriods(rows.size(), file);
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
        periods.push_back(periodOfDays(*first, *last, row.period.kind, row.period.name));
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
