#include "ui/pages/load_pages.h"

#include "ui/pages/results_page.h"
#include "ui/pages/train_page.h"

namespace wb {

std::vector<StepPage*> loadStudyPages(Session& session) {
    return {
        // Import
        // Clean
        // Explore
        // Correlate
        // Decompose
        new TrainPage(session),
        new ResultsPage(session),
    };
}

} // namespace wb
