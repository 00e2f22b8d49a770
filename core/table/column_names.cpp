#include "core/table/column_names.h"

#include "core/table/units.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace wb {
namespace {

constexpr QStringView kTemperatureWords = u" temp |temperat| tempc | tempf | tmp| tair | tamb| tout | tavg | "
                                          u"tmax | tmin | tmean | t 2 m |温度|气温|水温";

/// In order: the first that fits decides.
constexpr std::pair<Meaning, QStringView> kWeatherWords[] = {
    {Meaning::Other,
     u" departure| tendency| pressure change| degree day| hdd | cdd | altimeter| visibility|"
     u" ceiling| baseht| snow| sunrise| sunset| gust| albedo| aerosol| illuminance| luminance|"
     u" weather code| weather observation| extraterrestrial| precipitable| static press|"
     u" setpoint| set point| sp | stpt | humidity ratio| specific humidity"},
    {Meaning::DewPoint, u" dew| mdew | dwp|taupunkt|露点"},
    {Meaning::WetBulb, u" wet bulb| wetbulb| mwet | wbt | twb |湿球"},
    {Meaning::AirTemperature, u" dry bulb| drybulb| oat | dbt | tdb |干球"},
    {Meaning::Humidity, u"humid| rh | relh | rhum | hum |feuchte|humedad|湿度"},
    {Meaning::AirPressure, u" pressure| pres | press | baro| slp |luftdruck|气压"},
    {Meaning::WindDirection, u" wind dir| winddir| wd | wdir |windrichtung|风向"},
    {Meaning::Wind, u" wind | windspeed| ws | wspd |windgeschw|风速"},
    {Meaning::Sunlight,
     u"radiation|irradia| ghi | dni | dhi | sw dwn| sunshine|insolation|strahlung|辐射|辐照|日照"},
    {Meaning::Rain, u" rain| precip| prcp | prectot|niederschlag|降水|降雨|雨量"},
    {Meaning::Cloud, u" cloud| sky cover|云量"}};

constexpr QStringView kPlantWords =
    u" supply| return| indoor| inside| room| zone| space| water| chw| hw | mixed|"
    u" discharge| soil| ground| inlet| outlet| exhaust| oven|室内|水温|供水|回水";
constexpr QStringView kNotMeteredWords =
    u" forecast| predict|prognose|预测| cost| price| tariff| charge | charges | carbon| co 2 | ghg | "
    u"emission|"
    u"费|价| power factor| pf | volt| current | amps | frequency| kvar| reactive|无功| per capita| area ";
constexpr QStringView kGenerationWords =
    u" solar| pv |photovolt| generat| production| produced| export| feed in|erzeugung|einspeis|光伏|发电";
constexpr QStringView kLoadWords =
    u"load | loads | demand| power| energy| usage| use |consum| elec| gas | heat| cool| chill| chw| steam|"
    u" hot water|last |verbrauch|leistung| strom|wärme|puissance|负荷|功率|电量|用电|能耗|热量|冷量";

constexpr std::pair<Meaning, QStringView> kRecordWords[] = {
    {Meaning::DayType, u"holiday| day type| daytype| date type| type of day| workday| work day| working|"
                       u" business day| weekend|feiertag|节假|假日|工作日|日期类型|日类型"},
    {Meaning::Unit, u" unit | units | uom | einheit |单位"},
    {Meaning::Other,
     u" status| flag| quality| qc | note| comment| remark| occupan| latitude| longitude| lat |"
     u" lon | elevation| source | mode | schedule| estimated |备注|状态"},
    {Meaning::Identifier, u" id | ids | no | nr | number | code | index | idx | row | unnamed | name | type |"
                          u" serial | account| mpan | nmi | bldgno |编号|序号|名称|户号"}};

constexpr QStringView kCalendarWords =
    u" year | yr | month | mo | mon | day | dy | hour | hr | minute | min | second | week | weekday | dow | "
    u"doy |"
    u" quarter | season | date | time | timestamp | datetime | epoch | period | interval | start | end | of |"
    u" utc | local | ending | 年 | 月 | 日 | 时 | 星期 | 年份 | 月份 | 小时 ";

bool isCalendarPart(const QString& words) {
    const QStringList each = words.split(u' ', Qt::SkipEmptyParts);
    return !each.isEmpty() && std::ranges::all_of(each, [](const QString& word) {
        return kCalendarWords.contains(u' ' + word + u' ');
    });
}

template <std::size_t Count>
Meaning firstMeaning(const QString& words, const std::pair<Meaning, QStringView> (&table)[Count]) {
    const auto found =
        std::ranges::find_if(table, [&](const auto& row) { return mentions(words, row.second); });
    return found == std::end(table) ? Meaning::Unknown : found->first;
}

struct StatedUnit {
    QString unit;
    qsizetype at = 0;
    qsizetype length = 0;
};

StatedUnit unitInBrackets(const QString& name) {
    StatedUnit last;
    qsizetype open = -1;
    for (qsizetype at = 0; at < name.size(); ++at) {
        if (QStringView(u"([{（【").contains(name[at])) {
            open = at;
        } else if (open >= 0 && QStringView(u")]}）】").contains(name[at])) {
            if (const QString unit = knownUnit(name.mid(open + 1, at - open - 1)); !unit.isEmpty()) {
                last = {unit, open, at + 1 - open};
            }
        }
    }
    return last;
}

/// Outside brackets a short symbol may be part of a name, as in "Building C", so the other words must agree.
bool wordsAllowUnit(const QString& words, const QString& spelled, const QString& unit) {
    const Quantity quantity = quantityOf(unit);
    if (quantity == Quantity::Temperature && spelled.size() == 1 && spelled[0].isLetter()) {
        return mentions(words, kTemperatureWords) ||
               mentions(words, u"bulb| dew| oat | t | air | outdoor| outside");
    }
    if (spelled.size() <= 2 && !mentions(spelled.toLower(), u"kw|mw|gw|wh|gj|mj|m3|m³|°|℃|℉|%")) {
        return firstMeaning(words, kWeatherWords) != Meaning::Unknown ||
               (unit == u"W" && mentions(words, kLoadWords));
    }
    return true;
}

StatedUnit unitAmongWords(const QString& name) {
    const QString words = wordsOf(name);
    const auto startsWord = [&](qsizetype at) {
        return at == 0 || QStringView(u" _-/,:.").contains(name[at - 1]) || name[at - 1].unicode() > 0x2E00;
    };
    for (qsizetype at = std::max<qsizetype>(0, name.size() - 16); at < name.size(); ++at) {
        QString tail = name.mid(at);
        const bool glued = !startsWord(at);
        if (glued &&
            !mentions(u' ' + tail.toLower() + u' ', u" kwh | mwh | kw | mmbtu | kbtu | ton | tons ")) {
            continue;
        }
        const QString unit = knownUnit(tail.replace("_per_", "/").replace(" per ", "/").replace(u'_', u'/'));
        const bool refrigeration =
            unit != u"tons" || at == 0 || mentions(words, u"chw|cool|chill|clg|load|refrig");
        const bool ratio = at > 0 && (name[at - 1] == u'/' || name.left(at).endsWith("per_")) &&
                           !knownUnit(name.left(at - 1).section(u' ', -1)).isEmpty();
        if (!unit.isEmpty() && refrigeration && !ratio && wordsAllowUnit(words, tail, unit)) {
            return {unit, at, name.size() - at};
        }
    }
    for (const QStringView word : QStringView(words).tokenize(u' ', Qt::SkipEmptyParts)) {
        if (mentions(u' ' + word.toString() + u' ',
                     u" kw | kwh | mw | mwh | gwh | gj | mmbtu | kbtu | therms ")) {
            return {knownUnit(word), name.indexOf(word, 0, Qt::CaseInsensitive), word.size()};
        }
    }
    return {};
}

StatedUnit statedUnit(const QString& name) {
    const StatedUnit bracketed = unitInBrackets(name);
    const bool otherUnitInBrackets = name.contains(u'/') && mentions(name, u"(|[");
    return !bracketed.unit.isEmpty() || otherUnitInBrackets ? bracketed : unitAmongWords(name);
}

} // namespace

QString wordsOf(const QString& name) {
    const QString plain = name.normalized(QString::NormalizationForm_KC);
    QString words = " ";
    for (qsizetype at = 0; at < plain.size(); ++at) {
        const QChar letter = plain[at];
        const QChar before = at > 0 ? plain[at - 1] : u' ';
        // One lower-case letter before a capital is a unit's prefix, as in kWh.
        const bool hump = letter.isUpper() && before.isLower() && at > 1 && plain[at - 2].isLetter();
        const bool boundary = !letter.isLetterOrNumber() || hump || letter.isDigit() != before.isDigit();
        if (boundary && !words.endsWith(u' ')) {
            words += u' ';
        }
        if (letter.isLetterOrNumber()) {
            words += letter.toLower();
        }
    }
    return words.endsWith(u' ') ? words : words + u' ';
}

bool mentions(const QString& words, QStringView parts) {
    return std::ranges::any_of(parts.tokenize(u'|'), [&](QStringView part) { return words.contains(part); });
}

namespace {

Meaning workOutMeaning(const QString& name) {
    const QString words = wordsOf(name);
    const bool metered = isMetered(quantityOf(unitInName(name)));
    if (isCalendarPart(words)) {
        return Meaning::Calendar;
    }
    if (!metered && !mentions(words, u" power| generat| load ")) {
        if (const Meaning weather = firstMeaning(words, kWeatherWords); weather != Meaning::Unknown) {
            const bool ofPlant = mentions(words, kPlantWords) && weather != Meaning::Sunlight;
            return ofPlant ? Meaning::Other : weather;
        }
        if (mentions(words, kTemperatureWords) || words == u" t " || words == u" t c " || words == u" t f ") {
            return mentions(words, kPlantWords) ? Meaning::PlantTemperature : Meaning::AirTemperature;
        }
    }
    if (mentions(words, kNotMeteredWords)) {
        return Meaning::Other;
    }
    if (mentions(words, kGenerationWords) || (metered && mentions(words, u" wind "))) {
        return Meaning::Generation;
    }
    if (metered) {
        return Meaning::Load;
    }
    // A numbered name, such as "Unit 2" or "Meter No 7", heads one meter's readings.
    const bool numbered = std::ranges::any_of(words, [](QChar letter) { return letter.isDigit(); });
    const Meaning record = firstMeaning(words, kRecordWords);
    if (record != Meaning::Unknown &&
        (!numbered || record == Meaning::Other || words.startsWith(" unnamed"))) {
        return record;
    }
    if (QStringView(
            u" meter | station | stn | building | site | tag | point | sensor | channel | customer | zone |"
            u" region | device | campus | variable | parameter | metric | series ")
            .contains(words) &&
        words.size() > 1) {
        return Meaning::Identifier;
    }
    return mentions(words, kLoadWords) ? Meaning::Load : Meaning::Unknown;
}

} // namespace

Meaning meaningOf(const QString& name) {
    // Every stage of an import asks about every column.
    constexpr qsizetype kMostRemembered = 20'000;
    thread_local QHash<QString, Meaning> remembered;
    if (remembered.size() > kMostRemembered) {
        remembered.clear();
    }
    const auto found = remembered.constFind(name);
    return found != remembered.cend() ? *found : remembered[name] = workOutMeaning(name);
}

QString unitInName(const QString& name) {
    return statedUnit(name).unit;
}

QString withUnitInName(const QString& name, const QString& unit) {
    const StatedUnit stated = statedUnit(name);
    if (stated.unit.isEmpty() || stated.unit == unit) {
        return name;
    }
    QString rest = QString(name).remove(stated.at, stated.length).simplified();
    while (!rest.isEmpty() && QStringView(u"_-/,:").contains(rest.back())) {
        rest.chop(1);
    }
    return rest.isEmpty() ? unit : rest + " (" + unit + u')';
}

QString unusedName(const QString& name, const std::function<bool(const QString&)>& taken) {
    if (!taken(name)) {
        return name;
    }
    // By halving, since a header may repeat one name thousands of times.
    const auto numbered = [&](int copy) -> QString { return name + " (" + QString::number(copy) + u')'; };
    int used = 1;
    int unused = 2;
    while (taken(numbered(unused))) {
        used = std::exchange(unused, 2 * unused);
    }
    while (unused - used > 1) {
        const int middle = (used + unused) / 2;
        (taken(numbered(middle)) ? used : unused) = middle;
    }
    return numbered(unused);
}

} // namespace wb
