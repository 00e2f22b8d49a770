#include "core/savings/economics.h"

namespace wb::savings {
namespace {

/// Of a function of the old and the new plant's energy.
Figure figureOf(const Estimate& estimate, const std::function<double(double, double)>& function) {
    const Comparison& at = estimate.reference;
    Series draws(at.draws.baseline.size());
    std::ranges::transform(at.draws.baseline, at.draws.commissioning, draws.begin(), function);
    return Figure::around(function(at.energy.baseline.value, at.energy.commissioning.value), draws,
                          estimate.level);
}

Figure paybackOf(double investment, const Figure& saved) {
    const auto years = [investment](double yearly) {
        return yearly > 0 ? investment / yearly : std::numeric_limits<double>::infinity();
    };
    return investment > 0 ? Figure{years(saved.value), years(saved.upper), years(saved.lower)} : Figure();
}

void noteWhatWorsens(Economics& result) {
    Message worse;
    for (const auto& [yearly, name] : {std::pair{&result.cost, Message::tr("cost")},
                                       {&result.primary, Message::tr("primary energy")},
                                       {&result.co2, Message::tr("CO₂")}}) {
        if (yearly->reduction.value < 0) {
            worse = worse.isEmpty() ? name : Message::tr("%1, %2").arg(worse).arg(name);
        }
    }
    if (result.site.reduction.value > 0 && !worse.isEmpty()) {
        result.warnings.push_back(
            {"worse-elsewhere",
             Message::tr("Site energy falls, but with these prices and factors the following rise: %1.")
                 .arg(worse)});
    }
}

} // namespace

Options EconomicsOptions::declare() {
    const auto number = [](const char* key, double& member, double most, const Message& label,
                           const Message& unit, const Message& help) {
        return Option::number(key, member, 0, most).titled(label, help).in(unit);
    };
    const Message perKwh = Message::tr("per kWh");
    const Message perTonne = Message::tr("per t");
    const Message percent = Message::verbatim("%");
    const Message perGj = Message::verbatim("kg/GJ");
    const Message tariff = Message::tr("Of the time-of-use electricity tariff.");
    const Message share = Message::tr(
        "The share of the plant's electricity that is used at this price. The rest is at the flat price.");
    const Message fuel = Message::tr("Delivered to the plant.");
    const Message burnt = Message::tr("Given off by burning the fuel.");
    return {
        number("yearly-output", yearlyOutput, 1e15, Message::tr("Yearly output"), {},
               Message::tr("Units of product a year. Without an output column: how many readings' worth, "
                           "such as batches or hours."))
            .automatic(Message::tr("Not given")),
        number("investment", investment, 1e15, Message::tr("Investment"), {},
               Message::tr("What the new plant cost.")),
        Option::text("currency", currency)
            .titled(Message::tr("Currency"), Message::tr("A label only: nothing is converted.")),
        Option::number("peak-price", peakPrice, -1e6, 1e6)
            .titled(Message::tr("Peak price"), tariff)
            .in(perKwh),
        Option::number("flat-price", flatPrice, -1e6, 1e6)
            .titled(Message::tr("Flat price"), tariff)
            .in(perKwh),
        Option::number("valley-price", valleyPrice, -1e6, 1e6)
            .titled(Message::tr("Valley price"), tariff)
            .in(perKwh),
        number("peak-share", peakShare, 100, Message::tr("Use at peak"), percent, share),
        number("valley-share", valleyShare, 100, Message::tr("Use in valley"), percent, share),
        number("coal-price", coalPrice, 1e9, Message::tr("Coal"), perTonne, fuel),
        number("gas-price", gasPrice, 1e9, Message::tr("Gas"), Message::tr("per m³"), fuel).advanced(),
        number("oil-price", oilPrice, 1e9, Message::tr("Oil"), perTonne, fuel).advanced(),
        Option::number("other-costs", otherCosts, -1e15, 1e15)
            .titled(Message::tr("Other yearly costs"),
                    Message::tr("What the new plant adds besides energy, such as demand charges; negative "
                                "for labour that it saves."))
            .advanced(),
        number("grid-co2", gridCo2, 10, Message::tr("Grid CO₂"), Message::verbatim("kg/kWh"),
               Message::tr("Given off in making the electricity.")),
        number("coal-co2", coalCo2, 1000, Message::tr("Coal CO₂"), perGj, burnt).advanced(),
        number("gas-co2", gasCo2, 1000, Message::tr("Gas CO₂"), perGj, burnt).advanced(),
        number("oil-co2", oilCo2, 1000, Message::tr("Oil CO₂"), perGj, burnt).advanced(),
        number("grid-primary", gridPrimary, 10, Message::tr("Grid primary factor"), {},
               Message::tr("The primary energy behind a unit of electricity."))
            .advanced(),
        number("fuel-primary", fuelPrimary, 10, Message::tr("Fuel primary factor"), {},
               Message::tr("The primary energy behind a unit of fuel."))
            .advanced(),
    };
}

double EconomicsOptions::electricityPrice() const {
    if (peakShare + valleyShare > 100) {
        throw Error(Message::tr("Use at peak and in the valley add up to %1%. Lower them to 100% or less.")
                        .arg(peakShare + valleyShare));
    }
    return (peakShare * peakPrice + valleyShare * valleyPrice + (100 - peakShare - valleyShare) * flatPrice) /
           100;
}

double EconomicsOptions::costPerKwh(const Metering& metering, Period period) const {
    const Carrier carrier = metering.carrier[period];
    const double price = carrier == Carrier::Coal  ? coalPrice
                         : carrier == Carrier::Gas ? gasPrice
                         : carrier == Carrier::Oil ? oilPrice
                                                   : electricityPrice();
    return price / metering.kwhPerBought[period];
}

double EconomicsOptions::co2PerKwh(Carrier carrier) const {
    const double perGj = carrier == Carrier::Coal ? coalCo2 : carrier == Carrier::Gas ? gasCo2 : oilCo2;
    return carrier == Carrier::Electricity ? gridCo2 : perGj * kMegajoulesPerKwh / 1000;
}

Economics economicsOf(const Estimate& estimate, const Metering& metering, const EconomicsOptions& options) {
    if (!estimate.lacks.isEmpty()) {
        return {.lacks = estimate.lacks};
    }
    if (isMissing(metering.kwhPerResult) || options.yearlyOutput == 0) {
        return {.lacks = options.yearlyOutput == 0
                             ? Message::tr("Give the yearly output (--yearly-output), and your own prices, "
                                           "to see a year's figures.")
                             : Message::tr("The energy column states no unit. Choose it "
                                           "(--commissioning-unit) to see a year's figures.")};
    }
    const double kwh = options.yearlyOutput * metering.kwhPerResult;
    const auto yearly = [&](const std::function<double(Period)>& perKwh, double extra = 0) {
        const Both<double> rate{kwh * perKwh(Period::Baseline), kwh * perKwh(Period::Commissioning)};
        const Both<Figure>& energy = estimate.reference.energy;
        return Yearly{
            {rate.baseline * energy.baseline.value, rate.commissioning * energy.commissioning.value + extra},
            figureOf(estimate, [&](double old, double fresh) {
                return rate.baseline * old - rate.commissioning * fresh - extra;
            })};
    };
    const auto uses = [&](Period period, Carrier carrier) { return metering.carrier[period] == carrier; };
    Economics result{
        .site = yearly([](Period) { return 1e-3; }),
        .cost =
            yearly([&](Period period) { return options.costPerKwh(metering, period); }, options.otherCosts),
        .coal = yearly([&](Period period) {
            return uses(period, Carrier::Coal) ? 1 / metering.kwhPerBought[period] : 0;
        }),
        .primary = yearly([&](Period period) {
            return (uses(period, Carrier::Electricity) ? options.gridPrimary : options.fuelPrimary) /
                   kKwhPerKgce / 1000;
        }),
        .co2 = yearly([&](Period period) { return options.co2PerKwh(metering.carrier[period]) / 1000; }),
        .electricityPrice = options.electricityPrice(),
        .currency = options.currency,
        .level = estimate.level};
    result.payback = paybackOf(options.investment, result.cost.reduction);
    if (uses(Period::Commissioning, Carrier::Electricity) && !uses(Period::Baseline, Carrier::Electricity)) {
        const double fuelPrice = options.costPerKwh(metering, Period::Baseline);
        result.breakEven = figureOf(estimate, [&](double old, double fresh) {
            return (fuelPrice * old - options.otherCosts / kwh) / fresh;
        });
    }
    noteWhatWorsens(result);
    return result;
}

} // namespace wb::savings
