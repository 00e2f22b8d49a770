#include "ui/pages/load_pages.h"

#include "ui/pages/clean_page.h"
#include "ui/pages/correlate_page.h"
#include "ui/pages/decompose_page.h"
#include "ui/pages/explore_page.h"
#include "ui/pages/results_page.h"
#include "ui/pages/train_page.h"

namespace wb {

std::vector<StepPage*> loadStudyPages(Session& session) {
    return {
        // Import
        new CleanPage(session),     new ExplorePage(session), new CorrelatePage(session),
        new DecomposePage(session), new TrainPage(session),   new ResultsPage(session),
    };
}

} // namespace wb
