#include "core/learners/device.h"
#include "tests/ui/workbench.h"

#include <QtWidgets>

using namespace wb;

class DeviceMenuTest : public QObject {
    Q_OBJECT

    static QAction& device(test::Workbench& bench, const QString& key) {
        return *bench.window().findChild<QAction*>("device-" + key);
    }

private Q_SLOTS:
    void cleanup() {
        QSettings().remove("device");
        chooseDevice(DeviceChoice::Automatic);
    }

    void theChoiceIsRemembered() {
        {
            test::Workbench bench;
            QVERIFY(device(bench, "auto").isChecked());
            device(bench, "cpu").trigger();
        }
        test::Workbench bench;
        QVERIFY(device(bench, "cpu").isChecked());
        QCOMPARE(trainingDevice(), Device::Processor);
    }

    void aMissingGpuIsNamedAndNotTaken() {
        if (networkEngine().hasCuda()) {
            QSKIP("This computer has a GPU.");
        }
        test::Workbench bench;
        device(bench, "cuda").trigger();
        bench.settle();
        WB_VERIFY_CONTAINS(bench.window().findChild<QMessageBox*>()->text(), "There is no CUDA GPU");
        QVERIFY(device(bench, "auto").isChecked());
        QCOMPARE(trainingDevice(), Device::Processor);
    }

    void aRememberedGpuIsAskedForInTraining() {
        QSettings().setValue("device", "cuda");
        test::Workbench bench;
        QVERIFY(bench.session().isIdle());
        QCOMPARE(test::errorOf(trainingDevice).contains("There is no CUDA GPU"), !networkEngine().hasCuda());
        device(bench, "cpu").trigger();
        QCOMPARE(trainingDevice(), Device::Processor);
    }
};

WB_TEST(DeviceMenuTest)
#include "device_menu_test.moc"
