#include "core/io/stamp.h"

#include "core/io/number_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

namespace wb {
namespace {

int fullYear(int twoDigits) {
    return twoDigits + (twoDigits < 70 ? 2000 : 1900);
}

/// The position, from 1, of the first list of names in which one starts with `word`; zero if none does.
int findName(std::string_view word, std::initializer_list<std::string_view> lists) {
    if (word.size() < 3 || word.size() > 10) {
        return 0;
    }
    std::string wanted = " ";
    for (const char letter : word) {
        wanted += asciiLower(letter);
    }
    const auto found = std::ranges::find_if(
        lists, [&](std::string_view names) { return names.find(wanted) != std::string_view::npos; });
    return found == lists.end() ? 0 : static_cast<int>(found - lists.begin()) + 1;
}

int monthNamed(std::string_view word) {
    return findName(word, {" january januar janvier enero", " february februar février febrero",
                           " march märz mrz mars marzo", " april avril abril", " may mai mayo",
                           " june juni juin junio", " july juli juillet julio", " august août agosto",
                           " september septembre septiembre", " october oktober octobre octubre",
                           " november novembre noviembre", " december dezember décembre diciembre"});
}

class StampParser {
public:
    StampParser(std::string_view text, bool dashStartsEnd) : text_(text), dashStartsEnd_(dashStartsEnd) {}

    Stamp parse() {
        take("'");
        skipWeekday();
        if (clockAhead()) {
            if (!readClock() || (digitAhead() && !readDate())) {
                return {};
            }
        } else if (!readDate() || !readClockAfterDate()) {
            return {};
        }
        const bool yearless =
            stamp_.form != Stamp::NoDate && stamp_.form != Stamp::AnyOrder && stamp_.year == 0;
        if (yearless && digitAhead()) {
            stamp_.year = std::min(readNumber().value, 9999);
        }
        return (stamp_.hasClock || !yearless) && endsOrStartsInterval() ? stamp_ : Stamp{};
    }

private:
    struct Part {
        int value = 0;
        int digits = 0; ///< Zero for a month's name.
    };

    bool take(std::string_view prefix) {
        const bool found =
            !text_.empty() && !prefix.empty() && text_.front() == prefix.front() && text_.starts_with(prefix);
        text_.remove_prefix(found ? prefix.size() : 0);
        return found;
    }
    bool takeAny(std::initializer_list<std::string_view> prefixes) {
        return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return take(prefix); });
    }
    void skipSpaces() {
        while (take(" ") || take("\u00A0") || take("\u202F")) {
        }
    }
    bool digitAhead(std::size_t at = 0) const { return at < text_.size() && isDigit(text_[at]); }

    std::string_view wordAhead() const {
        const auto isLetter = [](char byte) {
            const auto code = static_cast<unsigned char>(byte);
            return isAsciiLetter(byte) || (code >= 0x80 && code <= 0xC3 && code != 0xC2);
        };
        return {text_.begin(), std::ranges::find_if_not(text_, isLetter)};
    }

    Part readNumber() {
        Part part;
        for (; digitAhead() && part.digits < 9; text_.remove_prefix(1), ++part.digits) {
            part.value = 10 * part.value + (text_.front() - '0');
        }
        return part;
    }

    void skipWeekday() {
        if (text_.empty() || digitAhead()) {
            return;
        }
        if (findName(wordAhead(), {" monday tuesday wednesday thursday friday saturday sunday"}) > 0) {
            take(wordAhead());
        } else if (takeAny({"星期", "周"})) {
            takeAny({"一", "二", "三", "四", "五", "六", "日", "天"});
        }
        takeAny({", ", ". "});
        skipSpaces();
    }

    bool clockAhead() const {
        StampParser ahead = *this;
        const bool halfOfDay = !digitAhead() && ahead.takeAny({"上午", "下午"});
        const Part hour = ahead.readNumber();
        if (halfOfDay || hour.digits == 0 || hour.digits > 2) {
            return halfOfDay;
        }
        if (ahead.takeAny({"/", "-", "."})) {
            return false;
        }
        // 8h30 is a time, where 8h may be a length of time.
        if (ahead.take("h")) {
            return ahead.readNumber().digits == 2;
        }
        return ahead.takeAny({":", "：", "时", "点"}) || ahead.takeMeridiem() != 0;
    }

    /// 'a', 'p' or zero.
    char takeMeridiem() {
        skipSpaces();
        if (text_.empty() || digitAhead()) {
            return 0;
        }
        if (takeAny({"AM", "am", "a.m.", "A.M.", "上午"})) {
            return 'a';
        }
        return takeAny({"PM", "pm", "p.m.", "P.M.", "下午"}) ? 'p' : '\0';
    }

    std::optional<Part> readDatePart() {
        if (digitAhead()) {
            const Part part = readNumber();
            if (!text_.empty() && text_.front() >= 'a') {
                takeAny({"st", "nd", "rd", "th"});
            }
            return part;
        }
        const int month = monthNamed(wordAhead());
        return month > 0 && take(wordAhead()) ? std::optional(Part{month, 0}) : std::nullopt;
    }

    bool readDate() {
        std::array<Part, 3> parts{};
        std::array<char, 3> marks{};
        int count = 0;
        for (StampParser ahead = *this; count < 3;) {
            const std::optional<Part> part = ahead.readDatePart();
            if (!part) {
                break;
            }
            parts[count] = *part;
            const char next = ahead.text_.empty() ? '\0' : ahead.text_.front();
            const bool chinese = (next & 0x80) != 0 && ahead.takeAny({"年", "月", "日", "号"});
            marks[count++] = chinese ? 'c' : next;
            text_ = ahead.text_;
            if (count == 3 || part->digits == 8 || (!chinese && !ahead.takeAny({"/", "-", ".", ", ", " "}))) {
                break;
            }
            ahead.skipSpaces();
            if ((next == ' ' || chinese) && ahead.clockAhead()) {
                break;
            }
        }
        return assignDate(parts, marks, count);
    }

    bool setDate(int year, int month, int day, Stamp::Form form) {
        stamp_.year = year;
        stamp_.month = month;
        stamp_.day = day;
        stamp_.form = form;
        return year <= 9999 && month <= (form == Stamp::Settled ? 12 : 99) && day >= 1 && day <= 31 &&
               (month >= 1 || form == Stamp::AnyOrder);
    }

    bool assignDate(const std::array<Part, 3>& parts, const std::array<char, 3>& marks, int count) {
        const auto [first, second, third] = parts;
        const auto yearOf = [](Part part) {
            return part.digits == 2 ? fullYear(part.value) : part.digits == 4 ? part.value : 10000;
        };
        const bool chinese = marks[0] == 'c';
        if (count == 1 && first.digits == 8) {
            return setDate(first.value / 10000, first.value / 100 % 100, first.value % 100, Stamp::Settled);
        }
        if (count < 2) {
            return chinese && first.digits == 4 && setDate(first.value, 1, 1, Stamp::Settled);
        }
        const bool named = first.digits == 0 || second.digits == 0;
        if (!named && !chinese &&
            (marks[0] == ' ' || marks[0] == ',' || (count == 3 && marks[0] != marks[1]))) {
            return false;
        }
        if (first.digits == 4 || (chinese && count == 3)) {
            return setDate(yearOf(first), second.value, count == 3 ? third.value : 1, Stamp::Settled);
        }
        if (count == 2 && (second.digits == 4 || (first.digits == 0 && marks[0] != ' ' && text_.empty()))) {
            return setDate(yearOf(second), first.value, 1, Stamp::Settled);
        }
        const int year = count == 3 ? yearOf(third) : 0;
        if (named || chinese) {
            const bool dayFirst = second.digits == 0;
            return setDate(year, (dayFirst ? second : first).value, (dayFirst ? first : second).value,
                           Stamp::Settled);
        }
        stamp_.dotted = marks[0] == '.' ? 1 : 0;
        if (count == 3 && third.digits <= 2) {
            return (third.digits == 2 || first.digits == 2) && third.digits > 0 &&
                   setDate(third.value, first.value, second.value, Stamp::AnyOrder);
        }
        return (count == 3 || marks[0] != '.') && setDate(year, first.value, second.value, Stamp::YearLast);
    }

    bool readClockAfterDate() {
        StampParser ahead = *this;
        const bool anyClock = ahead.takeAny({" ", "T", "t", "_", ":"});
        ahead.takeAny({", ", "- ", "-", "at "});
        ahead.skipSpaces();
        ahead.skipWeekday();
        const bool startsEnd = text_.starts_with(" -") && !ahead.clockAhead();
        if (ahead.text_.empty()) {
            text_ = ahead.text_;
        } else if (!startsEnd && (ahead.clockAhead() || (anyClock && ahead.digitAhead()))) {
            text_ = ahead.text_;
            return readClock();
        }
        return true;
    }

    bool readClock() {
        char meridiem = takeMeridiem();
        skipSpaces();
        const Part first = readNumber();
        std::array<int, 3> clock{first.value, 0, 0};
        int count = 1;
        if (first.digits == 4 || first.digits == 6) {
            const int whole = first.digits == 4 ? first.value * 100 : first.value;
            clock = {whole / 10000, whole / 100 % 100, whole % 100};
        }
        for (; count < 3 && takeAny({":", "：", "时", "点", "分", ".", "h"}) && digitAhead(); ++count) {
            const Part part = readNumber();
            clock[count] = part.digits <= 2 ? part.value : 99;
        }
        if (count == 3 && take(".") && digitAhead()) {
            clock[2] += text_.front() >= '5' ? 1 : 0;
            text_.remove_prefix(std::min(text_.size(), text_.find_first_not_of("0123456789")));
        }
        if (!text_.empty()) {
            take("秒");
            meridiem = meridiem != 0 ? meridiem : takeMeridiem();
            if (meridiem == 0 && count > 1 && (text_ == "a" || text_ == "p")) {
                meridiem = std::exchange(text_, {}).front();
            }
        }
        const int hour =
            meridiem == 0 || clock[0] > 12 ? clock[0] : clock[0] % 12 + (meridiem == 'p' ? 12 : 0);
        if (first.digits == 0 || hour > 24 || clock[1] > 59 || clock[2] > 60) {
            return false;
        }
        stamp_.second = hour * kHour + clock[1] * kMinute + clock[2];
        stamp_.hasClock = 1;
        skipSpaces();
        return text_.empty() || readZone();
    }

    bool readZone() {
        const std::string_view word = wordAhead();
        std::optional<Seconds> offset = offsetOfAbbreviation(word);
        const bool capitals =
            std::ranges::all_of(word, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
        if ((capitals && word.size() <= 5) || word == "Uhr") {
            take(word);
        }
        if (digitAhead(1) && (text_.front() == '+' || (text_.front() == '-' && !dashStartsEnd_))) {
            StampParser ahead = *this;
            ahead.text_.remove_prefix(1);
            const Part hours = ahead.readNumber();
            const int compact =
                hours.digits > 2 ? hours.value
                                 : 100 * hours.value + (ahead.take(":") ? ahead.readNumber().value % 100 : 0);
            if (compact <= 1400 && compact % 100 % 15 == 0 && !ahead.takeAny({":", "-", "/", "."})) {
                offset = (text_.front() == '-' ? -1 : 1) * (compact / 100 * kHour + compact % 100 * kMinute);
                text_ = ahead.text_;
                skipSpaces();
                take(offsetOfAbbreviation(wordAhead()) ? wordAhead() : "");
            }
        }
        stamp_.hasOffset = offset ? 1 : 0;
        stamp_.quartersFromUtc = static_cast<int>(offset.value_or(0) / (15 * kMinute));
        skipSpaces();
        return true;
    }

    bool endsOrStartsInterval() {
        skipSpaces();
        if (text_.empty() || ((take("(") || take("[")) && (text_.ends_with(')') || text_.ends_with(']')))) {
            return true;
        }
        // A place after the time, as in "America/Chicago", names the clock that the time is on anyway.
        const auto ofPlace = [](char byte) { return isAsciiLetter(byte) || byte == '/' || byte == '_'; };
        if (stamp_.hasClock && std::ranges::all_of(text_, ofPlace) &&
            (stamp_.hasOffset || text_.find('/') != std::string_view::npos)) {
            return true;
        }
        return takeAny({"-", "–", "—", "~", "～", "/", "to ", "bis ", "至"}) &&
               std::ranges::any_of(text_, isDigit) && text_.find_first_of(";\t|") == std::string_view::npos;
    }

    std::string_view text_;
    bool dashStartsEnd_;
    Stamp stamp_{};
};

/// 2024-01-31 23:59, with or without seconds: by far the commonest form.
std::optional<Stamp> parsePlainIso(std::string_view text) {
    if ((text.size() != 16 && text.size() != 19) || text[4] != '-' || text[7] != '-' || text[13] != ':' ||
        (text[10] != ' ' && text[10] != 'T') || (text.size() == 19 && text[16] != ':')) {
        return std::nullopt;
    }
    bool valid = true;
    const auto pair = [&](std::size_t at, unsigned most) {
        const auto value = static_cast<unsigned>(10 * (text[at] - '0') + (text[at + 1] - '0'));
        valid = valid && isDigit(text[at]) && isDigit(text[at + 1]) && value <= most;
        return value;
    };
    const Stamp stamp{.year = 100 * pair(0, 99) + pair(2, 99),
                      .month = pair(5, 12),
                      .day = pair(8, 31),
                      .form = Stamp::Settled,
                      .hasClock = 1,
                      .second =
                          3600 * pair(11, 24) + 60 * pair(14, 59) + (text.size() == 19 ? pair(17, 60) : 0)};
    return valid && stamp.year > 0 ? std::optional(stamp) : std::nullopt;
}

} // namespace

Stamp parseStamp(std::string_view text, bool dashStartsEnd) {
    if (const std::optional<Stamp> plain = parsePlainIso(text)) {
        return *plain;
    }
    return text.empty() || text.size() > 100 ? Stamp{} : StampParser(text, dashStartsEnd).parse();
}

void StampMemo::remember(std::string_view text, Stamp stamp) {
    const std::size_t colon = text.find(':');
    const bool hasClock =
        stamp.hasClock && colon >= 2 && colon != std::string_view::npos && colon + 3 <= text.size();
    const int minutes = hasClock ? minutesAt(text.data() + colon - 2) : -1;
    const bool plain = std::ranges::none_of(text, [](char byte) {
        return byte == 'm' || byte == 'M' || byte == 'a' || byte == 'p' || byte == '\n' || (byte & 0x80) != 0;
    });
    const bool usable = plain && minutes == stamp.second / 60 && (colon == 2 || !isDigit(text[colon - 3]));
    text_ = usable ? text : std::string_view();
    clockAt_ = colon - 2;
    stamp_ = stamp;
    stamp_.second = stamp.second % 60;
}

std::optional<std::int64_t> dayNumber(int year, int month, int day) {
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    if (year < kFirstYear || year > kLastYear || month < 1 || month > 12 || day < 1 || day > 31 ||
        !date.ok()) {
        return std::nullopt;
    }
    return std::chrono::sys_days(date).time_since_epoch().count();
}

std::optional<std::int64_t> dayNumber(const Stamp& stamp, DateOrder order) {
    const int first = stamp.month;
    const int second = stamp.day;
    const int written = stamp.year;
    if (stamp.form == Stamp::AnyOrder && order == DateOrder::YearFirst) {
        return dayNumber(fullYear(first), second, written);
    }
    const int year = stamp.form == Stamp::AnyOrder ? fullYear(written)
                     : written == 0                ? kYearOfYearlessDates
                                                   : written;
    if (stamp.form == Stamp::Settled || order == DateOrder::MonthFirst) {
        return dayNumber(year, first, second);
    }
    return order == DateOrder::DayFirst ? dayNumber(year, second, first) : std::nullopt;
}

std::optional<int> fiscalYearIn(const QString& text) {
    static const QRegularExpression form(
        R"(^(?<prefix>[FCAS]Y ?'?)?(?<first>\d{4}|\d\d)(?: ?[-/–] ?(?<last>\d{4}|\d\d))? ?(?:[(\[*].*|[a-z]|年度|财年)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const int written = match.captured("first").toInt();
    const bool isShort = match.capturedLength("first") == 2;
    const int year = isShort ? fullYear(written) : written;
    const bool named = match.hasCaptured("prefix");
    const bool fits = match.hasCaptured("last")
                          ? match.captured("last").toInt() % 100 == (year + 1) % 100 && (named || !isShort)
                          : named;
    return fits && year >= kFirstYear && year <= kLastYear ? std::optional(year) : std::nullopt;
}

std::optional<Seconds> offsetOfAbbreviation(std::string_view letters) {
    static constexpr std::pair<std::string_view, double> kHours[] = {
        {"Z", 0},     {"UTC", 0},   {"GMT", 0},    {"EST", -5},    {"EDT", -4},  {"CST", -6},  {"CDT", -5},
        {"MST", -7},  {"MDT", -6},  {"PST", -8},   {"PDT", -7},    {"AKST", -9}, {"AKDT", -8}, {"HST", -10},
        {"AST", -4},  {"ADT", -3},  {"WET", 0},    {"WEST", 1},    {"BST", 1},   {"CET", 1},   {"CEST", 2},
        {"MEZ", 1},   {"MESZ", 2},  {"EET", 2},    {"EEST", 3},    {"JST", 9},   {"KST", 9},   {"AWST", 8},
        {"AEST", 10}, {"AEDT", 11}, {"ACST", 9.5}, {"ACDT", 10.5}, {"NZST", 12}, {"NZDT", 13}};
    const auto found = std::ranges::find(kHours, letters, &std::pair<std::string_view, double>::first);
    return found == std::end(kHours) ? std::nullopt
                                     : std::optional(static_cast<Seconds>(found->second * kHour));
}

} // namespace wb
