#include "core/report/annual/region_report.h"

#include "core/annual/course.h"
#include "core/report/unit_axis.h"
#include "core/stats/summary.h"

#include <QRegularExpression>

namespace wb::annual {
namespace {

Panel yearlyPanel(const Yearly& series, int firstYear, Tone tone) {
    static const QRegularExpression unitInName(R"(\(([^()]+)\)$)");
    return {.title = Message::verbatim(series.name),
            .x = {.label = Message::tr("Year"), .scale = Axis::Scale::Whole},
            .y = unitAxis(unitInName.match(series.name).captured(1)),
            .traces = {{Message::tr("Actual"), yearsFrom(firstYear, std::ssize(series.values)), series.values,
                        tone, Trace::Style::LineAndDots}}};
}

std::vector<Cell> describeDriver(const Yearly& driver, Index trainingYears) {
    const Yearly training = driver.slice({0, trainingYears});
    std::vector row{Cell::of(driver.name),
                    Cell::of(Message::tr("Too few values")),
                    Cell::percent(kMissing),
                    Cell::number(quantile(training.values, 0)),
                    Cell::number(quantile(training.values, 1)),
                    Cell::count(std::ranges::count_if(driver.values, isMissing))};
    if (countPresent(training.values) >= kFewestDriverYears) {
        const Course course(training);
        row[1] = Cell::of(row[3].value == row[4].value ? Message::tr("Constant")
                          : driver.isRate              ? Message::tr("A growth rate")
                          : !course.trends()           ? Message::tr("No trend")
                          : mean(course.growth()) > 0  ? Message::tr("Rising")
                                                       : Message::tr("Falling"));
        row[2] = Cell::percent(course.percentOf(mean(course.growth())));
    }
    return row;
}

} // namespace

Series yearsFrom(int first, Index count) {
    Series years(count);
    std::iota(years.begin(), years.end(), first);
    return years;
}

Panel targetPanel(const Region& region, Index years) {
    Panel panel = yearlyPanel(region.target.slice({0, years}), region.firstYear, Tone::ink());
    if (!region.unit.isEmpty()) {
        panel.y = unitAxis(region.unit);
    }
    return panel;
}

Cell yearCell(int year) {
    return {.text = Message::verbatim(QString::number(year)), .exact = {{static_cast<double>(year)}}};
}

Message summaryOf(const Region& region) {
    const Message training = Message::tr("%1 drivers. Training: %2 to %3, %4 years.")
                                 .arg(region.drivers.size())
                                 .arg(region.firstYear)
                                 .arg(region.yearAt(region.test.begin - 1))
                                 .arg(region.test.begin);
    return region.test.size() == 0 ? Message::tr("%1 No year is left for a test.").arg(training)
                                   : Message::tr("%1 Test: %2 to %3.")
                                         .arg(training)
                                         .arg(region.yearAt(region.test.begin))
                                         .arg(region.yearAt(region.test.end - 1));
}

Chart regionChart(const Region& region, const QString& driver) {
    Chart chart{{targetPanel(region, region.years())}};
    if (const auto found = std::ranges::find(region.drivers, driver, &Yearly::name);
        found != region.drivers.end()) {
        chart.panels.push_back(yearlyPanel(*found, region.firstYear, Tone::palette(0)));
    }
    for (Panel& panel : chart.panels) {
        if (region.test.size() > 0) {
            panel.shades = {{{region.yearAt(region.test.begin) - 0.5, region.yearAt(region.test.end) - 0.5},
                             Tone::palette(4),
                             Message::tr("Test")}};
        }
    }
    return chart;
}

Sheet driversSheet(const Region& region) {
    Sheet sheet{{Message::tr("Driver"), Message::tr("In the training years"), Message::tr("Growth a year"),
                 Message::tr("Least"), Message::tr("Greatest"), Message::tr("Blanks, all years")}};
    for (const Yearly& driver : region.drivers) {
        sheet.rows.push_back(describeDriver(driver, region.test.begin));
    }
    return sheet;
}

Sheet valuesSheet(const Region& region) {
    Sheet sheet{{Message::tr("Year"), Message::verbatim(region.target.name)}};
    for (const Yearly& driver : region.drivers) {
        sheet.headers.push_back(Message::verbatim(driver.name));
    }
    for (Index row = 0; row < region.years(); ++row) {
        sheet.rows.push_back({yearCell(region.yearAt(row)), Cell::number(region.target.values[row], 6)});
        for (const Yearly& driver : region.drivers) {
            sheet.rows.back().push_back(Cell::number(driver.values[row], 6));
        }
    }
    return sheet;
}

} // namespace wb::annual
