#include "core/report/studies/study_report.h"

#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/metered_steps.h"
#include "core/project/other_data/other_data.h"
#include "core/project/savings_study.h"
#include "core/report/studies/draft.h"

namespace wb {

Report reportOf(const Study& study, const Project& project, const Warnings& notes) {
    Draft draft(study, project, notes);
    if (&study == &loadStudy()) {
        writeLoadReport(draft);
    } else if (&study == &savingsStudy()) {
        writeSavingsReport(draft);
    } else {
        writeAnnualReport(draft);
    }
    draft.finish();
    return std::move(static_cast<Report&>(draft));
}

ReportedSteps reportedSteps(const Study& study, const Recipe& recipe) {
    if (&study == &loadStudy()) {
        return {{kResultsStep}, {kCleanStep}};
    }
    if (&study == &annualStudy()) {
        return {{kAnnualTrainStep, kOutlookStep}, {kDriversStep}};
    }
    ReportedSteps steps;
    if (hasPlantReadings(recipe)) {
        steps = {{kSavingsEstimateStep}, {kSavingsEconomicsStep, kSavingsChecksStep, kSavingsSearchStep}};
    }
    if (!recipe.attachment(kMeterAttachment).isEmpty()) {
        steps.answer << kMeteredStep;
    }
    return steps;
}

} // namespace wb
