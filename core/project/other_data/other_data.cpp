#include "core/project/other_data/other_data.h"

#include "core/project/load_study.h"
#include "core/project/savings_study.h"

namespace wb {

CarriedOver withOtherData(const Study& study, Project earlier, const std::vector<Source>& files,
                          const Control& control) {
    const auto carryOver = &study == &loadStudy()      ? carryLoadsOver
                           : &study == &savingsStudy() ? carrySavingsOver
                                                       : carryYearsOver;
    return carryOver(files, earlier, control);
}

} // namespace wb
