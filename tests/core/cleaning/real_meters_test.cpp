#include "tests/core/cleaning/meters.h"

using namespace wb;
using namespace wb::test;

class RealMetersTest : public QObject {
    Q_OBJECT

    static Series meter(const QString& file, const QString& column) {
        return readPlainCsv(sharedPath("data/" + file))[column];
    }

    static Series trustedOf(const Series& raw, Seconds step = kHour) {
        return trustedReadings(cleanTable(loadTable(raw, step), {})).columns.front().values;
    }

    static Index untrustedIn(Series trusted, Rows rows) {
        return std::ranges::count_if(rowsOf(trusted, rows), isMissing);
    }

private Q_SLOTS:
    void init() { WB_NEEDS_SHARED(); }

    void asuWildValuesAreFlaggedOnArrival() {
        const auto isWild = [](double value) { return value < 5000 || value > 40000; };
        for (const auto& [file, count] :
             {std::pair{"campus/asu_2021.csv", 33}, {"campus/asu_2022.csv", 118}}) {
            const Series raw = meter(file, "KW");
            QCOMPARE(std::ranges::count_if(raw, isWild), count);
            QCOMPARE(std::ranges::count_if(trustedOf(raw), isWild), 0);
            QCOMPARE(std::ranges::count_if(onArrival(raw), isWild), 0);
        }
    }

    void asuLongFaultsAreFlagged() {
        WB_VERIFY_CONTAINS(faultsIn(meter("campus/asu_2021.csv", "KW")), "stuck 1392-2184");
        const Series heating = trustedOf(meter("campus/asu_2022.csv", "HTmmBTU"));
        QCOMPARE(untrustedIn(heating, {0, 744}), 0);
        QCOMPARE(untrustedIn(heating, {744, 1416}), 28 * 24);
        QCOMPARE(untrustedIn(heating, {1416, 2008}), 592); // March reads double.
        QCOMPARE(untrustedIn(heating, {2008, 4400}), 0);
        QCOMPARE(untrustedIn(trustedOf(meter("campus/asu_2022.csv", "CHWTON")), {8031, 8033}), 2);
    }

    void asuTestPartsStayTrusted() {
        for (const char* file : {"campus/asu_2021.csv", "campus/asu_2022.csv"}) {
            for (const char* load : {"KW", "HTmmBTU", "CHWTON", "KWS"}) {
                QVERIFY2(untrustedIn(trustedOf(meter(file, load)), {7884, 8760}) <= 876 / 200, load);
            }
        }
    }

    void cambridgeGasIsLeftAlone() {
        const Series gas = meter("loads/cambridge_b0_2017-2019.csv", "gas_kWh");
        const Series trusted = trustedOf(gas);
        QCOMPARE(std::ranges::count(trusted, 0), 11844);
        QCOMPARE(untrustedIn(trusted, {8000, 12000}), 0);
        QVERIFY(untrustedIn(trusted, {0, std::ssize(gas)}) <= 5);
    }

    void cambridgeDropoutsAreFlagged() {
        const QString faults = faultsIn(meter("loads/cambridge_b0_2017-2019.csv", "electricity_kWh"));
        WB_VERIFY_CONTAINS(faults, "dropout 10897-10920");
        WB_VERIFY_CONTAINS(faults, "dropout 17497-17520");
        QVERIFY(!faults.contains("shift"));
    }

    void victoriaHeatwavesAreBelievedOnArrival() {
        const Series demand = meter("loads/vic_electricity.csv", "Demand");
        QCOMPARE(faultsIn(demand, kHour / 2), "");
        QVERIFY(sameBits(onArrival(demand, kHour / 2), demand));
    }

    void cleanStretchesStayTrusted() {
        for (const Stretch& stretch : cleanStretches()) {
            const SeriesQuality quality = cleanTable(stretch.table, {}).quality.front();
            QVERIFY2(quality.flagged() <= stretch.table.rows() / 500,
                     qPrintable(stretch.name + ": " + faultsText(quality)));
        }
    }

    void plantedFaultsOfEveryKindAreFound() {
        std::vector<Stretch> heldOut = cleanStretches();
        std::erase_if(heldOut, [](const Stretch& stretch) { return !stretch.isHeldOut; });
        for (int kind = 0; kind < kPlantings; ++kind) {
            const auto planting = static_cast<Planting>(kind);
            const Tally tally = scorePlanted(heldOut, planting, {});
            QVERIFY2(tally.precision() >= 0.95 && tally.recall() >= 0.95, nameOf(planting));
        }
    }
};

WB_TEST(RealMetersTest)
#include "real_meters_test.moc"
