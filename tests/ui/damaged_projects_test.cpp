#include "core/report/studies/study_report.h"
#include "tests/core/project/projects.h"
#include "tests/support/damage.h"
#include "tests/ui/workbench.h"
#include "ui/export/result_scope.h"
#include "ui/shell/project_files.h"

#include <QtWidgets>

#include <ranges>

using namespace wb;

/// A project with any one value damaged is refused, or else drawn. Under AddressSanitizer this shows what a
/// missing `isSound` lets through.
class DamagedProjectsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Workbench> bench_;
    QMap<QString, QCborMap> contents_;

    void showPagesOf(const QString& step) {
        auto* steps = bench_->window().centralWidget()->findChild<QListWidget*>("steps");
        auto* pages = bench_->window().centralWidget()->findChild<QStackedLayout*>("pages");
        const auto showsStep = [&](int row) {
            return std::ranges::any_of(pages->widget(row)->findChildren<ResultScope*>(),
                                       [&](const ResultScope* scope) { return scope->shows(step); });
        };
        const auto rows = std::views::iota(1, pages->count());
        for (const int row : rows) {
            if (showsStep(row) || std::ranges::none_of(rows, showsStep)) {
                steps->setCurrentRow(row);
                showTabs();
            }
        }
    }

    void showTabs() {
        QCoreApplication::processEvents();
        for (QTabWidget* tabs : bench_->page().findChildren<QTabWidget*>()) {
            for (int tab = tabs->count() - 1; tab >= 0; --tab) {
                tabs->setCurrentIndex(tab);
                QCoreApplication::processEvents();
            }
        }
    }

private Q_SLOTS:
    void initTestCase() {
        bench_ = std::make_unique<test::Workbench>();
        for (const QString study : {"load", "savings", "annual"}) {
            contents_[study] = test::contentOf(test::savedFile(study + u'.' + kProjectSuffix).bytes);
        }
    }

    void cleanupTestCase() { bench_.reset(); }

    void areRefusedOrDrawn_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<test::Place>("place");
        int count = 0;
        for (const auto& [id, content] : contents_.asKeyValueRange()) {
            for (const test::Place& place : test::placesIn(content)) {
                if (place.size() > 3 && (test::isThorough() || ++count % 61 == 0)) {
                    QTest::newRow(qPrintable(id + u'/' + test::textOf(place))) << id << place;
                }
            }
        }
    }

    void areRefusedOrDrawn() {
        QFETCH(QString, id);
        QFETCH(test::Place, place);
        if (bench_->session().study().id() != id ||
            !bench_->session().study().hasData(bench_->session().recipe())) {
            bench_->openSource(test::savedFile(id + u'.' + kProjectSuffix));
        }
        for (const QCborValue& damage : test::damagedForms(test::valueAt(contents_[id], place))) {
            LoadedProject opened;
            const QString refusal = test::errorOf([&] {
                opened = test::openedProject(test::withValueAt(contents_[id], place, damage).toCbor());
            });
            if (!refusal.isEmpty()) {
                WB_VERIFY_CONTAINS(refusal, "Cannot open the project");
                continue;
            }
            test::errorOf([&] { reportOf(*opened.study, opened.project); });
            bench_->session().reset(opened.project);
            bench_->settle();
            showPagesOf(place[1].toString());
            for (const QLabel* label : bench_->page().findChildren<QLabel*>()) {
                QVERIFY2(!label->text().contains("Internal error"), qPrintable(label->text()));
            }
        }
    }
};

WB_TEST(DamagedProjectsTest)
#include "damaged_projects_test.moc"
