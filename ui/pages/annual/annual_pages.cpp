#include "ui/pages/annual/annual_pages.h"

#include "ui/pages/annual/annual_compare_page.h"
#include "ui/pages/annual/annual_train_page.h"
#include "ui/pages/annual/outlook_page.h"
#include "ui/pages/annual/region_page.h"
#include "ui/pages/importance/importance_page.h"

namespace wb {

std::vector<PageMaker> annualStudyPages() {
    return {newPage<RegionPage>, annualImportancePage, newPage<AnnualTrainPage>, newPage<AnnualComparePage>,
            newPage<OutlookPage>};
}

} // namespace wb
