#include "core/io/import_options.h"

#include <QRegularExpression>

#include <array>

namespace wb {
namespace {

Choice automaticChoice() {
    return {"auto", Message::tr("Automatic")};
}

} // namespace

const Choices& choicesOf(Separator) {
    static const Choices choices{automaticChoice(),
                                 {"comma", Message::tr("Comma")},
                                 {"semicolon", Message::tr("Semicolon")},
                                 {"tab", Message::tr("Tab")},
                                 {"bar", Message::tr("Vertical bar")},
                                 {"spaces", Message::tr("Spaces")}};
    return choices;
}

const Choices& choicesOf(DecimalMark) {
    static const Choices choices{
        automaticChoice(), {"point", Message::tr("Point")}, {"comma", Message::tr("Comma")}};
    return choices;
}

const Choices& choicesOf(DateOrder) {
    static const Choices choices{automaticChoice(),
                                 {"day-first", Message::tr("Day first")},
                                 {"month-first", Message::tr("Month first")},
                                 {"year-first", Message::tr("Year first")}};
    return choices;
}

const Choices& choicesOf(TableShape) {
    static const Choices choices{automaticChoice(),
                                 {"wide", Message::tr("A column per series")},
                                 {"long", Message::tr("Time, meter, value")},
                                 {"day-rows", Message::tr("A row per day")},
                                 {"year-rows", Message::tr("A row per year")},
                                 {"time-across", Message::tr("A row per series")}};
    return choices;
}

const Choices& choicesOf(Combination) {
    static const Choices choices{
        automaticChoice(), {"append", Message::tr("Append rows")}, {"join", Message::tr("Join columns")}};
    return choices;
}

Options FileOptions::declare() {
    const Message automatic = Message::tr("Automatic");
    return {
        Option::text("sheet", sheet)
            .titled(Message::tr("Sheet"), Message::tr("The sheet of a workbook, by name or number."))
            .automatic(automatic)
            .editedByPage(),
        Option::text("timezone", timezone)
            .titled(
                Message::tr("Time zone"),
                Message::tr("The zone of times that name none, such as America/Phoenix or UTC+08:00. Times "
                            "that name a zone are converted to this one."))
            .automatic(automatic),
        Option::number("shift", shift, -8784, 8784)
            .titled(Message::tr("Shift"), Message::tr("Hours to add to the file's times."))
            .in(Message::tr("h")),
        Option::text("step", step)
            .titled(
                Message::tr("Time step"),
                Message::tr("Such as 15min, 1h or 1day. A step longer than the file's resamples it: energy "
                            "is summed, and the rest averaged. \"none\" keeps the rows at their own times."))
            .automatic(automatic),
        Option::choice("date-order", dateOrder)
            .titled(Message::tr("Date order"), Message::tr("How to read a date such as 01/02/2024.")),
        Option::names("time-columns", timeColumns)
            .titled(Message::tr("Time columns"),
                    Message::tr("The columns that make up the time, or \"none\"."))
            .automatic(automatic),
        Option::text("start", start)
            .titled(
                Message::tr("Start"),
                Message::tr("For a file without times: the time of its first row, such as 2024-01-01 00:00. "
                            "Give the time step too."))
            .automatic(Message::tr("From the file"))
            .advanced(),
        Option::choice("shape", shape)
            .titled(Message::tr("Shape"), Message::tr("How the readings are laid out."))
            .advanced(),
        Option::names("meter-columns", meterColumns)
            .titled(
                Message::tr("Meter columns"),
                Message::tr("The columns that say which series a row belongs to, where there are several."))
            .automatic(automatic)
            .advanced(),
        Option::integer("header-line", headerLine, -1, 1'000'000)
            .titled(Message::tr("Header line"),
                    Message::tr("The line with the columns' names; 0 if there is none."))
            .automatic(automatic)
            .advanced(),
        Option::choice("separator", separator)
            .titled(Message::tr("Separator"), Message::tr("What lies between the cells of a line."))
            .advanced(),
        Option::choice("decimal", decimal)
            .titled(Message::tr("Decimal mark"), Message::tr("How to read a number such as 1,234."))
            .advanced(),
        Option::text("encoding", encoding)
            .titled(Message::tr("Encoding"), Message::tr("Such as UTF-8, GB18030 or windows-1252."))
            .automatic(automatic)
            .advanced(),
        Option::names("fill-values", fillValues)
            .titled(Message::tr("Fill values"),
                    Message::tr("Numbers that stand for a missing reading, such as -999, or \"none\"."))
            .automatic(automatic)
            .advanced(),
        Option::integer("typical-year", typicalYear, -1, 2200)
            .titled(Message::tr("Typical year"),
                    Message::tr("The year in which to put months that come from different years; 0 keeps the "
                                "years as written."))
            .automatic(automatic)
            .advanced()};
}

const FileOptions& ImportOptions::file(std::size_t index) const {
    static const FileOptions defaults;
    if (index < 2) {
        return index == 0 ? first : second;
    }
    return index - 2 < further.size() ? further[index - 2] : defaults;
}

FileOptions& ImportOptions::editFile(std::size_t index) {
    if (index < 2) {
        return index == 0 ? first : second;
    }
    further.resize(std::max(further.size(), index - 1));
    return further[index - 2];
}

void ImportOptions::removeFile(std::size_t index) {
    for (; index < 2 + further.size(); ++index) {
        editFile(index) = file(index + 1);
    }
    if (!further.empty()) {
        further.pop_back();
    }
}

Options ImportOptions::declare() {
    Options options{
        Option::names("loads", loads)
            .titled(Message::tr("Loads"), Message::tr("Exactly these columns are the loads, in this order."))
            .automatic(Message::tr("Automatic"))
            .editedByPage(),
        Option::names("roles", roles)
            .titled(Message::tr("Roles"),
                    Message::tr("COLUMN=ROLE, where ROLE is time, load, weather, day-type or ignore."))
            .editedByPage(),
        Option::names("units", units)
            .titled(Message::tr("Units"), Message::tr("COLUMN=UNIT: the unit that the file's values are in."))
            .editedByPage(),
        Option::names("convert", convert)
            .titled(Message::tr("Convert"),
                    Message::tr("COLUMN=UNIT: the unit to convert to, such as CHWTON=kW."))
            .editedByPage(),
        Option::names("day-types", dayTypes)
            .titled(
                Message::tr("Day types"),
                Message::tr("VALUE=TYPE for the day-type column, where TYPE is working, weekend, holiday, "
                            "break, off or calendar."))
            .editedByPage(),
        Option::names("registers", registers)
            .titled(Message::tr("Registers"),
                    Message::tr("The columns that count up, to be turned into use per step, or \"none\"."))
            .automatic(Message::tr("Automatic"))
            .editedByPage(),
        Option::flag("derive", derive)
            .titled(Message::tr("Derive wet bulb and dew point"),
                    Message::tr("Works them out from temperature and humidity where they are missing.")),
        Option::flag("text-as-flags", textAsFlags)
            .titled(Message::tr("Keep text columns as flags"),
                    Message::tr("A column of up to 12 different words becomes a column of 0 and 1 for each."))
            .advanced(),
        Option::choice("combine", combine)
            .titled(
                Message::tr("Several files"),
                Message::tr("Automatic appends files with the same columns, and joins the others by time."))
            .advanced()};
    for (Option& option : first.declare()) {
        options.push_back(std::move(option).editedByPage());
    }
    for (Option& option : second.declare()) {
        option.help = Message::tr("As --%1, for the second file.").arg(option.key);
        option.key.prepend("with-");
        options.push_back(std::move(option).editedByPage());
    }
    options.push_back(Option::structured("further-files", further)
                          .titled(Message::tr("Further files"),
                                  Message::tr("Settings for the third file on, such as [{\"shift\": -7}].")));
    return options;
}

bool saysNone(const QStringList& list) {
    return list == QStringList("none");
}

std::vector<std::pair<QString, QString>> assignmentsIn(const QStringList& list) {
    std::vector<std::pair<QString, QString>> assignments;
    for (const QString& item : list) {
        const qsizetype sign = item.lastIndexOf(u'=');
        if (sign < 0) {
            throw Error(Message::tr("\"%1\" lacks an equals sign. Write NAME=VALUE.").arg(item));
        }
        assignments.emplace_back(item.left(sign).trimmed(), item.mid(sign + 1).trimmed());
    }
    return assignments;
}

std::optional<QString> assignedTo(const QStringList& list, const QString& name) {
    std::optional<QString> found;
    for (const auto& [assigned, value] : assignmentsIn(list.filter(u"="))) {
        if (assigned == name) {
            found = value;
        }
    }
    return found;
}

void setAssignment(QStringList& list, const QString& name, const std::optional<QString>& value) {
    list.removeIf(
        [&](const QString& item) { return !item.contains(u'=') || assignedTo({item}, name).has_value(); });
    if (value) {
        list << name + u'=' + *value;
    }
}

Seconds parseStep(const QString& text) {
    if (text.trimmed().isEmpty() || saysNone({text})) {
        return 0;
    }
    static const QRegularExpression form(
        R"(^(\d{1,6}(?:\.\d+)?)? *(?:(s|secs?|seconds?)|(m|mins?|minutes?)|(h|hrs?|hours?)|(d|days?)|(w|weeks?))$)");
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    constexpr std::array<Seconds, 5> kLengths{1, kMinute, kHour, kDay, 7 * kDay};
    const double count = match.hasCaptured(1) ? match.captured(1).toDouble() : 1;
    const Seconds step =
        match.hasMatch() ? std::llround(count * kLengths.at(match.lastCapturedIndex() - 2)) : 0;
    if (step <= 0 || step > 27 * kDay || (step > kDay && step % kDay != 0)) {
        throw Error(Message::tr("\"%1\" is not a time step. Write, for example, 15min, 1h or 1day, up to 27 "
                                "whole days.")
                        .arg(text));
    }
    return step;
}

} // namespace wb
