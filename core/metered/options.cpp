#include "core/metered/options.h"

namespace wb {

const Choices& choicesOf(BaselineKind) {
    static const Choices choices{{"auto", Message::tr("Best fit")},
                                 {"linear", Message::tr("Linear")},
                                 {"degree-day", Message::tr("Degree-day")},
                                 {"change-point", Message::tr("Change-point")},
                                 {"towt", Message::tr("Time of week and temperature")}};
    return choices;
}

const Choices& choicesOf(MeterInterval) {
    static const Choices choices{{"auto", Message::tr("As metered")},
                                 {"hourly", Message::tr("Hourly")},
                                 {"daily", Message::tr("Daily")},
                                 {"monthly", Message::tr("Monthly")}};
    return choices;
}

const Choices& choicesOf(BillDate) {
    static const Choices choices{{"auto", Message::tr("By its heading")},
                                 {"start", Message::tr("Its first day")},
                                 {"end", Message::tr("Its last day")}};
    return choices;
}

Options MeteredOptions::declare() {
    const Message detected = Message::tr("Detected");
    const auto base = [](const char* key, double& member, const Message& label) {
        return Option::number(key, member, kSearchedBase, 400)
            .titled(label, Message::tr("The degree-day model's balance point, in the temperature's unit."))
            .automatic(Message::tr("Best fit"))
            .onlyFor("model", "degree-day");
    };
    return {
        Option::text("energy", energy)
            .titled(Message::tr("Energy"), Message::tr("The column of metered energy or power."))
            .automatic(detected)
            .editedByPage(),
        Option::text("temperature", temperature)
            .titled(Message::tr("Temperature"), Message::tr("The column of outdoor temperature."))
            .automatic(detected)
            .editedByPage(),
        Option::names("modes", modes)
            .titled(Message::tr("Operating modes"),
                    Message::tr("Columns that mark holidays, shutdowns or other ways of running."))
            .automatic(Message::tr("Every column of 0 and 1"))
            .editedByPage(),
        Option::flag("no-modes", noModes)
            .titled(Message::tr("No modes"), Message::tr("Use no operating mode."))
            .editedByPage(),
        Option::text("baseline-from", baselineFrom)
            .titled(Message::tr("Baseline from"), Message::tr("The baseline's first day, as 2023-01-31."))
            .automatic(Message::tr("First reading")),
        Option::text("baseline-to", baselineTo)
            .titled(Message::tr("Baseline to"), Message::tr("The last day before the works began."))
            .automatic(Message::tr("A year later")),
        Option::text("reporting-from", reportingFrom)
            .titled(Message::tr("Reporting from"), Message::tr("The first day after the works ended."))
            .automatic(Message::tr("A year earlier")),
        Option::text("reporting-to", reportingTo)
            .titled(Message::tr("Reporting to"), Message::tr("The reporting period's last day."))
            .automatic(Message::tr("Last reading")),
        Option::choice("model", model)
            .titled(Message::tr("Model"),
                    Message::tr("The baseline model. The best fit has the lowest CV(RMSE) on the baseline.")),
        base("heating-base", heatingBase, Message::tr("Heating base")),
        base("cooling-base", coolingBase, Message::tr("Cooling base")),
        Option::choice("resolution", interval)
            .titled(Message::tr("Resolution"), Message::tr("Readings are summed to this before fitting.")),
        Option::names("exclude", excluded)
            .titled(Message::tr("Leave out"),
                    Message::tr("Days of outages or one-off events, as 2023-05-01, 2023-07-10..2023-07-21."))
            .advanced(),
        Option::text("energy-unit", energyUnit)
            .titled(Message::tr("Energy unit"),
                    Message::tr("The energy column's unit, such as kWh or kW, if its heading names none."))
            .automatic(detected)
            .advanced(),
        Option::choice("bill-date", billDate)
            .titled(Message::tr("A bill's date is"), Message::tr("For bills that have only one date."))
            .advanced(),
        Option::flag("keep-wild", keepWild)
            .titled(Message::tr("Keep wild readings"),
                    Message::tr("Keep readings that lie far beyond all the others, or are stuck for a week."))
            .advanced(),
        Option::number("level", level, 50, 99)
            .titled(Message::tr("Interval level"),
                    Message::tr("How often an interval should hold the truth."))
            .in(Message::verbatim("%"))
            .advanced()};
}

} // namespace wb
