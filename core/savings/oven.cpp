#include "core/savings/oven.h"

namespace wb::savings {
namespace {

Option ovenNumber(const char* key, double& member, double least, double most, const Message& label,
                  const QString& unit, const Message& help) {
    return Option::number(key, member, least, most).titled(label, help).in(Message::verbatim(unit));
}

} // namespace

Options OvenOptions::declare() {
    const Message count = Message::tr("How many readings to simulate.");
    const Message average = Message::tr("The mean of the simulated readings.");
    const Message scatter = Message::tr("The standard deviation of the simulated readings.");
    const Message share = Message::tr("The share of the energy that becomes heat in the oven.");
    return {
        Option::integer("baseline-rows", rows.baseline, 0, 100000)
            .titled(Message::tr("Baseline rows"), count),
        Option::integer("commissioning-rows", rows.commissioning, 0, 100000)
            .titled(Message::tr("Commissioning rows"), count),
        ovenNumber("meter-noise", noise, 0, 20, Message::tr("Meter noise"), "%",
                   Message::tr("The standard deviation of the energy meters.")),
        ovenNumber("baseline-oven", temperature.baseline, 250, 1000, Message::tr("Old oven"), "K", average),
        ovenNumber("commissioning-oven", temperature.commissioning, 250, 1000, Message::tr("New oven"), "K",
                   average),
        ovenNumber("coal-efficiency", efficiency.baseline, 1, 120, Message::tr("Coal efficiency"), "%",
                   share),
        ovenNumber("electric-efficiency", efficiency.commissioning, 1, 1000,
                   Message::tr("Electric efficiency"), "%", share),
        ovenNumber("air-speed", mean.airSpeed, 0.01, 50, Message::tr("Air speed"), "m/s", average).advanced(),
        ovenNumber("air-speed-spread", spread.airSpeed, 0, 10, Message::tr("Speed spread"), "m/s", scatter)
            .advanced(),
        ovenNumber("inlet-air", mean.inlet, 200, 600, Message::tr("Inlet air"), "K", average).advanced(),
        ovenNumber("inlet-air-spread", spread.inlet, 0, 50, Message::tr("Inlet spread"), "K", scatter)
            .advanced(),
        ovenNumber("oven-spread", spread.oven, 0, 100, Message::tr("Oven spread"), "K", scatter).advanced(),
        ovenNumber("moisture", mean.moisture, 0.01, 20, Message::tr("Initial moisture"), {},
                   Message::tr("The mean, in kg of water per kg of dry product."))
            .advanced(),
        ovenNumber("moisture-spread", spread.moisture, 0, 5, Message::tr("Moisture spread"), {}, scatter)
            .advanced(),
        ovenNumber("final-moisture", finalMoisture, 0.001, 10, Message::tr("Final moisture"), {},
                   Message::tr("Drying ends here, in kg of water per kg of dry product."))
            .advanced(),
        ovenNumber("tray-area", area, 1e-6, 1e6, Message::tr("Tray area"), {},
                   Message::tr("Relative: it scales every energy."))
            .advanced(),
        ovenNumber("air-pressure", pressure, 10, 1000, Message::tr("Pressure"), "kPa",
                   Message::tr("Sets the density of the inlet air."))
            .advanced(),
        ovenNumber("specific-heat", specificHeat, 0.1, 10, Message::tr("Specific heat"), {},
                   Message::tr("Of the air, in kJ/(kg K)."))
            .advanced(),
        ovenNumber("lag-factor", lag, 0.1, 10, Message::tr("Lag factor"), {},
                   Message::tr("a in: drying time = ln(a × initial / final moisture) / rate."))
            .advanced(),
        ovenNumber("drying-rate", dryingRate, 1e-3, 1e3, Message::tr("Drying rate"), "1/h",
                   Message::tr("At 340 K and 1.5 m/s."))
            .advanced(),
        ovenNumber("activation", activation, 0, 2e4, Message::tr("Activation"), "K",
                   Message::tr("How steeply the drying rate rises with the oven's temperature."))
            .advanced(),
        ovenNumber("speed-exponent", speedExponent, 0, 3, Message::tr("Speed exponent"), {},
                   Message::tr("The drying rate grows with this power of the air speed."))
            .advanced(),
        Option::names("column-names", columnNames)
            .titled(Message::tr("Column names"), Message::tr("The headings of the simulated readings."))
            .editedByPage(),
    };
}

double OvenOptions::dryingTime(const OvenPoint& point) const {
    const OvenPoint reference;
    const double rate = dryingRate * std::exp(-activation * (1 / point.oven - 1 / reference.oven)) *
                        std::pow(point.airSpeed / reference.airSpeed, speedExponent);
    return std::log(lag * point.moisture / finalMoisture) / rate;
}

double OvenOptions::heat(const OvenPoint& point) const {
    const double density = pressure / (0.287 * point.inlet);
    return area * point.airSpeed * density * specificHeat * (point.oven - point.inlet) * dryingTime(point);
}

OvenPoint OvenOptions::draw(double ovenTemperature, Random& random) const {
    for (int attempt = 0; attempt < 200; ++attempt) {
        const OvenPoint point{mean.airSpeed + spread.airSpeed * random.normal(),
                              mean.inlet + spread.inlet * random.normal(),
                              ovenTemperature + spread.oven * random.normal(),
                              mean.moisture + spread.moisture * random.normal()};
        if (point.airSpeed > 0 && point.oven > point.inlet && dryingTime(point) > 0 && heat(point) > 0) {
            return point;
        }
    }
    throw Error(Message::tr("This oven dries nothing. Make it hotter than the inlet air, and the initial "
                            "moisture higher than the final moisture."));
}

Both<Table> simulateOven(const OvenOptions& options, int seed) {
    const QStringList& names = options.columnNames;
    if (const qsizetype needed = OvenOptions().columnNames.size();
        names.size() != needed || QStringList(names).removeDuplicates() > 0) {
        throw Error(Message::tr("Give the oven's columns %1 different names (--column-names).").arg(needed));
    }
    Both<Table> tables;
    for (const Period period : kPeriods) {
        // A stream per period, so that more rows extend a period and leave the other as it is.
        Random random(2 * static_cast<std::uint64_t>(seed) + static_cast<std::uint64_t>(period));
        std::vector<Column>& columns = tables[period].columns;
        std::ranges::transform(names, std::back_inserter(columns),
                               [](const QString& name) { return Column{name}; });
        for (int row = 0; row < options.rows[period]; ++row) {
            const OvenPoint point = options.draw(options.temperature[period], random);
            const double energy = options.heat(point) * 100 / options.efficiency[period];
            const std::array values{point.airSpeed,
                                    point.inlet,
                                    point.oven,
                                    point.moisture,
                                    options.dryingTime(point),
                                    energy * (1 + options.noise / 100 * random.normal())};
            for (std::size_t column = 0; column < values.size(); ++column) {
                columns[column].values.push_back(values[column]);
            }
        }
    }
    return tables;
}

} // namespace wb::savings
