#include "core/savings/metering.h"

#include "core/table/column_names.h"
#include "core/table/units.h"

#include <QRegularExpression>

#include <ranges>

namespace wb::savings {
namespace {

/// Such as "kWh" and "/t" for "Energy (kWh/t)".
struct MeterUnit {
    QString amount;
    QString per;
};

Choices unitChoices(const Message& automatic, bool fuelsToo) {
    Choices choices{{"auto", automatic}};
    for (const char* unit : {"kWh", "MWh", "MJ", "GJ", "MMBtu", "therms", "kgce", "tce"}) {
        choices.push_back({unit, Message::verbatim(unit)});
    }
    if (fuelsToo) {
        choices.insert(choices.end(), {{"kg", Message::tr("kg of fuel")},
                                       {"t", Message::tr("t of fuel")},
                                       {"m3", Message::tr("m³ of gas")}});
    }
    return choices;
}

MeterUnit meterUnitIn(const QString& name) {
    static const QRegularExpression divisor(QStringLiteral(R"((?:/|[ _]per[ _])\s*([^)\]）]+))"));
    const QRegularExpressionMatch match = divisor.match(name);
    const QString per = match.hasMatch() ? u'/' + match.captured(1).trimmed() : QString();
    QString words = wordsOf(name.left(match.capturedStart()));
    words.replace(" nm 3 ", " m3 ")
        .replace(" m 3 ", " m3 ")
        .replace(" tonnes ", " t ")
        .replace("吨", " t ")
        .replace("千克", " kg ");
    const QStringList parts = words.split(u' ', Qt::SkipEmptyParts);
    for (const QString& word : parts | std::views::reverse) {
        const QString known = knownUnit(word);
        if (QStringList{"kgce", "tce", "kg", "t", "m3"}.contains(word)) {
            return {word, per};
        }
        if (word.size() > 1 && (quantityOf(known) == Quantity::Energy || known == "kW" || known == "MW")) {
            return {known, per};
        }
    }
    const QString stated = unitInName(name);
    return quantityOf(stated) == Quantity::Energy ? MeterUnit{stated, per} : MeterUnit();
}

bool isMass(const QString& unit) {
    return unit == "kg" || unit == "t";
}

Carrier carrierNamedIn(const QString& name) {
    const QString words = wordsOf(name);
    return mentions(words, u" coal|煤")                  ? Carrier::Coal
           : mentions(words, u" gas |天然气|燃气")       ? Carrier::Gas
           : mentions(words, u" oil | diesel|燃油|柴油") ? Carrier::Oil
           : mentions(words, u" elec|电")                ? Carrier::Electricity
                                                         : Carrier::Automatic;
}

Carrier likelyCarrier(Period period, const QString& name, const QString& unit) {
    if (const Carrier named = carrierNamedIn(name); named != Carrier::Automatic) {
        return named;
    }
    if (unit == "m3" || unit == "therms") {
        return Carrier::Gas;
    }
    return isMass(unit) || period == Period::Baseline ? Carrier::Coal : Carrier::Electricity;
}

/// Typical net values, in MJ per kg or per m³.
double usualHeatingValue(Carrier carrier, bool byMass) {
    return carrier == Carrier::Gas ? (byMass ? 48 : 36) : carrier == Carrier::Oil ? 42.7 : 20.9;
}

/// A power counts as its energy in an hour. Missing for an unknown unit.
double kwhIn(const QString& unit, double heatingValue) {
    if (unit == "kgce" || unit == "tce") {
        return kKwhPerKgce * (unit == "tce" ? 1000 : 1);
    }
    if (isMass(unit) || unit == "m3") {
        return heatingValue / kMegajoulesPerKwh * (unit == "t" ? 1000 : 1);
    }
    const std::optional<Conversion> toKwh = conversion(unit, "kWh", kHour);
    return toKwh ? toKwh->factor : kMissing;
}

Both<MeterUnit> meterUnitsOf(const Both<QString>& columns, const MeterOptions& options, Warnings& warnings) {
    Both<MeterUnit> units{meterUnitIn(columns.baseline), meterUnitIn(columns.commissioning)};
    for (const Period period : kPeriods) {
        if (options.unit[period] != "auto") {
            units[period].amount = options.unit[period];
        }
    }
    if (units.baseline.amount.isEmpty() != units.commissioning.amount.isEmpty()) {
        const Period unknown = units.baseline.amount.isEmpty() ? Period::Baseline : Period::Commissioning;
        units[unknown] = unknown == Period::Baseline ? units.commissioning : units.baseline;
        if (!columns[unknown].isEmpty()) {
            warnings.push_back(
                {"unit-assumed", Message::tr("The %1 energy states no unit, and is taken to be in %2 too.")
                                     .arg(nameOf(unknown))
                                     .arg(units[unknown].amount)});
        }
    }
    if (!units.baseline.per.isEmpty() && !units.commissioning.per.isEmpty() &&
        units.baseline.per != units.commissioning.per) {
        throw Error(Message::tr("\"%1\" and \"%2\" are per different amounts. Convert one of them.")
                        .arg(columns.baseline)
                        .arg(columns.commissioning));
    }
    return units;
}

} // namespace

const Choices& choicesOf(Carrier) {
    static const Choices choices{{"auto", Message::tr("Automatic")},
                                 {"electricity", Message::tr("Electricity")},
                                 {"coal", Message::tr("Coal")},
                                 {"gas", Message::tr("Gas")},
                                 {"oil", Message::tr("Oil")}};
    return choices;
}

Options MeterOptions::declare() {
    const Choices units = unitChoices(Message::tr("From the header"), true);
    const Message carrierHelp =
        Message::tr("What the plant is fed. Unless the header says, coal before and electricity after.");
    const Message unitHelp = Message::tr("The unit of the energy column.");
    const Message valueHelp =
        Message::tr("In MJ per kg, or per m³ of gas. Typical: coal 20.9, oil 42.7, gas 36.");
    const Message typical = Message::tr("Typical");
    return {
        Option::choice("baseline-carrier", carrier.baseline).titled(Message::tr("Old carrier"), carrierHelp),
        Option::choice("baseline-unit", unit.baseline, units).titled(Message::tr("Old unit"), unitHelp),
        Option::number("baseline-heating-value", heatingValue.baseline, 0, 150)
            .titled(Message::tr("Old heating value"), valueHelp)
            .automatic(typical),
        Option::choice("commissioning-carrier", carrier.commissioning)
            .titled(Message::tr("New carrier"), carrierHelp),
        Option::choice("commissioning-unit", unit.commissioning, units)
            .titled(Message::tr("New unit"), unitHelp),
        Option::number("commissioning-heating-value", heatingValue.commissioning, 0, 150)
            .titled(Message::tr("New heating value"), valueHelp)
            .automatic(typical)
            .advanced(),
        Option::choice("result-unit", resultUnit, unitChoices(Message::tr("The new unit"), false))
            .titled(Message::tr("Results in"), Message::tr("The unit of every energy that is shown."))
            .advanced(),
    };
}

Metering meteringOf(const Both<QString>& columns, const MeterOptions& options, Warnings& warnings) {
    const Both<MeterUnit> units = meterUnitsOf(columns, options, warnings);
    Metering metering;
    Both<double> kwh;
    for (const Period period : kPeriods) {
        const QString& unit = metering.unit[period] = units[period].amount;
        const Carrier carrier = metering.carrier[period] = options.carrier[period] != Carrier::Automatic
                                                               ? options.carrier[period]
                                                               : likelyCarrier(period, columns[period], unit);
        const bool isFuelAmount = isMass(unit) || unit == "m3";
        if ((isFuelAmount && carrier == Carrier::Electricity) || (unit == "m3" && carrier != Carrier::Gas)) {
            throw Error(
                Message::tr("The %1 carrier, %2, is not measured in %3. Choose its unit or another carrier.")
                    .arg(nameOf(period))
                    .arg(choiceOf(carrier).label)
                    .arg(unit));
        }
        const double given = options.heatingValue[period];
        if (given > 0 && given < 1) {
            throw Error(
                Message::tr("The %1 heating value, %2, is too low for a fuel. Give it in MJ per kg or m³.")
                    .arg(nameOf(period))
                    .arg(given));
        }
        const double heatingValue = given > 0 ? given : usualHeatingValue(carrier, isMass(unit));
        if (given == 0 && isFuelAmount && units.baseline.amount != units.commissioning.amount) {
            warnings.push_back({"heating-value-assumed",
                                Message::tr("The %1 fuel is taken to hold a typical %2 MJ/%3. The saving "
                                            "hangs on this figure: enter the heating value of your own fuel.")
                                    .arg(nameOf(period))
                                    .arg(heatingValue)
                                    .arg(isMass(unit) ? "kg" : "m³")});
        }
        kwh[period] = kwhIn(unit, heatingValue);
        metering.kwhPerBought[period] =
            carrier == Carrier::Electricity ? 1
            : carrier == Carrier::Gas
                ? kwhIn("m3", isMass(unit) ? usualHeatingValue(carrier, false) : heatingValue)
                : kwhIn("t", heatingValue);
    }
    if (isMissing(kwh.commissioning)) {
        if (options.resultUnit != "auto" && !columns.commissioning.isEmpty()) {
            throw Error(
                Message::tr("\"%1\" states no unit, so it cannot be converted to %2. Choose its unit.")
                    .arg(columns.commissioning)
                    .arg(options.resultUnit));
        }
        return metering;
    }
    const bool converts = options.resultUnit != "auto";
    const bool isPower = quantityOf(units.commissioning.amount) == Quantity::Power;
    metering.resultUnit =
        (converts ? options.resultUnit + (isPower ? "/h" : "") : units.commissioning.amount) +
        units.commissioning.per;
    metering.kwhPerResult = converts ? kwhIn(options.resultUnit, 0) : kwh.commissioning;
    metering.toResult = {kwh.baseline / metering.kwhPerResult, kwh.commissioning / metering.kwhPerResult};
    return metering;
}

bool namesCarrierOrFuel(const QString& name) {
    const QString unit = meterUnitIn(name).amount;
    return soundsLikeEnergy(name) &&
           (carrierNamedIn(name) != Carrier::Automatic || isMass(unit) || unit == "m3");
}

bool soundsLikeEnergy(const QString& name) {
    const QString unit = meterUnitIn(name).amount;
    const bool isAmount = isMass(unit) || unit == "m3";
    const QString words = wordsOf(name);
    return (!unit.isEmpty() && !isAmount) || ((carrierNamedIn(name) != Carrier::Automatic ||
                                               mentions(words, u" energy| fuel| consum|能耗|耗能")) &&
                                              !mentions(words, u" temp| pressure| price| cost|温|压|价"));
}

} // namespace wb::savings
