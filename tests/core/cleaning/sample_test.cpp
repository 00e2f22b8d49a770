#include "core/io/import.h"
#include "core/samples/campus.h"
#include "tests/core/cleaning/meters.h"

using namespace wb;
using namespace wb::test;

class SimulatedCampusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importsWithItsRolesAndUnits() {
        const Source source = simulatedCampus();
        WB_VERIFY_CONTAINS(source.name, "Simulated");
        const ImportResult imported = importTable({source}, {});
        QCOMPARE(imported.table.rows(), 8760);
        QStringList units;
        for (const QString& load : imported.table.names(Role::Load)) {
            units << imported.table.column(load).unit;
        }
        QCOMPARE(units, QStringList({"kW", "MMBtu/h", "tons"}));
        QCOMPARE(imported.table.names(Role::Weather).size(), 4);
        QCOMPARE(imported.table.names(Role::DayType).size(), 1);
        QCOMPARE(source.bytes.count("holiday"), 11 * 24 + 2 * 24);
    }

    void dependsOnItsSeedAlone() {
        QCOMPARE(simulatedCampus(9, 4).bytes, simulatedCampus(9, 4).bytes);
        QVERIFY(simulatedCampus(9, 4).bytes != simulatedCampus(9, 5).bytes);
        WB_VERIFY_CONTAINS(errorOf([] { simulatedCampus(0); }), "days");
    }

    void cleaningFindsExactlyThePlantedFaults() {
        for (const int days : {10, 21, 60, 120, 365, 800}) {
            for (const int seed : {1, 2, 3}) {
                const CleanResult result =
                    cleanTable(importTable({simulatedCampus(days, seed)}, {}).table, {});
                std::vector<SeriesQuality> planted(result.quality.size());
                for (const auto& [load, fault] : plantedFaults(days)) {
                    planted[load].faults.push_back(fault);
                }
                for (std::size_t series = 0; series < planted.size(); ++series) {
                    QCOMPARE(faultsText(result.quality[series]), faultsText(planted[series]));
                }
            }
        }
    }
};

WB_TEST(SimulatedCampusTest)
#include "sample_test.moc"
