#include "tests/support/harness.h"

#include "core/base/files.h"

#include <QDir>

#include <map>

namespace wb::test {
namespace {

std::map<QString, std::unique_ptr<QObject> (*)()>& registry() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> classes;
    return classes;
}

} // namespace

bool registerClass(const char* name, std::unique_ptr<QObject> (*make)()) noexcept {
    return registry().emplace(name, make).second;
}

int runRegistered(QStringList arguments) {
    // Qt Test's handler can hang the run after a crash: it attaches a debugger, and repeats the signal for
    // ever.
    arguments.append("-nocrashhandler");
    const QString only = registry().contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    int failures = 0;
    for (const auto& [name, make] : registry()) {
        if (only.isEmpty() || only == name) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(QStringLiteral(WB_SOURCE_DIR "/") + relative);
}

QString sharedPath(const QString& relative) {
    return sourcePath("../shared/" + relative);
}

QMap<QString, Series> readPlainCsv(const QString& path) {
    QStringList lines =
        QString::fromUtf8(readFile(path).bytes).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    const QStringList names = lines.takeFirst().split(u',');
    QMap<QString, Series> columns;
    for (const QString& line : lines) {
        const QStringList cells = line.split(u',');
        for (qsizetype column = 0; column < names.size(); ++column) {
            bool isNumber = false;
            const double value = cells.value(column).toDouble(&isNumber);
            columns[names[column]].push_back(isNumber ? value : kMissing);
        }
    }
    return columns;
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message().text();
    }
    return {};
}

} // namespace wb::test
