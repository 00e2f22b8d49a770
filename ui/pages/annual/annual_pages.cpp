#include "ui/pages/annual/annual_pages.h"

#include "ui/pages/annual/annual_compare_page.h"
#include "ui/pages/annual/annual_train_page.h"
#include "ui/pages/annual/outlook_page.h"
#include "ui/pages/annual/region_page.h"
#include "ui/pages/importance/importance_page.h"

namespace wb {

std::vector<StepPage*> annualStudyPages(Session& session) {
    return {
        new RegionPage(session),        annualImportancePage(session), new AnnualTrainPage(session),
        new AnnualComparePage(session), new OutlookPage(session),
    };
}

} // namespace wb
