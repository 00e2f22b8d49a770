#include "ui/pages/load_pages.h"

#include "ui/pages/clean_page.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/correlate_page.h"
#include "ui/pages/decompose_page.h"
#include "ui/pages/explore_page.h"
#include "ui/pages/import_page.h"
#include "ui/pages/importance/importance_page.h"
#include "ui/pages/results_page.h"
#include "ui/pages/train_page.h"

namespace wb {

std::generator<StepPage*> loadStudyPages(Session& session) {
    co_yield new ImportPage(session);
    co_yield new CleanPage(session);
    co_yield new ExplorePage(session);
    co_yield new CorrelatePage(session);
    co_yield loadImportancePage(session);
    co_yield new DecomposePage(session);
    co_yield new TrainPage(session);
    co_yield new ResultsPage(session);
    co_yield new ComparePage(session);
}

} // namespace wb
