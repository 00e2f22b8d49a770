#pragma once

#include <QString>

#include <concepts>
#include <exception>
#include <string>
#include <vector>

namespace wb {

/// Text for the user, kept as source text and arguments so that it is translated when shown.
///
///     Message::tr("Line %1 has no time.").arg(line)
class Message {
public:
    Message() = default;

    /// Named `tr` so that lupdate collects the literal.
    static Message tr(const char* source);
    /// Text that is never translated: a column's name, a file's content.
    static Message verbatim(QString text);

    Message arg(Message value) const;
    Message arg(QString value) const { return arg(verbatim(std::move(value))); }
    Message arg(double value, int significantDigits = 6) const;
    Message arg(std::integral auto value) const { return arg(QString::number(value)); }

    QString text() const;
    bool isEmpty() const { return source_.isEmpty(); }
    bool operator==(const Message&) const = default;

    void fields(auto& field) {
        field("source", source_);
        field("translated", translated_);
        field("arguments", arguments_);
    }
    bool isSound() const;

private:
    double lengthAtMost() const;

    QString source_;
    bool translated_ = false;
    std::vector<Message> arguments_;
};

/// Something that the user should know about a result. Tests and scripts go by `code`.
struct Warning {
    QString code;
    Message message;

    void fields(auto& field) {
        field("code", code);
        field("message", message);
    }
};
using Warnings = std::vector<Warning>;

/// Bad input or usage. The message names the cause, its place and the remedy.
class Error : public std::exception {
public:
    explicit Error(Message message);

    const Message& message() const { return message_; }
    const char* what() const noexcept override { return what_.c_str(); }

private:
    Message message_;
    std::string what_;
};

/// The message for the exception being handled, whatever its type.
Message currentExceptionMessage();

/// One value of an enum: its key in files and flags, and its label. An enum `E` whose values count from
/// zero is saved and offered in forms once `const Choices& choicesOf(E)` lists them in order.
struct Choice {
    QString key;
    Message label;
};
using Choices = std::vector<Choice>;

template <class Enum>
const Choice& choiceOf(Enum value) {
    return choicesOf(value).at(static_cast<std::size_t>(value));
}

/// The position of `key`; throws an Error that lists the valid keys.
int indexOfChoice(const Choices& choices, const QString& key);

} // namespace wb
