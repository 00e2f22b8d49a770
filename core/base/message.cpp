#include "core/base/message.h"

#include "core/base/numbers.h"

#include <QCoreApplication>
#include <QStringList>

namespace wb {

Message Message::tr(const char* source) {
    Message message = verbatim(QString::fromUtf8(source));
    message.translated_ = true;
    return message;
}

Message Message::verbatim(QString text) {
    Message message;
    message.source_ = std::move(text);
    return message;
}

Message Message::arg(Message value) const {
    Message message = *this;
    message.arguments_.push_back(std::move(value));
    return message;
}

Message Message::arg(double value, int significantDigits) const {
    // As tables write them.
    return arg(isMissing(value) ? "–" : QString::number(value, 'g', significantDigits).replace("inf", "∞"));
}

QString Message::text() const {
    if (!translated_) {
        return source_;
    }
    // One pass, unlike chained QString::arg, so that a "%1" in a user's text stays as it is.
    const QString pattern = QCoreApplication::translate("wb::Message", source_.toUtf8().constData());
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(arguments_)) {
            text += arguments_[number - 1].text();
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

double Message::lengthAtMost() const {
    auto length = static_cast<double>(source_.size());
    for (Index number = 1; number <= std::min<Index>(9, std::ssize(arguments_)); ++number) {
        length += source_.count(u'%' + QString::number(number)) * arguments_[number - 1].lengthAtMost();
    }
    return length;
}

bool Message::isSound() const {
    // Nested messages that each repeat their argument would double the text at every level.
    return !translated_ || lengthAtMost() <= 1e7;
}

Error::Error(Message message) : message_(std::move(message)), what_(message_.text().toStdString()) {}

Message currentExceptionMessage() {
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Message::tr("There is not enough memory. Use fewer rows, columns or smaller settings.");
    } catch (const std::exception& error) {
        return Message::tr("Internal error: %1").arg(QString::fromUtf8(error.what()));
    }
}

int indexOfChoice(const Choices& choices, const QString& key) {
    QStringList keys;
    for (const Choice& choice : choices) {
        keys << choice.key;
    }
    if (!keys.contains(key)) {
        throw Error(Message::tr("\"%1\" is not one of: %2.").arg(key).arg(keys.join(", ")));
    }
    return static_cast<int>(keys.indexOf(key));
}

} // namespace wb
