#include "core/base/random.h"
#include "tests/core/project/projects.h"
#include "tests/support/harness.h"

#include <QDir>
#include <QTemporaryDir>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <thread>

using namespace wb;

namespace {

/// Starts a copy of this process that ends with what `work` returns.
pid_t startCopy(const std::function<int()>& work) {
    const pid_t copy = fork();
    if (copy == 0) {
        _exit(work());
    }
    return copy > 0 ? copy : throw std::runtime_error("cannot start a process");
}

int statusOnEnding(pid_t copy) {
    int status = 0;
    waitpid(copy, &status, 0);
    return status;
}

} // namespace

class FailedSavesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKilledSaveLeavesAWholeProject() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("saved");
        const QByteArrayList projects{test::savedFile("load.wattbench").bytes,
                                      test::savedFile("annual.wattbench").bytes};
        writeFile(path, projects[0]);
        Random random(1);
        for (int kill = 0; kill < 100; ++kill) {
            const pid_t saver = startCopy([&] -> int {
                for (int turn = kill;; ++turn) {
                    writeFile(path, projects[turn % 2]);
                }
            });
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(30'000)));
            ::kill(saver, SIGKILL);
            QCOMPARE(WTERMSIG(statusOnEnding(saver)), SIGKILL);
            const Source left = readFile(path);
            QVERIFY(projects.contains(left.bytes));
            QVERIFY(!test::openedProject(left).project.results.empty());
        }
    }

    void aFullDiskLeavesTheEarlierFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("saved");
        writeFile(path, "earlier");
        // Qt buffers the smaller, and writes the larger at once.
        for (const qsizetype size : {2'000, 200'000}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{1'000, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString error = test::errorOf([&] { writeFile(path, QByteArray(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &usual);
            WB_VERIFY_CONTAINS(error, qt_error_string(EFBIG));
            QCOMPARE(readFile(path).bytes, "earlier");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"saved"});
        }
    }

    void aReadOnlyFolderKeepsTheEarlierFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("saved");
        writeFile(path, "earlier");
        const QFile::Permissions usual = QFile::permissions(folder.path());
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteOther);
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ExeOther);
        const int status = statusOnEnding(startCopy([&] {
            constexpr uid_t nobody = 65534;
            const bool heedsPermissions = geteuid() != 0 || setuid(nobody) == 0;
            const QString error = test::errorOf([&] { writeFile(path, "later"); });
            return heedsPermissions && error.contains("Cannot write") ? 0 : 1;
        }));
        QFile::setPermissions(folder.path(), usual);
        QCOMPARE(status, 0);
        QCOMPARE(readFile(path).bytes, "earlier");
    }
};

WB_TEST(FailedSavesTest)
#include "failed_saves_test.moc"
