#include "tests/cli/program.h"

#include "core/base/files.h"

#include <QJsonDocument>

namespace wb::test {

QJsonObject Outcome::json() const {
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

Outcome Program::run(const QStringList& arguments) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    QProcessEnvironment spoken = environment;
    spoken.insert("LANGUAGE", systemLanguage);
    process.setProcessEnvironment(spoken);
    process.start(QCoreApplication::applicationDirPath() + "/../bin/wattbench-cli", arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString Program::write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QStringList Program::lines(const QString& name) const {
    return QString::fromUtf8(readFile(path(name)).bytes).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
}

} // namespace wb::test
