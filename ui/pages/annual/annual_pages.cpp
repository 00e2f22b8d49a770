#include "ui/pages/annual/annual_pages.h"

#include "ui/pages/annual/annual_compare_page.h"
#include "ui/pages/annual/annual_train_page.h"
#include "ui/pages/annual/outlook_page.h"
#include "ui/pages/annual/region_page.h"
#include "ui/pages/importance/importance_page.h"

namespace wb {

std::generator<StepPage*> annualStudyPages(Session& session) {
    co_yield new RegionPage(session);
    co_yield annualImportancePage(session);
    co_yield new AnnualTrainPage(session);
    co_yield new AnnualComparePage(session);
    co_yield new OutlookPage(session);
}

} // namespace wb
