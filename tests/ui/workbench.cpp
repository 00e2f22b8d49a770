#include "tests/ui/workbench.h"

#include "core/language/language.h"
#include "tests/support/private_folders.h"
#include "ui/shell/project_files.h"
#include "ui/shell/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStackedLayout>

namespace wb::test {
namespace {

void demand(bool done, const QString& what) {
    if (!done) {
        throw std::runtime_error(what.toStdString());
    }
}

} // namespace

Workbench::Workbench() {
    window_.resize(1366, 768);
    window_.show();
    demand(QTest::qWaitForWindowExposed(&window_), "the window did not open");
    settle();
}

void Workbench::open(const QStringList& paths, const QString& study) {
    window_.files().open(paths, studyEntry(study));
    settle();
}

void Workbench::openSource(const Source& source, const QString& study) {
    window_.files().openSources([source] { return std::vector{source}; }, studyEntry(study));
    settle();
}

void Workbench::goTo(const QString& title) {
    auto* steps = window_.centralWidget()->findChild<QListWidget*>("steps");
    const QList<QListWidgetItem*> found = steps->findItems(title, Qt::MatchExactly);
    demand(found.size() == 1, "there is no page " + title);
    QTest::mouseClick(steps->viewport(), Qt::LeftButton, {}, steps->visualItemRect(found.front()).center());
    settle();
}

void Workbench::click(const QString& button) {
    auto& target = find<QAbstractButton>(button);
    demand(QTest::qWaitFor([&] { return target.isVisible() && target.isEnabled(); }),
           button + " cannot be clicked");
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
    settle();
}

void Workbench::settle(bool longJobsToo) {
    const auto settled = [&] {
        const auto quickAndRunning = [this](const Step& step) {
            return step.runs == Step::Runs::ByItself && session().state(step.id) == StepState::Running;
        };
        return session().isIdle() || (!longJobsToo && session().hasLongJob() &&
                                      std::ranges::none_of(session().study().steps(), quickAndRunning));
    };
    demand(QTest::qWaitFor(settled, 800'000), "the jobs did not end");
    finishDrawing();
}

void Workbench::type(const QString& control, const QString& text) {
    auto& target = find<QWidget>(control);
    QTest::keySequence(&target, QKeySequence::SelectAll);
    QTest::keyClick(&target, Qt::Key_Delete);
    QTest::keyClicks(&target, text);
    QTest::keyClick(&target, Qt::Key_Return);
    settle();
}

void Workbench::choose(const QString& control, const QString& item) {
    auto& box = find<QComboBox>(control);
    const int index = std::max(box.findData(item), box.findText(item));
    demand(index >= 0, control + " has no item " + item);
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
    settle();
}

void Workbench::chooseFile(const QString& path) {
    answerFileDialog(path);
    settle();
}

void Workbench::answerFileDialog(const QString& path) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    demand(dialog != nullptr, "no file dialog is open");
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
}

QWidget& Workbench::page() {
    return *window_.centralWidget()->findChild<QStackedLayout*>("pages")->currentWidget();
}

QString Workbench::notices() {
    const auto& label = find<QLabel>("notices");
    return label.isVisible() ? label.text() : QString();
}

void Workbench::screenshot(const QString& name) {
    if (const QString folder = qEnvironmentVariable("WATTBENCH_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(60);
        demand(window_.grab().save(folder + u'/' + name + ".png"), "cannot save in " + folder);
    }
}

void finishDrawing() {
    // A change of size takes a turn of the event loop for each layout that it passes through.
    for (int turn = 0; turn < 8; ++turn) {
        QTest::qWait(0);
    }
}

int runWithWindows(int argc, char** argv, int (*run)()) {
    const PrivateFolders folders;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    useLanguage(Language::English);
    applyTheme();
    return run();
}

} // namespace wb::test
