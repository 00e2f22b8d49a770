#include "app/terminal.h"

#include "core/report/time_left.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>

namespace wb {
namespace {

bool showsProgress() {
    return isatty(STDERR_FILENO) == 1;
}

/// A terminal gives two columns to each Chinese character and full-width mark.
qsizetype columnsTakenBy(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar letter) {
               const char16_t code = letter.unicode();
               return (code >= 0x2E80 && code <= 0xA4CF) || (code >= 0xFF01 && code <= 0xFF60);
           });
}

/// Names come from other people's files, and a terminal would obey the escape sequences in them.
QByteArray printable(QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n' && letter != u'\t') {
            letter = QChar::ReplacementCharacter;
        }
    }
    return text.toUtf8();
}

/// False if it failed, and `errno` then says why.
bool writeLine(std::FILE* stream, const QByteArray& line) {
    if (showsProgress()) {
        std::fputs("\r\033[K", stderr);
    }
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fputc('\n', stream);
    return std::fflush(stream) == 0 && std::ferror(stream) == 0;
}

void writeResult(const QByteArray& line) {
    if (!writeLine(stdout, line)) {
        const QString cause = qt_error_string(errno);
        throw Error(Message::tr("Cannot write to standard output: %1.").arg(cause));
    }
}

} // namespace

void print(const QString& line) {
    writeResult(printable(line));
}

void print(const QJsonObject& object) {
    writeResult(QJsonDocument(object).toJson().trimmed());
}

void print(const Sheet& sheet) {
    QStringList lines(std::ssize(sheet.rows) + 1);
    for (std::size_t column = 0; column < sheet.headers.size(); ++column) {
        QStringList texts{sheet.headers[column].text().simplified()};
        for (const std::vector<Cell>& row : sheet.rows) {
            texts << (column < row.size() ? row[column].text.text() : QString());
        }
        const qsizetype width = columnsTakenBy(std::ranges::max(texts, {}, columnsTakenBy));
        const bool numeric =
            !sheet.rows.empty() && column < sheet.rows.front().size() && sheet.rows.front()[column].numeric;
        for (qsizetype line = 0; line < lines.size(); ++line) {
            const QString padding(width - columnsTakenBy(texts[line]), u' ');
            lines[line] +=
                (column > 0 ? "  " : "") + (numeric ? padding + texts[line] : texts[line] + padding);
        }
    }
    print(lines.join(u'\n'));
}

void printNote(const QString& line) {
    writeLine(stderr, printable(line));
}

Control terminalControl() {
    if (!showsProgress()) {
        return {};
    }
    QElapsedTimer timer;
    timer.start();
    return {.onProgress = [timer, shown = std::make_shared<std::atomic<qint64>>(0)](double fraction) {
        const auto percent = static_cast<int>(fraction * 100);
        // Redrawn at each percent, and every two seconds.
        const qint64 state = timer.elapsed() / 2000 * 101 + percent;
        if (shown->exchange(state) != state) {
            const Message left = timeLeftText(static_cast<double>(timer.elapsed()) / 1000, fraction);
            std::fprintf(stderr, percent < 100 ? "\r\033[K%d%%  %s\r" : "\r\033[K", percent,
                         left.text().toUtf8().constData());
        }
    }};
}

} // namespace wb
