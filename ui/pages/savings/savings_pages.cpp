#include "ui/pages/savings/savings_pages.h"

#include "ui/pages/importance/importance_page.h"
#include "ui/pages/metered/metered_page.h"
#include "ui/pages/savings/data_page.h"
#include "ui/pages/savings/estimate_page.h"
#include "ui/pages/savings/experiments_page.h"
#include "ui/pages/savings/methods_page.h"
#include "ui/pages/savings/tune_page.h"

namespace wb {

std::vector<StepPage*> savingsStudyPages(Session& session) {
    return {
        new savings::DataPage(session), new savings::EstimatePage(session),
        savingsImportancePage(session), new savings::MethodsPage(session),
        new savings::TunePage(session), new savings::ExperimentsPage(session),
        new MeteredPage(session),
    };
}

} // namespace wb
