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

std::vector<StepPage*> loadStudyPages(Session& session) {
    return {
        new ImportPage(session),    new CleanPage(session),      new ExplorePage(session),
        new CorrelatePage(session), loadImportancePage(session), new DecomposePage(session),
        new TrainPage(session),     new ResultsPage(session),    new ComparePage(session),
    };
}

} // namespace wb
