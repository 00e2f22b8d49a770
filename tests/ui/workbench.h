#pragma once

#include "core/project/load_study.h"
#include "tests/support/harness.h"
#include "ui/shell/main_window.h"

#include <stdexcept>

namespace wb::test {

/// The real window at 1366x768, driven as a user drives it. A step that cannot be taken throws, which fails
/// the test.
class Workbench {
public:
    Workbench();

    MainWindow& window() { return window_; }
    Session& session() { return window_.session(); }

    /// Each of these waits until the quick steps have run. `study` is an id; by default, that of the one in
    /// view.
    void open(const QStringList& paths, const QString& study = {});
    void openSource(const Source& source, const QString& study = {});
    /// Clicks the page's row in the list of steps.
    void goTo(const QString& title);
    void click(const QString& button);

    /// Waits until no job is left but training or tuning; with `longJobsToo`, until none at all is.
    void settle(bool longJobsToo = false);

    /// Types into a line edit or a spin box, and presses Return.
    void type(const QString& control, const QString& text);
    /// Picks the combo box's item that has this key or text.
    void choose(const QString& control, const QString& item);
    /// Answers the open file dialog.
    void chooseFile(const QString& path);
    /// The same, without waiting.
    static void answerFileDialog(const QString& path);

    /// A widget of the page in view, by object name.
    template <class Widget>
    Widget& find(const QString& name) {
        if (auto* found = page().findChild<Widget*>(name)) {
            return *found;
        }
        throw std::runtime_error("the page has no widget " + name.toStdString());
    }

    QWidget& page();
    /// The errors and warnings that the page shows.
    QString notices();

    /// Saves `name`.png in the folder that WATTBENCH_SCREENSHOTS names, if it is set.
    void screenshot(const QString& name);

private:
    MainWindow window_;
};

/// Calls `run` in an application that has private settings, and is offscreen unless told otherwise.
int runWithWindows(int argc, char** argv, int (*run)());

/// Whether WATTBENCH_THOROUGH asks for the long forms of the tests that draw at random.
inline bool isThorough() {
    return qEnvironmentVariableIsSet("WATTBENCH_THOROUGH");
}

/// Lets queued layouts and paints happen. It counts turns of the event loop, because a busy machine may take
/// only one in a fixed time.
void finishDrawing();

} // namespace wb::test
