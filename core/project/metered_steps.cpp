#include "core/project/metered_steps.h"

#include "core/base/random_options.h"
#include "core/metered/metered.h"

namespace wb {

void addMeteredSteps(Study& study) {
    study.addOptions<MeterFileOptions>();
    study.addStep(kMeterFilesStep, Step::Runs::ByItself,
                  {kMeterAttachment, kTypicalYearAttachment, group<MeterFileOptions>()},
                  [](const Project& project, const Control& control) {
                      return readMeterFiles(project.recipe.attachment(kMeterAttachment).sources(),
                                            project.recipe.attachment(kTypicalYearAttachment).sources(),
                                            project.recipe.options<MeterFileOptions>(), control);
                  });

    study.addOptions<MeteredOptions>();
    study.addOptions<SeedOptions>();
    Step& metered = study.addStep(
        kMeteredStep, Step::Runs::ByItself, {kMeterFilesStep, group<MeteredOptions>(), group<SeedOptions>()},
        [](const Project& project, const Control& control) {
            return meteredSavings(*project.result(kMeterFilesStep), project.recipe.options<MeteredOptions>(),
                                  project.recipe.options<SeedOptions>().seed, control);
        });
    metered.lacksData = [](const Project& project) { return project.result(kMeteredStep)->isEmpty(); };
}

} // namespace wb
