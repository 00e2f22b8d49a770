#include "core/base/files.h"
#include "core/base/message.h"
#include "core/base/parallel.h"
#include "tests/fuzz/target.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <ranges>

// fuzz_readers --target=NAME [libFuzzer's flags] FOLDER|FILE...   libFuzzer ignores flags with two dashes.

namespace {

wb::fuzz::Target chosenTarget;

void chooseTarget(const QStringList& arguments) {
    const std::vector<wb::fuzz::Target> targets = wb::fuzz::targets();
    wb::Choices names;
    for (const wb::fuzz::Target& target : targets) {
        names.push_back({target.name});
    }
    chosenTarget = targets[wb::indexOfChoice(names, arguments.filter("--target=").value(0).section(u'=', 1))];
}

void writeSeeds(const QDir& corpus) {
    for (const auto& [number, seed] : std::views::enumerate(chosenTarget.seeds())) {
        wb::writeFile(corpus.filePath(QString("seed-%1").arg(number)), seed);
    }
}

} // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t largest);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    wb::setThreadCount(1);
    const QStringList arguments = QCoreApplication::arguments();
    chooseTarget(arguments);
    const auto isFolder = [](const QString& argument) { return QFileInfo(argument).isDir(); };
    if (const auto corpus = std::ranges::find_if(arguments, isFolder); corpus != arguments.end()) {
        writeSeeds(*corpus);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        // Exactly as long as the input and its terminator, so that reading past them is seen.
        chosenTarget.run(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const wb::Error& refusal) {
        Q_ASSERT(!refusal.message().isEmpty());
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t largest, unsigned seed) {
    wb::Random random(seed);
    if (!chosenTarget.mutate || random.below(10) == 0) {
        return LLVMFuzzerMutate(data, size, largest);
    }
    const QByteArray changed = chosenTarget.mutate(QByteArray(data, static_cast<qsizetype>(size)), random);
    return std::ranges::copy(changed.left(static_cast<qsizetype>(largest)), data).out - data;
}

} // extern "C"
