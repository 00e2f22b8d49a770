#include "ui/pages/studies.h"

#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/savings_study.h"
#include "core/samples/campus.h"
#include "core/samples/simulated_region.h"
#include "ui/pages/annual/annual_pages.h"
#include "ui/pages/load_pages.h"
#include "ui/pages/savings/savings_pages.h"

namespace wb {

const std::vector<StudyEntry>& studyEntries() {
    static const std::vector<StudyEntry> entries{
        {.study = &loadStudy(),
         .title = Message::tr("Load forecast"),
         .purpose = Message::tr("From raw meter readings to a tested forecast."),
         .needs = Message::tr("One load or several, with or without weather, as CSV, Excel or Green Button."),
         .simulated = Message::tr("a campus year of three loads with weather, holidays and meter faults"),
         .pages = loadStudyPages(),
         .fromFiles = loadRecipe,
         .example = [] { return loadRecipe({simulatedCampus()}); }},
        {.study = &savingsStudy(),
         .title = Message::tr("Savings"),
         .purpose = Message::tr("How much a new plant saves, how sure that is, and how to run it."),
         .needs = Message::tr("Readings of the old plant and a few of the new one, in two files or one."),
         .simulated = Message::tr("a drying oven whose coal boiler gave way to an electric one"),
         .pages = savingsStudyPages(),
         .fromFiles = savingsRecipe,
         .example = savingsExample,
         .startEmpty = Message::tr("Type in")},
        {.study = &annualStudy(),
         .title = Message::tr("Annual consumption"),
         .purpose = Message::tr("What drives a region's use, and where it may go."),
         .needs = Message::tr("Yearly consumption and candidate drivers, with the years in rows or columns."),
         .simulated = Message::tr("37 years of a region with 33 drivers, of which three matter"),
         .pages = annualStudyPages(),
         .fromFiles = annualRecipe,
         .example = [] { return annualRecipe({simulatedRegion()}); }},
    };
    return entries;
}

const StudyEntry* studyEntry(const QString& id) {
    const auto found =
        std::ranges::find(studyEntries(), id, [](const StudyEntry& entry) { return entry.study->id(); });
    return found == studyEntries().end() ? nullptr : &*found;
}

} // namespace wb
