#pragma once

#include "core/savings/estimate.h"

namespace wb::savings {

/// The defaults are examples, for the user to replace.
struct EconomicsOptions {
    static constexpr auto group = "savings-economics";

    double yearlyOutput = 0;
    double investment = 0;
    double otherCosts = 0;
    QString currency = "CNY";
    double peakPrice = 1.0;
    double flatPrice = 0.65;
    double valleyPrice = 0.32;
    double peakShare = 25;
    double valleyShare = 40;
    double coalPrice = 900;
    double gasPrice = 3.5;
    double oilPrice = 7000;
    double gridCo2 = 0.57;
    double coalCo2 = 94.6;
    double gasCo2 = 56.1;
    double oilCo2 = 74.1;
    double gridPrimary = 2.5;
    double fuelPrimary = 1;

    Options declare();

    /// The mean of the tariff's prices, weighted by when the plant runs.
    double electricityPrice() const;
    double costPerKwh(const Metering& metering, Period period) const;
    /// In kg.
    double co2PerKwh(Carrier carrier) const;
};

/// One quantity over a year.
struct Yearly {
    Both<double> amount;
    Figure reduction; ///< Negative where the new plant does worse.

    void fields(auto& field) {
        field("amount", amount);
        field("reduction", reduction);
    }
};

struct Economics {
    Message lacks; ///< If not empty, there are no figures, and this says what to give.
    Yearly site;   ///< MWh
    Yearly cost;
    Yearly coal;    ///< Tonnes burnt on site.
    Yearly primary; ///< Tonnes of standard coal.
    Yearly co2;     ///< Tonnes.
    Figure payback; ///< Years; infinite where the cost does not fall, and missing without an investment.
    /// The mean electricity price at which both plants cost the same to run; missing unless just the new one
    /// is electric.
    Figure breakEven;
    double electricityPrice = kMissing;
    QString currency;
    double level = 90;
    Warnings warnings;

    void fields(auto& field) {
        field("lacks", lacks);
        field("site", site);
        field("cost", cost);
        field("coal", coal);
        field("primary", primary);
        field("co2", co2);
        field("payback", payback);
        field("break-even", breakEven);
        field("electricity-price", electricityPrice);
        field("currency", currency);
        field("level", level);
        field("warnings", warnings);
    }
};

/// For a year at the reference conditions. The intervals hold the estimate's uncertainty, not the prices'.
Economics economicsOf(const Estimate& estimate, const Metering& metering, const EconomicsOptions& options);

} // namespace wb::savings
