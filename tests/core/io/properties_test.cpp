#include "core/base/archive.h"
#include "core/base/random.h"
#include "core/io/csv_writer.h"
#include "core/io/xlsx_writer.h"
#include "tests/core/io/imported.h"

#include <QLocale>
#include <QScopeGuard>

#include <clocale>
#include <ctime>

using namespace wb;
using test::imported;

class ImportPropertiesTest : public QObject {
    Q_OBJECT

    template <class T>
    static T oneOf(const std::vector<T>& items, Random& random) {
        return items[random.below(std::ssize(items))];
    }

    /// Starts shortly before a change of some zone's clock, and has gaps.
    static Table randomTable(Random& random) {
        Table table{.step = oneOf<Seconds>({10, 15 * kMinute, kHour, kDay}, random)};
        if (table.step < kDay) {
            table.zone = oneOf<QString>({"", "UTC", "UTC+05:45", "UTC-07:00", "Europe/Berlin",
                                         "America/Chicago", "Australia/Adelaide"},
                                        random);
        }
        const auto date =
            oneOf<QString>({"2024-10-27", "2024-03-10", "2023-11-05", "2024-04-07", "1969-12-31"}, random);
        const Seconds start = Clock(table.zone).parse(date).value() - 5 * table.step;
        std::vector<QString> names{"Load (kW)", "温度（℃）", "=SUM(A1)",     "-5 floor; \"B\", kW",
                                   "007",       "a|b",       "Dew point °F", "x_1 <&>",
                                   "Gas [m³]",  "'quoted'"};
        random.shuffle(names);
        for (Index column = random.below(4); column >= 0; --column) {
            table.columns.push_back({names[column]});
        }
        const Index rows = 30 + random.below(120);
        const Rows gap{1 + random.below(rows), random.below(rows - 1)};
        for (Index row = 0; row < rows; ++row) {
            table.time.push_back(start + row * table.step);
            for (Column& column : table.columns) {
                const double size = oneOf<double>({0, 1, 1, 1e3, 1e-12, 1e30, 1e300, 1e-300}, random);
                const bool blank = row > 0 && (gap.contains(row) || random.below(10) == 0);
                column.values.push_back(blank ? kMissing : size * random.normal());
            }
        }
        return table;
    }

    static void verifySame(const Table& back, const Table& table, double relativeError) {
        QCOMPARE(back.time, table.time);
        QCOMPARE(back.step, table.step);
        QCOMPARE(back.columns.size(), table.columns.size());
        for (const Seconds time : table.time) {
            QCOMPARE(Clock(back.zone).iso(time), Clock(table.zone).iso(time));
        }
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            QCOMPARE(back.columns[index].name, table.columns[index].name);
            const auto isSame = [&](double one, double other) {
                return isMissing(one) ? isMissing(other)
                                      : std::abs(one - other) <= relativeError * std::abs(one);
            };
            QVERIFY(std::ranges::equal(table.columns[index].values, back.columns[index].values, isSame));
        }
    }

    static void verifyOrderIsNothing(const QByteArray& csv, Random& random) {
        const QByteArrayList lines = csv.trimmed().split('\n');
        std::vector<QByteArray> rows(lines.begin() + 1, lines.end());
        const QCborValue expected = encode(imported({csv}).table);
        std::ranges::reverse(rows);
        for (int round = 0; round < 3; ++round, random.shuffle(rows)) {
            const QByteArray moved =
                lines.front() + '\n' + QByteArrayList(rows.begin(), rows.end()).join('\n');
            QVERIFY2(encode(imported({moved}).table) == expected, moved.left(300).data());
        }
    }

private Q_SLOTS:
    void exportThenImportIsTheIdentity() {
        Random random(1);
        for (int trial = 0; trial < 40 && !QTest::currentTestFailed(); ++trial) {
            const Table table = randomTable(random);
            const QByteArray csv = tableToCsv(table);
            verifySame(imported({csv}).table, table, 0);
            verifySame(imported({xlsxOf(csv)}).table, table, 1e-15);
        }
    }

    void theOrderOfRowsChangesNothing() {
        Random random(2);
        for (int trial = 0; trial < 20 && !QTest::currentTestFailed(); ++trial) {
            verifyOrderIsNothing(tableToCsv(randomTable(random)), random);
        }
        const auto reading = [](Index row) { return QString::number(row * 7 % 11); };
        verifyOrderIsNothing(test::generated("time,kW", "2024-01-01T00:00", kHour, 48, reading) +
                                 "2024-03-01T00:00:00,5\n",
                             random);
        // Offsets of no zone that import knows.
        verifyOrderIsNothing(
            "time,kW\n2024-01-01T00:00+06:00,1\n2024-01-01T02:00+07:00,2\n2024-01-01T03:00+07:00,4\n",
            random);
    }

    void theComputersZoneAndLocaleChangeNothing() {
        const auto results = [] {
            Random random(3);
            QByteArrayList files{"Zeit;kW\n30. APRIL 2024 02:30;1.234,5\nFRI, 3 MAY 2024 02:30;INF\n"};
            for (int trial = 0; trial < 5; ++trial) {
                files << tableToCsv(randomTable(random));
                files << xlsxOf(files.back());
            }
            QCborArray all;
            for (const QByteArray& file : files) {
                const ImportResult result = imported({file});
                all << encode(result) << tableToCsv(result.table);
            }
            return all;
        };
        const QCborArray expected = results();
        const QByteArray zone = qgetenv("TZ");
        const QByteArray locale = std::setlocale(LC_ALL, nullptr);
        const auto restore = qScopeGuard([&, before = QLocale()] {
            zone.isEmpty() ? qunsetenv("TZ") : qputenv("TZ", zone);
            tzset();
            std::setlocale(LC_ALL, locale.data());
            QLocale::setDefault(before);
        });
        for (const auto& [otherZone, name] :
             {std::pair{"America/Santiago", "tr_TR"}, {"Pacific/Chatham", "ar_EG"}}) {
            qputenv("TZ", otherZone);
            tzset();
            std::setlocale(LC_ALL, name); // Where it is installed.
            QLocale::setDefault(QLocale(name));
            QVERIFY2(results() == expected, name);
        }
    }
};

WB_TEST(ImportPropertiesTest)
#include "properties_test.moc"
