#pragma once

#include "core/base/control.h"

#include <QIODevice>
#include <QXmlStreamReader>

namespace wb {

/// Reads XML a piece at a time, and throws an Error for what only a damaged or hostile file holds: deep
/// nesting, a huge tag or text, or entities of its own.
class XmlReader : private QXmlStreamReader {
public:
    /// Fills a buffer of the given size and returns how much it wrote, which is zero at the end. May throw.
    using Input = std::function<qint64(char*, qint64)>;

    XmlReader(Input input, const Control& control);

    /// Moves to the next token that lies within `depth` open elements or more; false if there is none.
    bool next(int depth = 0);
    /// How many elements are open, counting one that has just started.
    int depth() const { return depth_; }
    /// By its name without a prefix.
    QString attribute(QStringView name) const;
    /// Adds the token to `text` if it is text, up to the length of a cell.
    void appendText(QString& text) const;

    using QXmlStreamReader::errorString;
    using QXmlStreamReader::hasError;
    using QXmlStreamReader::isStartElement;
    using QXmlStreamReader::isWhitespace;
    using QXmlStreamReader::lineNumber;
    using QXmlStreamReader::name;

private:
    struct Device : QIODevice {
        Input input;
        qint64 sinceToken = 0;
        std::exception_ptr failure; ///< Kept from passing through Qt.

        bool isSequential() const override { return true; }
        qint64 readData(char* data, qint64 most) override;
        qint64 writeData(const char*, qint64) override { return -1; }
    };

    Device device_;
    const Control& control_;
    int depth_ = 0;
};

} // namespace wb
