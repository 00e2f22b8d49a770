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

std::vector<PageMaker> loadStudyPages() {
    return {newPage<ImportPage>,    newPage<CleanPage>,   newPage<ExplorePage>,
            newPage<CorrelatePage>, loadImportancePage,   newPage<DecomposePage>,
            newPage<TrainPage>,     newPage<ResultsPage>, newPage<ComparePage>};
}

} // namespace wb
