#pragma once

#include "core/table/table.h"

// What import made of the files, for the user to check and overrule.

namespace wb {

/// Line numbers of a file, counted from 1. Only the first few runs are kept.
struct LineList {
    Index count = 0;
    std::vector<Rows> runs;

    void add(Index line);
    /// "3, 7-9, …"
    QString text(int mostRuns) const;

    void fields(auto& field) {
        field("count", count);
        field("runs", runs);
    }
    bool isSound() const;
};

/// Lines or cells that were left out or repaired.
struct Skipped {
    QString code;
    Message reason;
    LineList lines;

    void fields(auto& field) {
        field("code", code);
        field("reason", reason);
        field("lines", lines);
    }
};

/// What was settled for the option `key` of FileOptions.
struct Guess {
    QString key;
    Message value;

    void fields(auto& field) {
        field("key", key);
        field("value", value);
    }
};

/// Sets the option `key` of FileOptions to `value`, as it would be typed.
struct Answer {
    Message label;
    QString key;
    QString value;

    void fields(auto& field) {
        field("label", label);
        field("key", key);
        field("value", value);
    }
};

struct Question {
    Message text;
    int file = 0;
    std::vector<Answer> answers;

    void fields(auto& field) {
        field("text", text);
        field("file", file);
        field("answers", answers);
    }
};

/// The start of a bill, or of another row of over a day, and its end as written.
struct BillPeriod {
    Seconds begin = 0;
    Seconds end = 0;

    bool operator==(const BillPeriod&) const = default;

    void fields(auto& field) {
        field("begin", begin);
        field("end", end);
    }
    bool isSound() const { return isSoundTime(begin) && isSoundTime(end) && begin <= end; }
};

struct FileReport {
    QString name;
    QStringList sheets;
    QStringList firstLines;
    std::vector<Guess> guesses;
    std::vector<Skipped> skipped;
    std::vector<BillPeriod> periods; ///< Sorted; empty unless the file has a column of ends.

    /// Empty where nothing was settled for `key`.
    Message guess(const QString& key) const;

    void fields(auto& field) {
        field("name", name);
        field("sheets", sheets);
        field("first-lines", firstLines);
        field("guesses", guesses);
        field("skipped", skipped);
        field("periods", periods);
    }
};

/// A column of a file, whether or not the table has it.
struct ColumnReport {
    QString name;      ///< As options name it.
    QString tableName; ///< Differs from `name` after a conversion; empty if the table lacks the column.
    QString unit;      ///< Before any conversion.
    Role role = Role::Ignore;
    Message reason;
    int file = 0; ///< The first that has the column.
    bool isRegister = false;
    QStringList dayTypes; ///< "value=type" for each value of a day-type column.

    void fields(auto& field) {
        field("name", name);
        field("table-name", tableName);
        field("unit", unit);
        field("role", role);
        field("reason", reason);
        field("file", file);
        field("register", isRegister);
        field("day-types", dayTypes);
    }
};

struct ImportReport {
    std::vector<FileReport> files;
    std::vector<ColumnReport> columns;
    /// What stopped the import, or else a shift that looks needed.
    std::optional<Question> question;

    void fields(auto& field) {
        field("files", files);
        field("columns", columns);
        field("question", question);
    }
    bool isSound() const;
};

/// Where the stages that read one file write to the report.
class FileNotes {
public:
    FileNotes(ImportReport& report, Warnings& warnings, int file)
        : report_(&report), warnings_(&warnings), file_(file) {}

    FileReport& report() const { return report_->files[file_]; }
    /// Lists a column that the table will not have as a series.
    void listColumn(const QString& name, Role role, const Message& reason) const;
    void guess(const char* key, const Message& value) const;
    /// Does nothing if there are no lines.
    void skip(const char* code, const Message& reason, const LineList& lines) const;
    void warn(const char* code, const Message& message) const;
    /// Warns, and offers the answers.
    void suggest(const char* code, const Message& text, std::vector<Answer> answers) const;
    /// Stops the import with an Error, and offers the answers.
    [[noreturn]] void ask(const Message& text, std::vector<Answer> answers) const;
    /// How the option `key` is given for this file, for messages: "--with-shift".
    QString flag(const QString& key) const;
    /// `message` after the file's name.
    Message about(const Message& message) const;

private:
    Message withFlags(const Message& text, const std::vector<Answer>& answers) const;

    ImportReport* report_;
    Warnings* warnings_;
    int file_;
};

} // namespace wb
