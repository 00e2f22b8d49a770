#include "core/table/calendar.h"
#include "tests/core/cleaning/meters.h"

using namespace wb;
using namespace wb::test;

namespace {

struct Trial {
    Table table;
    CleanOptions options;
    /// Rows at the start, inside and at the end of each fault, where a cut is most likely to show a leak.
    std::vector<Index> cuts{0, 1, 2, 3, 7};
};

void addTrouble(Trial& trial, Random& random) {
    Series& values = trial.table.columns.front().values;
    const Index rows = trial.table.rows();
    const Index day = stepsIn(kDay, trial.table.step);
    const Index kind = random.below(7);
    const Index length =
        kind == 6 ? (13 + random.below(9)) * day : 1 + random.below(random.below(2) * 3 * day + 4);
    const Index begin = random.below(5) == 0 ? random.below(3) : random.below(rows - length);
    const Rows range{begin, begin + length};
    const std::array factors{kMissing, 0.0, -1.0, 1.6, 1e30, 0.0, 3.0};
    rescale(values, range, factors.at(kind), kind == 5 ? 99 : 0);
    for (const Index cut : {begin, begin + random.below(length), range.end, range.end + 2 * day}) {
        trial.cuts.push_back(std::min(cut, rows - 1));
    }
    if (random.below(4) == 0) {
        const Clock clock(trial.table.zone);
        trial.options.corrections.push_back({"load", clock.iso(trial.table.time[begin]),
                                             clock.iso(trial.table.time[range.end - 1]),
                                             static_cast<Correction::Action>(random.below(3))});
    }
}

Trial randomTrial(std::uint64_t seed) {
    Random random(seed);
    const Seconds step = std::array{kHour / 4, kHour, kHour, 4 * kHour, 12 * kHour, kDay}.at(seed % 6);
    Trial trial{loadTable(officeLoad(step < kHour ? 40 : 110, step, seed), step)};
    trial.table.zone = random.below(2) == 0 ? "Europe/Berlin" : "";
    trial.table.columns.front().role = random.below(8) == 0 ? Role::Weather : Role::Load;
    if (random.below(2) == 0) {
        Series types(trial.table.rows());
        std::ranges::generate(types, [&] { return static_cast<double>(random.below(3)); });
        trial.table.columns.push_back({"type", {}, Role::DayType, types});
    }
    trial.options = {.method = static_cast<CleanMethod>(std::max<Index>(random.below(5) - 2, 0)),
                     .threshold = random.below(2) == 0 ? 0 : random.uniform(1, 6),
                     .influence = random.uniform(),
                     .shortGapHours = static_cast<double>(random.below(4) * 6),
                     .fillLongGaps = random.below(2) == 0};
    for (int trouble = 0; trouble < 8; ++trouble) {
        addTrouble(trial, random);
    }
    return trial;
}

} // namespace

class CleaningCausalityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyRowLooksAsItWouldIfTheTableEndedThere() {
        Index revised = 0;
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            const auto [table, options, cuts] = randomTrial(seed);
            const JudgedSeries whole(table, table.columns.front(), options);
            const Series hindsight = whole.before(table.rows()).values;
            for (const Index origin : cuts) {
                const Table cut = table.slice({0, origin + 1});
                const CleanedSeries expected =
                    JudgedSeries(cut, cut.columns.front(), options).before(origin + 1);
                const CleanedSeries actual = whole.before(origin + 1);
                const QByteArray place = QString("seed %1, origin %2").arg(seed).arg(origin).toUtf8();
                QVERIFY2(sameBits(actual.values, expected.values), place);
                QVERIFY2(sameBits(actual.trusted, expected.trusted), place);

                Series padded(400, kMissing);
                padded.insert(padded.end(), expected.values.begin(), expected.values.end());
                for (const std::size_t size : {1, 3, 360}) {
                    Series window(size);
                    whole.asOf(origin, window);
                    QVERIFY2(sameBits(window, std::span(padded).last(size)), place);
                }
                revised += sameBits(actual.values, std::span(hindsight).first(origin + 1)) ? 0 : 1;
            }
        }
        // Hindsight does differ, so the comparison above could fail.
        QVERIFY(revised > 1000);
    }
};

WB_TEST(CleaningCausalityTest)
#include "causality_test.moc"
