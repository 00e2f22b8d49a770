#include "core/base/option.h"
#include "core/base/parallel.h"
#include "tests/support/harness.h"

using namespace wb;

namespace {

struct ExampleOptions {
    int count = 3;
    std::vector<double> weights{0.4, 0.6};
    QStringList columns;

    Options declare() {
        return {Option::integer("count", count, 1, 9).titled(Message::tr("Count"), {}),
                Option::numbers("weights", weights, 0, 1), Option::names("columns", columns)};
    }
};

struct Record {
    Series values;
    std::optional<Message> note;
    ExampleOptions options;

    void fields(auto& field) {
        field("values", values);
        field("note", note);
        field("options", options);
    }
};

} // namespace

class BaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placeholdersInUsersTextStayText() {
        QCOMPARE(Message::tr("%1 has %2 rows, 5%").arg(QString("RH %2")).arg(7).text(),
                 "RH %2 has 7 rows, 5%");
    }

    void optionsRefuseBadValuesByName() {
        ExampleOptions options;
        const Option count = options.declare()[0];
        QCOMPARE(test::errorOf([&] { count.assignText("12"); }),
                 "Count (--count): 12 is not between 1 and 9.");
        WB_VERIFY_CONTAINS(test::errorOf([&] { count.assignText("2.5"); }), "not a whole number");
        WB_VERIFY_CONTAINS(test::errorOf([&] { count.assignText("nan"); }), "not between");
        WB_VERIFY_CONTAINS(test::errorOf([&] { count.assignText("many"); }), "not a number");
        QCOMPARE(options.count, 3);
    }

    void namesMayHoldCommas() {
        ExampleOptions options;
        const Option columns = options.declare()[2];
        columns.assignText(R"(KW, "Load, east" ,gas)");
        QCOMPARE(options.columns, (QStringList{"KW", "Load, east", "gas"}));
        QCOMPARE(columns.valueText(), R"(KW,"Load, east",gas)");
    }

    void archiveRestoresEveryMember() {
        const Record saved{{1.5, -2e300}, Message::tr("%1 rows").arg(4), {7, {0.25}, {"a"}}};
        const auto loaded = decoded<Record>(QCborValue::fromCbor(encode(saved).toCbor()));
        QCOMPARE(loaded.values, saved.values);
        QCOMPARE(loaded.note->text(), "4 rows");
        QCOMPARE(loaded.options.count, 7);
        QCOMPARE(loaded.options.weights, saved.options.weights);
    }

    void parallelForVisitsEachIndexOnceAndRethrows() {
        std::vector<int> visits(1000);
        parallelFor(1000, [&](Index index) { ++visits[index]; });
        QCOMPARE(visits, std::vector<int>(1000, 1));
        const auto failing = [](Index index) {
            if (index == 5) {
                throw Error(Message::verbatim("five"));
            }
        };
        QCOMPARE(test::errorOf([&] { parallelFor(10, failing); }), "five");
    }
};

WB_TEST(BaseTest)
#include "base_test.moc"
