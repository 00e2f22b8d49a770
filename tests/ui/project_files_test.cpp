#include "core/forecast/evaluate.h"
#include "core/samples/campus.h"
#include "tests/core/project/projects.h"
#include "tests/ui/workbench.h"
#include "ui/shell/project_files.h"
#include "ui/shell/recovery_offer.h"
#include "ui/shell/window_layout.h"

#include <QScreen>
#include <QSettings>
#include <QtWidgets>

using namespace wb;

class ProjectFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static QDir dataFolder() {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)};
    }

    static QStringList recoveryCopies() {
        QStringList names;
        QDirIterator files(dataFolder().path(), {"*.wattbench"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            names << files.nextFileInfo().fileName();
        }
        return names;
    }

    static QMessageBox& messageBox() {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        return box != nullptr ? *box : throw std::runtime_error("no message box is open");
    }

    static void answer(test::Workbench& bench, const char* button) {
        messageBox().findChild<QPushButton*>(button)->click();
        bench.settle();
    }

    /// Whether something was offered.
    static bool offersRecovery(test::Workbench& bench) {
        offerRecovery(&bench.window(), bench.window().files(), [] {});
        return QApplication::activeModalWidget() != nullptr;
    }

    /// Its results are all there, so no step has to run.
    static void openFixture(test::Workbench& bench, const QString& name = "load.wattbench") {
        bench.openSource(test::savedFile(name));
    }

    static void trainRidge(test::Workbench& bench) {
        bench.session().setOptions("choose", TrainOptions{.model = "ridge", .vmd = false});
        bench.session().run(kTrainStep);
        bench.settle(true);
    }

    static void save(test::Workbench& bench, const QString& path) {
        bench.window().files().save();
        bench.chooseFile(path);
    }

    QString written(const QString& name, const QByteArray& bytes) const {
        writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

private Q_SLOTS:
    void init() {
        QVERIFY(dataFolder().path().startsWith(QDir::tempPath()));
        dataFolder().removeRecursively();
        QSettings().clear();
    }

    void cleanupTestCase() { init(); }

    void unsavedWorkIsRecoveredOnceItsWindowIsGone() {
        auto crashing = std::make_unique<test::Workbench>();
        openFixture(*crashing);
        trainRidge(*crashing);
        const Project lost = crashing->session().project();
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(), QStringList{"Simulated campus.wattbench"}, 30000);
        // On a slow machine the first copy was from before training.
        const auto copyIsTrained = [] {
            QDirIterator file(dataFolder().path(), {"*.wattbench"}, QDir::Files,
                              QDirIterator::Subdirectories);
            return loadStudy().isCurrent(kTrainStep,
                                         loadProject({&loadStudy()}, readFile(file.next())).project);
        };
        QTRY_VERIFY_WITH_TIMEOUT(copyIsTrained(), 70000);

        test::Workbench bench;
        QVERIFY(!offersRecovery(bench));
        crashing.reset();
        QVERIFY(offersRecovery(bench));
        WB_VERIFY_CONTAINS(messageBox().text(), "\"Simulated campus\"");
        answer(bench, "recover-later");
        QVERIFY(offersRecovery(bench));
        answer(bench, "recover");
        QVERIFY(bench.session().recipe() == lost.recipe);
        QCOMPARE(bench.session().state(kTrainStep), StepState::Done);
        QCOMPARE(bench.session().result(kResultsStep)->test.loads[0].value,
                 lost.result(kResultsStep)->test.loads[0].value);
        QVERIFY(bench.window().isWindowModified());
        QCOMPARE(recoveryCopies().size(), 1);
        QVERIFY(!offersRecovery(bench));
        save(bench, folder_.filePath("recovered"));
        QTRY_COMPARE(recoveryCopies(), QStringList());
    }

    void workThatWasGivenUpIsNotOffered() {
        test::Workbench bench;
        openFixture(bench);
        bench.session().setOptions("choose", TrainOptions{.model = "ridge"});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies().size(), 1, 30000);
        QVERIFY(!bench.window().close());
        messageBox().button(QMessageBox::Cancel)->click();
        QCOMPARE(recoveryCopies().size(), 1);
        QVERIFY(!bench.window().close());
        messageBox().button(QMessageBox::Discard)->click();
        QTRY_COMPARE(recoveryCopies(), QStringList());
    }

    void aCopyThatCannotBeReadStaysUntilItIsDeleted() {
        RecoveryCopy::create("Oven")->write(test::savedFile("savings.wattbench").bytes.chopped(1));
        test::Workbench bench;
        QVERIFY(offersRecovery(bench));
        answer(bench, "recover");
        WB_VERIFY_CONTAINS(messageBox().text(), "Oven.wattbench is damaged");
        messageBox().accept();
        QTRY_VERIFY(offersRecovery(bench));
        answer(bench, "delete-copy");
        QCOMPARE(recoveryCopies(), QStringList());
    }

    void aFailingAutosaveIsReported() {
        QVERIFY(dataFolder().mkpath("."));
        writeFile(dataFolder().filePath("recovery"), "a file in the folder's place");
        test::Workbench bench;
        openFixture(bench);
        bench.session().setOptions("choose", TrainOptions{.model = "ridge"});
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeModalWidget() != nullptr, 30000);
        WB_VERIFY_CONTAINS(messageBox().text(), "Autosave failed");
    }

    void aFileThatIsStillBeingReadStaysOutOfTheNextProject() {
        test::Workbench bench;
        openFixture(bench);
        QSemaphore latch;
        bench.session().attach("add", kWeatherForecastAttachment, [&] {
            latch.acquire();
            return std::vector<Source>{{"late.csv", "Time,Temperature"}};
        });
        bench.window().files().openSources([] { return std::vector{simulatedCampus(3)}; });
        QTest::qWait(300);
        latch.release();
        bench.settle();
        messageBox().button(QMessageBox::Discard)->click();
        bench.settle();
        QVERIFY(bench.session().recipe() == loadRecipe({simulatedCampus(3)}));
    }

    void aDialogKeepsItsProjectUntilItIsAnswered() {
        test::Workbench bench;
        openFixture(bench);
        bench.window().files().openSources([] { return std::vector{test::savedFile("annual.wattbench")}; });
        bench.window().files().saveAs();
        bench.settle();
        bench.chooseFile(folder_.filePath("first"));
        QCOMPARE(test::openedProject(readFile(folder_.filePath("first.wattbench"))).study->id(), "load");
        QTRY_COMPARE_WITH_TIMEOUT(bench.session().study().id(), "annual", 30000);
    }

    void ofTwoOpeningsTheLaterWinsEvenIfItEndsFirst() {
        test::Workbench bench;
        QSemaphore latch;
        bench.window().files().openSources([&] { return latch.acquire(), std::vector{simulatedCampus(3)}; });
        bench.window().files().openSources([] { return std::vector{simulatedCampus(4)}; });
        QTest::qWait(300);
        latch.release();
        bench.settle();
        QVERIFY(bench.session().recipe() == loadRecipe({simulatedCampus(4)}));
    }

    void closingWaitsForAnExportAndShowsItsFailure() {
        test::Workbench bench;
        bench.session().runTask("export", [](const Control&) { throw Error(Message::verbatim("full")); });
        QVERIFY(!bench.window().close());
        bench.settle();
        QCOMPARE(messageBox().text(), "full");
        messageBox().accept();
        QVERIFY(bench.window().isVisible());
        bench.session().runTask("export", [](const Control&) {});
        QVERIFY(!bench.window().close());
        QTRY_VERIFY(!bench.window().isVisible());
    }

    void anEditDuringTheLastSaveIsAskedAboutAgain() {
        test::Workbench bench;
        bench.open({written("edited.wattbench", test::savedFile("load.wattbench").bytes)});
        bench.session().setOptions("choose", TrainOptions{.model = "ridge"});
        QVERIFY(!bench.window().close());
        messageBox().button(QMessageBox::Save)->click();
        bench.session().setOptions("choose", TrainOptions{.model = "persistence"});
        bench.settle();
        QVERIFY(bench.window().isVisible());
        messageBox().button(QMessageBox::Discard)->click();
        QVERIFY(!bench.window().isVisible());
    }

    void aColleagueNeedsOnlyTheProject() {
        const QString data = written("meter.csv", simulatedCampus(12).bytes);
        test::Workbench author;
        author.open({data});
        author.session().setOptions(
            "correct", CleanOptions{.corrections = {{"Electricity (kW)", "2023-01-03", "2023-01-03"}}});
        trainRidge(author);
        save(author, folder_.filePath("sent"));
        QVERIFY(QFile::remove(data));

        test::Workbench colleague;
        colleague.open({folder_.filePath("sent.wattbench")});
        QVERIFY(!colleague.window().isWindowModified());
        Project project = colleague.session().project();
        for (const QString& step : QStringList{kImportStep, kTrainStep, kResultsStep}) {
            project.results[step] = loadStudy().run(step, project);
        }
        QCOMPARE(project.result(kResultsStep)->test.loads[0].value,
                 author.session().result(kResultsStep)->test.loads[0].value);
    }

    void aRefusedFileChangesNothing() {
        test::Workbench bench;
        openFixture(bench);
        const Recipe before = bench.session().recipe();
        const QByteArray whole = test::savedFile("annual.wattbench").bytes;
        for (const auto& [name, bytes, reason] :
             {std::tuple{"cut.wattbench", whole.first(5000), "is damaged"},
              {"unsigned.wattbench", QByteArray(whole).replace(0, 1, "X"), "is damaged"},
              {"newer.wattbench", QByteArray(whole).replace(whole.indexOf('\n') + 4, 1, "\2"),
               "newer Wattbench"},
              {"cut.wbmodel", test::savedFile("load.wbmodel").bytes.chopped(1), "is damaged"}}) {
            const QString path = written(name, bytes);
            bench.open({path});
            WB_VERIFY_CONTAINS(messageBox().text(), reason);
            messageBox().accept();
            QVERIFY(bench.session().recipe() == before);
            QCOMPARE(readFile(path).bytes, bytes);
        }
        QVERIFY(bench.window().findChildren<QPushButton*>("recent-file").isEmpty());
    }

    void aModelByItselfAsksForReadings() {
        test::Workbench bench;
        openFixture(bench, "annual.wattbench");
        bench.open({written("campus.wbmodel", test::savedFile("load.wbmodel").bytes)});
        bench.chooseFile(written("latest.csv", simulatedCampus(22).bytes));
        QCOMPARE(bench.session().state(kResultsStep), StepState::Done);
        QCOMPARE(bench.session().result(kResultsStep)->next.forecast.horizon, 2);
    }

    void recentFilesOpenInTheirOwnStudy() {
        test::Workbench first;
        first.open({written("R&D.csv", "Year,Use\n2020,1\n2021,2\n")}, "annual");
        first.open({written("campus.wattbench", test::savedFile("load.wattbench").bytes)});
        first.open({folder_.filePath("campus.wattbench")});

        test::Workbench second;
        second.screenshot("start-recent");
        const QList<QPushButton*> buttons = second.page().findChildren<QPushButton*>("recent-file");
        QCOMPARE(buttons.size(), 2);
        QCOMPARE(buttons[1]->text(), "R&&D.csv");
        buttons[1]->click();
        second.settle();
        QCOMPARE(second.session().study().id(), "annual");

        auto* menu = first.window().findChild<QMenu*>("recent-files");
        Q_EMIT menu->aboutToShow();
        WB_VERIFY_CONTAINS(menu->actions().front()->text(), "R&&D.csv");
        menu->actions().back()->trigger();
        QVERIFY(first.window().centralWidget()->findChildren<QPushButton*>("recent-file").isEmpty());
    }

    void theLayoutAndTheLastFolderAreRemembered() {
        const auto dividerOf = [](test::Workbench& bench) {
            bench.goTo("Clean");
            return bench.page().findChild<QSplitter*>();
        };
        test::Workbench first;
        first.window().files().askAndOpen();
        first.chooseFile(written("days.csv", simulatedCampus(3).bytes));
        QSplitter* dragged = dividerOf(first);
        QSplitterHandle* handle = dragged->handle(1);
        const QList<int> untouched = dragged->sizes();
        QTest::mousePress(handle, Qt::LeftButton, {}, {9, 1});
        QTest::mouseMove(handle, {9, -80});
        QTest::mouseRelease(handle, Qt::LeftButton);
        QCOMPARE_LT(dragged->sizes()[0], untouched[0] - 40);

        test::Workbench second;
        second.openSource(simulatedCampus(3));
        QCOMPARE(dividerOf(second)->sizes(), dragged->sizes());
        second.window().files().askAndOpen();
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        QCOMPARE(dialog->directory(), QDir(folder_.path()));
        dialog->reject();

        first.window().showMaximized();
        QVERIFY(first.window().close());
        QMainWindow next;
        restorePlace(next);
        QVERIFY(next.isMaximized());
    }

    void firstFillsAScreenThatIsTooSmallForItsFrame() {
        QSettings().remove("layout");
        QMainWindow window;
        const QSize screen = window.screen()->availableSize();
        for (const QSize size : {screen / 2, screen}) {
            window.resize(size);
            restorePlace(window);
            QCOMPARE(window.isMaximized(), size == screen);
        }
    }
};

WB_TEST(ProjectFilesTest)
#include "project_files_test.moc"
