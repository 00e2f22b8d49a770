#pragma once

#include "core/project/study.h"

class QWidget;

namespace wb {

/// One screen of the guided tour. Pages are named by their steps, and widgets by their object names.
struct TourStop {
    QString page;
    Message lead; ///< Holds no figure of the results.

    /// If not empty, what the learner is asked to do: make the `change` with `control`, press `runButton`, or
    /// both.
    Message task;
    QString control;
    std::function<void(Recipe&)> change;
    QString runButton;

    /// What to look at afterwards, and how to bring it to the right state.
    QString view;
    std::function<void(QWidget& page, const Project&)> arrange;
    /// The steps that `finding` reads, which the tour runs unless there is a `runButton`.
    QStringList needs;
    std::function<Message(const Project&)> finding;
};

/// A stop begins with the study's example, `setUp`, and the changes of the chapter's earlier stops.
struct TourChapter {
    Message title;
    const Study* study = nullptr;
    std::vector<TourStop> stops;
    std::function<void(Recipe&)> setUp;
};

const std::vector<TourChapter>& tourChapters();

/// The chapters on the campus, in order, and one each on the region and the oven.
std::vector<TourChapter> loadTourChapters();
TourChapter annualTourChapter();
TourChapter savingsTourChapter();

/// A change of one group of options.
template <class Group>
std::function<void(Recipe&)> changing(void (*change)(Group&)) {
    return [change](Recipe& recipe) {
        auto options = recipe.options<Group>();
        change(options);
        recipe.set(options);
    };
}

} // namespace wb
