#pragma once

#include "core/project/study.h"

namespace wb {

class Session;
class StepPage;

using PageMaker = StepPage* (*)(Session&);

template <class Page>
StepPage* newPage(Session& session) {
    return new Page(session);
}

/// One study as the window offers it.
struct StudyEntry {
    const Study* study = nullptr;
    Message title;
    Message purpose;   ///< The question that it answers.
    Message needs;     ///< The data that it takes.
    Message simulated; ///< What its example is.
    std::vector<PageMaker> pages;
    /// Both run on a worker thread. Opened files are never empty, and may be a pasted table.
    Recipe (*fromFiles)(std::vector<Source>) = nullptr;
    Recipe (*example)() = nullptr;
    /// If not empty, the label of a button that starts the study with no data.
    Message startEmpty;
};

/// The first takes the files that are opened before any other is chosen.
const std::vector<StudyEntry>& studyEntries();
/// Null if no study has this id.
const StudyEntry* studyEntry(const QString& id);

} // namespace wb
