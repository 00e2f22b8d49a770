#include "core/annual/backtest.h"
#include "core/annual/derived.h"
#include "tests/core/annual/regions.h"

#include <QDir>

using namespace wb;
using namespace wb::annual;
using namespace wb::test;

namespace {

const QString kPeople = "Population (thousand)";
const QString kIndustry = "Industrial output (index)";
const QString kCoal = "Coal output (kt)";

void addWorkedOut(Region& region, const QString& name, const QString& other, int digits,
                  const std::function<double(double, double)>& formula) {
    Yearly added{name, valuesOfDriver(region, other)};
    for (Index row = 0; row < region.years(); ++row) {
        added.values[row] =
            QString::number(formula(region.target.values[row], added.values[row]), 'g', digits).toDouble();
    }
    region.drivers.push_back(added);
}

QStringList derivedIn(const Region& region) {
    QStringList names;
    for (const auto& [name, clause] : derivedDrivers(region)) {
        names << name;
    }
    return names;
}

} // namespace

class DerivedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWorkedOutDriverIsFoundAndTheOtherKept() {
        const auto check = [](const QString& name, const QString& other, int digits, const auto& formula) {
            Region region = regionIn(simulatedRegion());
            addWorkedOut(region, name, other, digits, formula);
            region.drivers.back().values[4] = kMissing;
            QCOMPARE(derivedIn(region), QStringList{name});
            std::ranges::reverse(region.drivers);
            QCOMPARE(derivedIn(region), QStringList{name});
        };
        check("x1", kPeople, 3, [](double use, double people) { return 1000 * use / people; });
        check("Intensity", kIndustry, 4, std::divides());
        check("Output per GWh", kIndustry, 4, [](double use, double output) { return output / use; });
        check("Revenue", "Electricity price (index)", 6, std::multiplies());
        check("x2", kCoal, 5, std::plus());
    }

    void aGrowthRateStandsForItsAmount() {
        Region region = regionIn(simulatedRegion());
        addWorkedOut(region, "Intensity", kIndustry, 4, std::divides());
        Yearly& output = *std::ranges::find(region.drivers, kIndustry, &Yearly::name);
        for (Index row = region.years() - 1; row >= 0; --row) {
            output.values[row] =
                row == 0 ? kMissing
                         : std::round(1e4 * (output.values[row] / output.values[row - 1] - 1)) / 100;
        }
        output.isRate = true;
        QCOMPARE(derivedIn(region), QStringList{"Intensity"});
    }

    void lastYearsTargetAndItsChangeAreFound() {
        Region region = regionIn(simulatedRegion());
        Yearly before{"before", {kMissing}};
        Yearly change{"change", {kMissing}};
        for (Index row = 1; row < region.years(); ++row) {
            before.values.push_back(region.target.values[row - 1]);
            change.values.push_back(region.target.values[row] - region.target.values[row - 1]);
        }
        region.drivers.insert(region.drivers.end(), {before, change});
        QCOMPARE(derivedIn(region), (QStringList{"before", "change"}));
    }

    void sectorsThatAddUpAreAllFound() {
        Region region = regionIn(simulatedRegion());
        addWorkedOut(region, "a", kCoal, 5, [](double, double coal) { return coal / 10; });
        addWorkedOut(region, "b", kIndustry, 5, [](double, double output) { return 9 * output; });
        addWorkedOut(region, "c", "a", 5, std::minus());
        std::ranges::transform(valuesOfDriver(region, "c"), valuesOfDriver(region, "b"),
                               valuesOfDriver(region, "c").begin(), std::minus());
        QCOMPARE(derivedIn(region), (QStringList{"a", "b", "c"}));
    }

    void itsTestYearsReachNoForecast() {
        Region region = regionIn(simulatedRegion());
        addWorkedOut(region, "Use per person", kPeople, 4, std::divides());
        const Tested before = testModel(region, quickOptions());
        QVERIFY(before.trial.inputs.contains(kPeople) && !before.trial.inputs.contains("Use per person"));
        WB_VERIFY_CONTAINS(before.warnings.back().message.text(),
                           "Use per person is worked out from Electricity (GWh) and Population");
        Series& perPerson = valuesOfDriver(region, "Use per person");
        std::fill(perPerson.begin() + region.test.begin, perPerson.end(), 1);
        QCOMPARE(encode(testModel(region, quickOptions()).trial.band), encode(before.trial.band));

        AnnualOptions ticked = quickOptions();
        ticked.selection.keep = {"Use per person"};
        QVERIFY(hasWarning(testModel(region, ticked).warnings, "answer-given"));
    }

    void noSimulatedDriverIsCaught() {
        for (int seed = 1; seed <= 40; ++seed) {
            for (const int last : {1995, 1999, 2008}) {
                QCOMPARE(derivedIn(regionIn(simulatedRegion(seed), {.trainUntil = last})), QStringList());
            }
        }
    }

    void noRealDriverIsCaught() {
        WB_NEEDS_SHARED();
        const QFileInfoList files = QDir(sharedPath("data/annual")).entryInfoList({"*_*.csv"});
        QCOMPARE(files.size(), 6);
        for (const QFileInfo& file : files) {
            Region region = regionIn(readFile(file.filePath()));
            for (region.test.begin = kFewestTrainingYears; region.test.begin <= region.years();
                 ++region.test.begin) {
                QCOMPARE(derivedIn(region), QStringList());
            }
        }
    }
};

WB_TEST(DerivedTest)
#include "derived_test.moc"
