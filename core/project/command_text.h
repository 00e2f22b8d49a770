#pragma once

#include "core/project/study.h"

namespace wb {

/// Quoted for a POSIX shell, unless it needs no quotes. Throws an Error for a control character other than a
/// line break, since a terminal may take it as a key, even between quotes.
QString shellWord(const QString& text);

/// Lines for wattbench-cli, from a recipe's files and options. Every member throws an Error, which says why,
/// for what no flag can give.
class CommandText {
public:
    CommandText(const Study& study, const Project& project) : study_(study), project_(project) {}

    const Project& project() const { return project_; }
    template <class Group>
    Group options() const {
        return project_.recipe.options<Group>();
    }

    /// Begins a line.
    void start(const QString& command);
    void add(const QStringList& words);
    void addEach(const QString& flag, const QStringList& values);

    /// Where the attachment's files lie. It reads them, to be sure that they hold what the project does.
    QStringList paths(const QString& attachment);

    /// A flag for each option that differs from the command's default, but for the `omitted` keys.
    template <class Group>
    void say(Group chosen, const QStringList& omitted = {}, Group defaults = {}) {
        passOver(group<Group>());
        addFlags(chosen.declare(), defaults.declare(), omitted);
    }
    /// The recipe's own options of these groups.
    template <class... Groups>
    void sayAll(const QStringList& omitted = {}) {
        (say(options<Groups>(), omitted), ...);
    }
    /// An input of the step that has no bearing on these lines.
    void passOver(const QString& input) { covered_ << input; }

    /// The lines, provided that they cover all that the step reads.
    QString textFor(const QString& step) const;

private:
    void addFlags(const Options& chosen, const Options& defaults, const QStringList& omitted);
    void requireCovered(const QString& step) const;

    const Study& study_;
    const Project& project_;
    QStringList lines_;
    QStringList covered_;
};

} // namespace wb
