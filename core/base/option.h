#pragma once

#include "core/base/archive.h"
#include "core/base/message.h"

#include <QStringList>

#include <functional>

namespace wb {

/// One setting, bound to a member of an options struct. Forms, flags, help, saved files and validation all
/// come from this one description; the member's initialiser is the default.
///
///     struct VmdOptions {
///         static constexpr auto group = "vmd";
///         int modes = 5;
///         Options declare() {
///             return {Option::integer("modes", modes, 1, 20).titled(Message::tr("Modes"),
///             Message::tr("..."))};
///         }
///     };
///
/// Keys are flags, so they are unique across the groups that one command takes.
class Option {
public:
    enum class Kind { Flag, Integer, Number, Text, Choice, Numbers, Names, Structured };

    static Option flag(const char* key, bool& member);
    static Option integer(const char* key, int& member, int minimum, int maximum);
    static Option number(const char* key, double& member, double minimum, double maximum);
    static Option text(const char* key, QString& member);
    /// Lists are typed with commas between their items.
    static Option integers(const char* key, std::vector<int>& member, int minimum, int maximum);
    static Option numbers(const char* key, std::vector<double>& member, double minimum, double maximum);
    static Option names(const char* key, QStringList& member);
    /// Items such as "x=1:2", where either end may be left out.
    static Option ranges(const char* key, QStringList& member);
    /// A choice whose key is kept as text, for lists that come from a table.
    static Option choice(const char* key, QString& member, Choices choices);

    template <class Enum>
    static Option choice(const char* key, Enum& member) {
        Option option = bound(Kind::Choice, key, member);
        option.choices = choicesOf(member);
        return option;
    }

    /// Anything that `encode` takes. Forms leave it to the page; as a flag it is JSON.
    template <class T>
    static Option structured(const char* key, T& member) {
        return bound(Kind::Structured, key, member);
    }

    Option titled(Message newLabel, Message newHelp) &&;
    Option in(Message newUnit) &&;
    /// The minimum, or the empty text or list, stands for a value that the step works out, described here.
    Option automatic(Message description) &&;
    /// Folded away in forms.
    Option advanced() &&;
    /// Left out of forms, because the page has its own editor for it.
    Option editedByPage() &&;
    /// Shown in forms only while the choice `choiceKey` of the same group has this value.
    Option onlyFor(const char* choiceKey, const char* value) &&;

    QCborValue value() const { return read_(); }
    /// Throws an Error, naming this option, for a value of the wrong type or out of range.
    void assign(const QCborValue& newValue) const;

    /// The value as it is typed in a flag or a field, and back.
    QString valueText() const;
    void assignText(const QString& typed) const;

    Kind kind = Kind::Flag;
    QString key;
    Message label;
    Message help;
    Message unit;
    Message automaticLabel;
    double minimum = 0;
    double maximum = 0;
    Choices choices;
    bool holdsRanges = false;
    bool isAdvanced = false;
    bool hasOwnEditor = false;
    std::pair<QString, QString> condition;

private:
    template <class T>
    static Option bound(Kind kind, const char* key, T& member) {
        Option option;
        option.kind = kind;
        option.key = QLatin1String(key);
        option.hasOwnEditor = kind == Kind::Structured;
        option.read_ = [&member] { return encode(member); };
        option.write_ = [&member](const QCborValue& stored) { decode(stored, member); };
        return option;
    }
    template <class T>
    static Option numberList(const char* key, std::vector<T>& member, T minimum, T maximum);

    Option within(double low, double high) &&;
    void checkNumber(const QCborValue& number) const;
    QCborValue parse(const QString& typed) const;
    Error named(const Message& cause) const;

    bool whole_ = false;
    std::function<QCborValue()> read_;
    std::function<void(const QCborValue&)> write_;
};

using Options = std::vector<Option>;

QCborMap valuesOf(const Options& options);
/// Options that `values` lacks keep their value.
void assignValues(const Options& options, const QCborMap& values);

} // namespace wb
