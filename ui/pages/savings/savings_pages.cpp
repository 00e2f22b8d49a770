#include "ui/pages/savings/savings_pages.h"

#include "ui/pages/importance/importance_page.h"
#include "ui/pages/metered/metered_page.h"
#include "ui/pages/savings/data_page.h"
#include "ui/pages/savings/estimate_page.h"
#include "ui/pages/savings/experiments_page.h"
#include "ui/pages/savings/methods_page.h"
#include "ui/pages/savings/tune_page.h"

namespace wb {

std::generator<StepPage*> savingsStudyPages(Session& session) {
    co_yield new savings::DataPage(session);
    co_yield new savings::EstimatePage(session);
    co_yield savingsImportancePage(session);
    co_yield new savings::MethodsPage(session);
    co_yield new savings::TunePage(session);
    co_yield new savings::ExperimentsPage(session);
    co_yield new MeteredPage(session);
}

} // namespace wb
