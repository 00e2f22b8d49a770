#include "core/io/day_types.h"

#include "core/table/calendar.h"
#include "core/table/column_names.h"

#include <algorithm>

namespace wb {
namespace {

constexpr Index kMostDayTypeValues = 100;
constexpr QStringView kHolidayWords = u"holiday|feiertag|férié|festivo|节|假";
constexpr QStringView kWorkingWords = u" work| weekday| business| normal| regular|werktag|工作";
constexpr QStringView kWeekendWords =
    u" weekend| sat | saturday| sun | sunday|wochenende|周末|休息|周六|周日";

/// Empty where the words do not tell.
QString meaningOfWords(const QString& value) {
    const QString words = wordsOf(value);
    const bool negated = mentions(words, u" no | non| not |非");
    if (mentions(words, u" break| vacation| recess|寒假|暑假")) {
        return "break";
    }
    if (mentions(words, kHolidayWords)) {
        return negated ? "calendar" : "holiday";
    }
    if (mentions(words, kWeekendWords)) {
        return negated ? "calendar" : "weekend";
    }
    if (mentions(words, kWorkingWords) || mentions(words, u" nonwork")) {
        return negated ? "off" : "working";
    }
    return {};
}

/// For a column that answers one question, as "Holiday" or "is_workday" does; else empty.
QString meaningOfAnswer(const QString& columnName, const QString& value, bool isCommonest) {
    const QString question =
        mentions(wordsOf(columnName), u" type|类型") ? QString() : meaningOfWords(columnName);
    if (question.isEmpty() || question == u"calendar") {
        return {};
    }
    const bool no =
        QStringView(u" 0 | false | no | n | none | nein | 否 ").contains(u' ' + value.toLower() + u' ') ||
        (question == u"holiday" && isCommonest &&
         !QStringView(u" 1 | true | yes | y ").contains(u' ' + value.toLower() + u' '));
    return !no ? question : question == u"working" ? "off" : question == u"off" ? "working" : "calendar";
}

struct ValueCount {
    Index rows = 0;
    Index atWeekends = 0;
};

QString guessMeaning(const RawColumn& column, const QStringList& values,
                     const std::vector<ValueCount>& counts, Index index) {
    const auto onWeekdays = [](const ValueCount& count) { return count.rows - count.atWeekends; };
    const bool isCommonest = std::ranges::max_element(counts, {}, onWeekdays) == counts.begin() + index;
    if (values[index].isEmpty()) {
        return "calendar";
    }
    for (const QString& meaning :
         {meaningOfWords(values[index]), meaningOfAnswer(column.name(), values[index], isCommonest)}) {
        if (!meaning.isEmpty()) {
            return meaning;
        }
    }
    if (10 * counts[index].atWeekends >= 9 * counts[index].rows) {
        return "weekend";
    }
    if (isCommonest ||
        4 * onWeekdays(counts[index]) > onWeekdays(std::ranges::max(counts, {}, onWeekdays)) * 2) {
        return "working";
    }
    return values.size() == 2 ? "off" : "holiday";
}

} // namespace

const Choices& dayTypeMeanings() {
    static const Choices meanings = [] {
        Choices all = choicesOf(DayType::Working);
        all.insert(all.end(), {{"off", Message::tr("Weekend or holiday")},
                               {"calendar", Message::tr("As in the calendar")}});
        return all;
    }();
    return meanings;
}

const RawColumn* findDayTypeColumn(const Records& records, const QStringList& roles) {
    const RawColumn* best = nullptr;
    int bestRank = 0;
    for (const RawColumn& column : records.columns) {
        const std::optional<QString> role = assignedTo(roles, column.name());
        if (role == choiceOf(Role::DayType).key) {
            return &column;
        }
        const bool byValues =
            column.labels.size() >= 2 && column.labels.size() <= 6 && !column.hasNumbers() &&
            std::ranges::none_of(column.labels,
                                 [](const QString& label) { return meaningOfWords(label).isEmpty(); });
        if (role || records.time.empty() || (!byValues && meaningOf(column.name()) != Meaning::DayType)) {
            continue;
        }
        // Weekends are known without a column, so one that tells holidays is worth more.
        const int rank = meaningOfWords(column.name()) == u"weekend"   ? 1
                         : meaningOfWords(column.name()) == u"working" ? 2
                                                                       : 3;
        if (rank > bestRank && categoriesOf(column, column.labels.isEmpty() ? 8 : kMostDayTypeValues)) {
            best = &column;
            bestRank = rank;
        }
    }
    return best;
}

DayTypeMapping mapDayTypes(const RawColumn& column, const Records& records, const QStringList& chosen) {
    const std::optional<Categories> categories = categoriesOf(column, kMostDayTypeValues);
    if (!categories || records.time.empty()) {
        throw Error(
            Message::tr("\"%1\" cannot hold day types: that needs times, and at most %2 different values.")
                .arg(column.name())
                .arg(kMostDayTypeValues));
    }
    const Clock clock(records.zone);
    std::vector<bool> atWeekend(records.rows());
    std::vector<ValueCount> counts(categories->names.size());
    for (Index row = 0; row < records.rows(); ++row) {
        atWeekend[row] = clock.local(records.time[row]).weekday >= 6;
        ++counts[categories->ofRow[row]].rows;
        counts[categories->ofRow[row]].atWeekends += atWeekend[row] ? 1 : 0;
    }
    assignmentsIn(chosen); // Refuses an item that is none.
    DayTypeMapping mapping;
    std::vector<int> meanings;
    for (Index index = 0; index < categories->names.size(); ++index) {
        const QString& value = categories->names[index];
        const QString meaning =
            assignedTo(chosen, value).value_or(guessMeaning(column, categories->names, counts, index));
        meanings.push_back(indexOfChoice(dayTypeMeanings(), meaning));
        mapping.meanings << value + u'=' + meaning;
    }
    const int off = indexOfChoice(dayTypeMeanings(), "off");
    for (Index row = 0; row < records.rows(); ++row) {
        const int meaning = meanings[categories->ofRow[row]];
        const auto dayOff = static_cast<int>(atWeekend[row] ? DayType::Weekend : DayType::Holiday);
        mapping.values.push_back(meaning < off ? meaning : meaning == off ? dayOff : kMissing);
    }
    return mapping;
}

} // namespace wb
