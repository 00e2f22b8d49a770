#include "core/forecast/model_file.h"
#include "tests/core/forecast/fixtures.h"

using namespace wb;

class ModelsTest : public QObject {
    Q_OBJECT

    const Table table_ = test::rhythmicTable(1000);

private Q_SLOTS:
    void initTestCase_data() { test::addModelRows(); }

    void learns() {
        QFETCH_GLOBAL(QString, model);
        const Evaluation evaluation = test::trainAndTest(table_, test::quickOptions(model, 15));
        if (model == "seasonal-naive") {
            const Series& power = table_.columns[0].values;
            QCOMPARE(evaluation.test.loads[0].value.front(), power[900 - 24]);
        } else if (model == "persistence") {
            QCOMPARE(evaluation.meanMape(), evaluation.meanPersistenceMape());
        } else {
            QCOMPARE_LT(evaluation.meanMape(), 0.6 * evaluation.meanPersistenceMape());
            QCOMPARE_GT(evaluation.scores[0].coverage, 0.75);
        }
        QCOMPARE(evaluation.scores[0].scored, 1.0);
    }

    void repeatsWithASeedAndReloads() {
        QFETCH_GLOBAL(QString, model);
        const Fitted fitted = fit(table_, test::quickOptions(model)).fitted;
        const QByteArray saved = saveModel(fitted);
        QVERIFY(saveModel(fit(table_, test::quickOptions(model)).fitted) == saved);
        QVERIFY(encode(evaluate(loadModel({"m", saved}), table_)) == encode(evaluate(fitted, table_)));
    }

    void cancels() {
        QFETCH_GLOBAL(QString, model);
        std::stop_source stop;
        const Control control{.cancel = stop.get_token(), .onProgress = [&](double done) {
                                  if (done > 0.022) {
                                      stop.request_stop();
                                  }
                              }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, fit(table_, test::quickOptions(model, 5000), control));
    }
};

WB_TEST(ModelsTest)
#include "models_test.moc"
