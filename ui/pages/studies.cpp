#include "ui/pages/studies.h"

#include "core/project/load_study.h"
#include "core/samples/campus.h"
#include "ui/pages/load_pages.h"

namespace wb {

const std::vector<StudyEntry>& studyEntries() {
    static const std::vector<StudyEntry> entries{
        {.study = &loadStudy(),
         .title = Message::tr("Load forecast"),
         .purpose = Message::tr("From raw meter readings to a tested forecast."),
         .needs = Message::tr("One load or several, with or without weather, as CSV, Excel or Green Button."),
         .simulated = Message::tr("a campus year of three loads with weather, holidays and meter faults"),
         .pages = loadStudyPages,
         .fromFiles = loadRecipe,
         .example = [] { return loadRecipe({simulatedCampus()}); }},
        // Savings
        // Annual consumption
    };
    return entries;
}

} // namespace wb
