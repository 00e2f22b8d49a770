#pragma once

#include "tests/support/harness.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace wb::test {

struct Outcome {
    int status = -1; ///< -1 after a crash.
    QString output;
    QString errors;

    QJsonObject json() const;
};

/// Runs wattbench-cli in a scratch folder of its own.
class Program {
public:
    Outcome run(const QStringList& arguments) const;

    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QStringList lines(const QString& name) const;

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QString systemLanguage = "en";

private:
    QTemporaryDir folder_;
};

} // namespace wb::test

#define WB_VERIFY_SUCCESS(outcome) QVERIFY2((outcome).status == 0, qPrintable((outcome).errors))
