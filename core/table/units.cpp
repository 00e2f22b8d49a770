#include "core/table/units.h"

#include "core/table/column_names.h"

#include <QHash>

namespace wb {
namespace {

/// A value in this unit, times `factor` plus `offset`, is in its quantity's first unit below.
struct UnitDefinition {
    QStringView symbol;
    Quantity quantity;
    double factor;
    QStringView spellings; ///< Others, as `foldedUnit` leaves them.
    double offset = 0;
};

constexpr double kKwhPerBtu = 1055.05585262 / 3.6e6;
constexpr double kKwhPerGj = 1e9 / 3.6e6;
constexpr double kCubicMetresPerCubicFoot = 0.028316846592;

const std::vector<UnitDefinition>& unitDefinitions() {
    using enum Quantity;
    static const std::vector<UnitDefinition> units{
        {u"kW", Power, 1, u"千瓦|kilowatt|kilowatts|kwe|kwth"},
        {u"W", Power, 1e-3, u"瓦|watt|watts"},
        {u"MW", Power, 1e3, u"兆瓦|megawatt|megawatts"},
        {u"GW", Power, 1e6, u""},
        {u"万kW", Power, 1e4, u"万千瓦"},
        {u"tons", Power, 12000 * kKwhPerBtu, u"ton|rt|tr|冷吨"},
        {u"Btu/h", Power, kKwhPerBtu, u"btuh"},
        {u"kBtu/h", Power, 1e3 * kKwhPerBtu, u"mbh|kbtuh"},
        {u"MMBtu/h", Power, 1e6 * kKwhPerBtu, u"mmbtuh|mmbh"},
        {u"MJ/h", Power, kKwhPerGj / 1e3, u""},
        {u"GJ/h", Power, kKwhPerGj, u""},
        {u"kWh", Energy, 1, u"千瓦时|kw-h|kwhr|kilowatthours|kilowatt-hours"},
        {u"Wh", Energy, 1e-3, u""},
        {u"MWh", Energy, 1e3, u"兆瓦时|megawatthours|megawatt-hours"},
        {u"GWh", Energy, 1e6, u""},
        {u"TWh", Energy, 1e9, u""},
        {u"万kWh", Energy, 1e4, u"万千瓦时"},
        {u"亿kWh", Energy, 1e8, u"亿千瓦时|亿千瓦小时"},
        {u"ton-h", Energy, 12000 * kKwhPerBtu,
         u"tonh|ton-hr|tonhr|ton-hrs|tonhrs|ton/h|ton-hours|tonhours|rth"},
        {u"Btu", Energy, kKwhPerBtu, u""},
        {u"kBtu", Energy, 1e3 * kKwhPerBtu, u""},
        {u"MMBtu", Energy, 1e6 * kKwhPerBtu, u"dth|mmbtus"},
        {u"therms", Energy, 1e5 * kKwhPerBtu, u"therm|thm"},
        {u"J", Energy, kKwhPerGj / 1e9, u""},
        {u"MJ", Energy, kKwhPerGj / 1e3, u""},
        {u"GJ", Energy, kKwhPerGj, u"吉焦"},
        {u"m³", Volume, 1, u"m3|立方米|cubicmeters|cubicmetres"},
        {u"L", Volume, 1e-3, u"litres|liters"},
        {u"ft³", Volume, kCubicMetresPerCubicFoot, u"ft3|cf"},
        {u"CCF", Volume, 100 * kCubicMetresPerCubicFoot, u"hcf"},
        {u"gal", Volume, 3.785411784e-3, u"gallons"},
        {u"klb", Steam, 1, u"klbs|klbm|1000lb|1000lbs|kilopounds"},
        {u"klb/h", SteamFlow, 1, u"klbs/h|klbm/h|kpph"},
        {u"lb/h", SteamFlow, 1e-3, u"lbs/h|lbm/h|pph"},
        {u"°C", Temperature, 1, u"c|degc|degreesc|celsius|摄氏度|oc"},
        {u"°F", Temperature, 5.0 / 9, u"f|degf|degreesf|fahrenheit", -160.0 / 9},
        {u"K", Temperature, 1, u"kelvin", -273.15},
        {u"hPa", Pressure, 1, u"mbar|mb|百帕"},
        {u"Pa", Pressure, 1e-2, u""},
        {u"kPa", Pressure, 10, u""},
        {u"bar", Pressure, 1e3, u""},
        {u"inHg", Pressure, 33.8638864, u"in/hg"},
        {u"mmHg", Pressure, 1.33322387, u""},
        {u"psi", Pressure, 68.9475729, u""},
        {u"inH₂O", Pressure, 2.4908891, u"inwc"},
        {u"m/s", Speed, 1, u"ms|mps|米/秒"},
        {u"km/h", Speed, 1 / 3.6, u"kmh|kph"},
        {u"mph", Speed, 0.44704, u""},
        {u"kn", Speed, 1852.0 / 3600, u"kt|knots"},
        {u"W/m²", Irradiance, 1, u"wm2|wm-2"},
        {u"kW/m²", Irradiance, 1e3, u""},
        {u"mm", Precipitation, 1, u"毫米|mm/day|mm/h"},
        {u"in", Precipitation, 25.4, u"inch|inches"},
        {u"°", Direction, 1, u"deg|degrees"},
        {u"%", Share, 1, u"pct|percent|%rh"},
        {u"$", Money, 1, u"usd"},
        {u"€", Money, 1, u"eur"},
        {u"£", Money, 1, u"gbp"},
        {u"¥", Money, 1, u"元|cny|rmb"}};
    return units;
}

QString foldedUnit(QStringView text) {
    QString folded = text.toString().replace(u'º', u'°').normalized(QString::NormalizationForm_KC).toLower();
    folded.replace("/hour", "/h").replace("/hr", "/h");
    return folded.removeIf([](QChar letter) { return QStringView(u" ^·._").contains(letter); });
}

const UnitDefinition* definitionOf(QStringView text) {
    static const auto bySpelling = [] {
        QHash<QString, const UnitDefinition*> index;
        for (const UnitDefinition& unit : unitDefinitions()) {
            index.insert(foldedUnit(unit.symbol), &unit);
            for (const QStringView spelling : unit.spellings.tokenize(u'|', Qt::SkipEmptyParts)) {
                index.insert(spelling.toString(), &unit);
            }
        }
        return index;
    }();
    return bySpelling.value(foldedUnit(text));
}

} // namespace

bool isCounted(Quantity quantity) {
    return quantity == Quantity::Energy || quantity == Quantity::Volume || quantity == Quantity::Steam;
}

Quantity accruedFrom(Quantity rate) {
    using enum Quantity;
    return rate == Power ? Energy : rate == SteamFlow ? Steam : Unknown;
}

bool isMetered(Quantity quantity) {
    return isCounted(quantity) || isCounted(accruedFrom(quantity));
}

QString knownUnit(QStringView text) {
    const UnitDefinition* unit = definitionOf(text);
    return unit ? unit->symbol.toString() : QString();
}

QStringList unitsLike(const QString& unit) {
    QStringList symbols;
    for (const UnitDefinition& other : unitDefinitions()) {
        if (const QString symbol = other.symbol.toString();
            unit.isEmpty() || conversion(unit, symbol, kHour)) {
            symbols << symbol;
        }
    }
    return symbols;
}

Quantity quantityOf(const QString& unit) {
    const UnitDefinition* definition = definitionOf(unit);
    return definition ? definition->quantity : Quantity::Unknown;
}

Quantity quantityOf(const Column& column) {
    const Quantity byUnit = quantityOf(column.unit);
    if (byUnit != Quantity::Unknown && byUnit != Quantity::Share) {
        return byUnit;
    }
    switch (meaningOf(column.name)) {
    case Meaning::Humidity:
        return Quantity::Humidity;
    case Meaning::AirTemperature:
    case Meaning::DewPoint:
    case Meaning::WetBulb:
    case Meaning::PlantTemperature:
        return Quantity::Temperature;
    case Meaning::AirPressure:
        return Quantity::Pressure;
    case Meaning::Wind:
        return Quantity::Speed;
    case Meaning::WindDirection:
        return Quantity::Direction;
    case Meaning::Sunlight:
        return Quantity::Irradiance;
    case Meaning::Rain:
        return Quantity::Precipitation;
    case Meaning::Load:
        return column.unit.isEmpty() &&
                       mentions(wordsOf(column.name), u" energy| usage|consum|verbrauch|电量")
                   ? Quantity::Energy
                   : byUnit;
    default:
        return byUnit;
    }
}

bool isAmount(const Column& column) {
    using enum Quantity;
    const Quantity quantity = quantityOf(column);
    const bool perUnit = mentions(wordsOf(column.name), u" price| rate | tariff|单价|电价");
    return !perUnit && (isCounted(quantity) || quantity == Precipitation || quantity == Money);
}

std::optional<Conversion> conversion(const QString& from, const QString& to, Seconds step) {
    const UnitDefinition* source = definitionOf(from);
    const UnitDefinition* target = definitionOf(to);
    if (!source || !target) {
        return std::nullopt;
    }
    if (source == target) {
        return Conversion{};
    }
    const double ratio = source->factor / target->factor;
    const double hours = static_cast<double>(step) / kHour;
    if (source->quantity == target->quantity && source->quantity != Quantity::Money) {
        return Conversion{ratio, (source->offset - target->offset) / target->factor};
    }
    if (step > 0 && accruedFrom(source->quantity) == target->quantity) {
        return Conversion{ratio * hours};
    }
    if (step > 0 && accruedFrom(target->quantity) == source->quantity) {
        return Conversion{ratio / hours};
    }
    return std::nullopt;
}

const Column* outdoorTemperature(const Table& table) {
    const Column* best = nullptr;
    int bestRank = 0;
    for (const Column& column : table.columns) {
        const Meaning meaning = meaningOf(column.name);
        if (column.role != Role::Weather || quantityOf(column) != Quantity::Temperature ||
            meaning == Meaning::DewPoint || meaning == Meaning::WetBulb) {
            continue;
        }
        const bool extreme = mentions(wordsOf(column.name), u" max| min| tmax| tmin| high| low|最高|最低");
        const int rank = 1 + (meaning == Meaning::AirTemperature ? 2 : 0) + (extreme ? 0 : 1);
        if (rank > bestRank) {
            best = &column;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace wb
