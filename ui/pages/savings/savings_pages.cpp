#include "ui/pages/savings/savings_pages.h"

#include "ui/pages/importance/importance_page.h"
#include "ui/pages/metered/metered_page.h"
#include "ui/pages/savings/data_page.h"
#include "ui/pages/savings/estimate_page.h"
#include "ui/pages/savings/experiments_page.h"
#include "ui/pages/savings/methods_page.h"
#include "ui/pages/savings/tune_page.h"

namespace wb {

std::vector<PageMaker> savingsStudyPages() {
    return {newPage<savings::DataPage>,    newPage<savings::EstimatePage>, savingsImportancePage,
            newPage<savings::MethodsPage>, newPage<savings::TunePage>,     newPage<savings::ExperimentsPage>,
            newPage<MeteredPage>};
}

} // namespace wb
