#pragma once

#include "core/base/message.h"
#include "core/base/numbers.h"

#include <QFileInfo>
#include <QMap>
#include <QTest>

#include <functional>
#include <memory>

namespace wb::test {

bool registerClass(const char* name, std::unique_ptr<QObject> (*make)()) noexcept;

/// Runs every registered class, or the one named by the first argument; Qt Test takes the other arguments.
int runRegistered(QStringList arguments);

/// A path under the `shared` folder beside the checkout, which holds data that the project may not ship.
QString sharedPath(const QString& relative);
/// A path under the checkout.
QString sourcePath(const QString& relative);

/// The columns of a plain comma-separated file by name, read without the product's own reader.
/// A cell that is not a number is missing.
QMap<QString, Series> readPlainCsv(const QString& path);

/// The text of the Error that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

} // namespace wb::test

/// After a test class, outside any namespace.
#define WB_TEST(Class)                                                                                       \
    static const bool registered##Class = wb::test::registerClass(                                           \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define WB_NEEDS_SHARED()                                                                                    \
    do {                                                                                                     \
        if (!QFileInfo::exists(wb::test::sharedPath("data"))) {                                              \
            QSKIP("needs the real data in ../shared");                                                       \
        }                                                                                                    \
    } while (false)

#define WB_COMPARE_NEAR(actual, expected, tolerance)                                                         \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(                                                                                     \
                 QString("%1 is not %2").arg(double(actual), 0, 'g', 12).arg(double(expected), 0, 'g', 12)))

#define WB_VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
