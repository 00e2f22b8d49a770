#pragma once

#include "core/project/study.h"
#include "core/report/option_names.h"
#include "core/report/studies/report.h"

namespace wb {

/// A project's report in the writing. Results are reached only through it, so that none is stale.
class Draft : public Report {
public:
    /// Which of a group's options to list. One that differs from its default always is.
    enum class Listed { Main, Changed };

    Draft(const Study& study, const Project& project, const Warnings& notes)
        : study_(study), project_(project), notes_(notes) {}

    const Recipe& recipe() const { return project_.recipe; }

    /// Null unless it is current. Its warnings are kept for `addWarnings`.
    template <class Result>
    std::shared_ptr<const Result> result(StepId<Result> step) {
        return takeIfCurrent(step) ? project_.result(step) : nullptr;
    }

    /// Without a current result, the report's last section says that `part` is left out, and why.
    template <class Result>
    std::shared_ptr<const Result> optional(StepId<Result> step, const Message& part) {
        auto found = result(step);
        if (!found) {
            leftOut_.push_back(absenceOf(step, part));
        }
        return found;
    }

    /// Without a current result, the report says so at this place.
    template <class Result>
    std::shared_ptr<const Result> essential(StepId<Result> step, const Message& part) {
        auto found = result(step);
        if (!found) {
            caution(absenceOf(step, part));
        }
        return found;
    }

    /// For the report's last section.
    void leaveOut(const Message& part, const Message& reason);

    /// The title, the files and the date. Labels the report if one of the files is a built-in example.
    void begin(const Message& name, const std::vector<Source>& files);
    void labelAsSimulated();
    /// The notes, and the warnings of the results taken so far, each once.
    void addWarnings();

    template <class Group>
    void listSettings(const Message& step, Listed listed) {
        Group chosen = recipe().options<Group>();
        Group defaults;
        listSettings(step, listed, chosen.declare(), defaults.declare());
    }

    /// The settings listed, and what was left out.
    void finish();

private:
    bool takeIfCurrent(const QString& step);
    Message absenceOf(const QString& step, const Message& part) const;
    void listSettings(const Message& step, Listed listed, const Options& chosen, const Options& defaults);

    const Study& study_;
    const Project& project_;
    const Warnings& notes_;
    Sheet settings_;
    Message lastListed_;
    std::vector<Message> leftOut_;
};

/// "12,300 kW", or the number alone where the unit is unknown.
QString quantityText(double value, const QString& unit, int digits = 4);
/// With one decimal, and no sign after it.
QString tenthsText(double percent);

} // namespace wb
