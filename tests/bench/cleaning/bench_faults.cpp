// Prints the precision and recall of both cleaning methods on faults planted in real data, as Markdown.

#include "tests/bench/cleaning/planted.h"
#include "tests/support/harness.h"

#include <cstdio>

using namespace wb;
using namespace wb::test;

namespace {

void printHeader(const char* first) {
    std::printf("\n| %s | Faulty readings | Precision | Recall | Paper's precision | Paper's recall |\n"
                "|---|---|---|---|---|---|\n",
                first);
}

void printRow(const QString& name, const std::vector<Stretch>& stretches, Planting planting) {
    const Tally robust = scorePlanted(stretches, planting, {});
    const Tally paper = scorePlanted(stretches, planting, {.method = CleanMethod::ZScore});
    std::printf("| %s | %td | %.3f | %.3f | %.3f | %.3f |\n", qPrintable(name), robust.planted,
                robust.precision(), robust.recall(), paper.precision(), paper.recall());
}

} // namespace

int main() {
    try {
        const std::vector<Stretch> all = cleanStretches();
        std::vector<Stretch> heldOut;
        std::ranges::copy_if(all, std::back_inserter(heldOut), &Stretch::isHeldOut);
        printHeader("Kind, held-out stretches");
        for (int planting = 0; planting < kPlantings; ++planting) {
            printRow(nameOf(static_cast<Planting>(planting)), heldOut, static_cast<Planting>(planting));
        }
        printHeader("Stretch, mixed faults");
        for (const Stretch& stretch : all) {
            printRow(stretch.name + (stretch.isHeldOut ? "" : " (tuning)"), {stretch}, Planting::Mixed);
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
