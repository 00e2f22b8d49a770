#include "core/io/import_report.h"

#include <algorithm>
#include <span>

namespace wb {

void LineList::add(Index line) {
    constexpr std::size_t kMostRuns = 200;
    if (!runs.empty() && runs.back().contains(line)) {
        return;
    }
    ++count;
    if (!runs.empty() && runs.back().end == line) {
        ++runs.back().end;
    } else if (!runs.empty() && runs.back().begin == line + 1) {
        --runs.back().begin;
    } else if (runs.size() < kMostRuns) {
        runs.push_back({line, line + 1});
    }
}

QString LineList::text(int mostRuns) const {
    QStringList parts;
    Index listed = 0;
    for (const Rows& run : std::span(runs).first(std::min<std::size_t>(runs.size(), mostRuns))) {
        parts << (run.size() == 1 ? QString::number(run.begin)
                                  : QString("%1-%2").arg(run.begin).arg(run.end - 1));
        listed += run.size();
    }
    return parts.join(", ") + (listed < count ? ", …" : "");
}

bool LineList::isSound() const {
    return count >= 0 && std::ranges::all_of(runs, [](const Rows& run) {
               return run.liesWithin(std::numeric_limits<std::int32_t>::max());
           });
}

bool ImportReport::isSound() const {
    const auto isFile = [this](int file) { return file >= 0 && file < std::ssize(files); };
    return std::ranges::all_of(columns, isFile, &ColumnReport::file) && (!question || isFile(question->file));
}

Message FileReport::guess(const QString& key) const {
    const auto found = std::ranges::find(guesses, key, &Guess::key);
    return found == guesses.end() ? Message() : found->value;
}

void FileNotes::listColumn(const QString& name, Role role, const Message& reason) const {
    report_->columns.push_back({.name = name, .role = role, .reason = reason, .file = file_});
}

void FileNotes::guess(const char* key, const Message& value) const {
    std::erase_if(report().guesses, [&](const Guess& earlier) { return earlier.key == QLatin1String(key); });
    report().guesses.push_back({key, value});
}

void FileNotes::skip(const char* code, const Message& reason, const LineList& lines) const {
    if (lines.count == 0) {
        return;
    }
    report().skipped.push_back({code, reason, lines});
    const Message text =
        lines.count == 1 ? Message::tr("%1, line %2: %4") : Message::tr("%1, lines %2 (%3 in all): %4");
    warnings_->push_back({code, text.arg(report().name).arg(lines.text(8)).arg(lines.count).arg(reason)});
}

void FileNotes::warn(const char* code, const Message& message) const {
    warnings_->push_back({code, about(message)});
}

void FileNotes::suggest(const char* code, const Message& text, std::vector<Answer> answers) const {
    warn(code, withFlags(text, answers));
    if (!report_->question) {
        report_->question = Question{about(text), file_, std::move(answers)};
    }
}

void FileNotes::ask(const Message& text, std::vector<Answer> answers) const {
    const Message whole = withFlags(text, answers);
    report_->question = Question{about(text), file_, std::move(answers)};
    throw Error(whole);
}

QString FileNotes::flag(const QString& key) const {
    return (file_ == 0 ? "--" : file_ == 1 ? "--with-" : "--further-files ") + key;
}

Message FileNotes::about(const Message& message) const {
    return Message::tr("%1: %2").arg(report().name).arg(message);
}

Message FileNotes::withFlags(const Message& text, const std::vector<Answer>& answers) const {
    Message flags;
    for (const Answer& answer : answers) {
        const QString typed = flag(answer.key) + u' ' + answer.value;
        flags = flags.isEmpty() ? Message::verbatim(typed) : Message::tr("%1 or %2").arg(flags).arg(typed);
    }
    return Message::tr("%1 Use %2.").arg(text).arg(flags);
}

} // namespace wb
