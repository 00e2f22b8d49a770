#include "core/io/document.h"

#include "core/io/quoted_lines.h"

#include <QStringDecoder>

#include <uchardet.h>

#include <algorithm>

namespace wb {
namespace {

QByteArray detectEncoding(const QByteArray& bytes) {
    constexpr qsizetype kSample = 256 << 10;
    const auto firstSpecial = std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; });
    const QByteArray sample = bytes.mid(std::max<qsizetype>(0, firstSpecial - bytes.begin() - 100), kSample);
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

QByteArray toUtf8(const QByteArray& bytes, const QString& chosen, const FileNotes& notes) {
    if (chosen.isEmpty() && bytes.isValidUtf8()) {
        notes.guess("encoding", Message::verbatim("UTF-8"));
        return bytes;
    }
    const QByteArray name = chosen.isEmpty() ? detectEncoding(bytes) : chosen.toUtf8();
    QStringDecoder decoder(name.constData());
    if (name.isEmpty() || !decoder.isValid()) {
        notes.ask(chosen.isEmpty() ? Message::tr("The file is not text, or its encoding cannot be told.")
                                   : Message::tr("\"%1\" is not a known encoding.").arg(chosen),
                  {{Message::tr("Western"), "encoding", "windows-1252"},
                   {Message::tr("Chinese"), "encoding", "GB18030"}});
    }
    notes.guess("encoding", Message::verbatim(name));
    return QString(decoder(bytes)).toUtf8();
}

void replaceLoneCarriageReturns(QByteArray& text) {
    for (qsizetype at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
        if (at + 1 == text.size() || (text.at(at + 1) != '\n' && !text.mid(at, 3).endsWith("\r\n"))) {
            text[at] = '\n';
        }
    }
}

Document readText(const QByteArray& bytes, const FileOptions& options, const FileNotes& notes,
                  const Control& control) {
    QByteArray text = toUtf8(bytes, options.encoding, notes);
    if (text.startsWith("\xEF\xBB\xBF")) {
        text.remove(0, 3);
    }
    if (text.left(4096).count('\0') > std::min<qsizetype>(text.size(), 4096) / 50) {
        notes.ask(
            Message::tr("The file is not CSV, xlsx, EPW or Green Button XML, unless it is UTF-16 text."),
            {{Message::verbatim("UTF-16"), "encoding", "UTF-16LE"}});
    }
    replaceLoneCarriageReturns(text);
    text = withLinesUnquoted(text);
    if (std::optional<Document> meterData = readNem12(text, control)) {
        return *std::move(meterData);
    }
    const QByteArray start = text.left(4096);
    return start.startsWith("LOCATION,") && start.contains("\nDESIGN CONDITIONS") ? readEpw(text)
                                                                                  : Document{text};
}

Document readAnyFormat(const QByteArray& bytes, const FileOptions& options, const FileNotes& notes,
                       const Control& control) {
    const QByteArray start = bytes.left(1024).replace("\xEF\xBB\xBF", "").trimmed().toLower();
    if (bytes.startsWith("PK\x03\x04")) {
        return readXlsx(bytes, options.sheet, notes, control);
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw Error(Message::tr("This is an old or password-protected workbook. Save it as xlsx without a "
                                "password, or as CSV."));
    }
    if (bytes.startsWith("\x1F\x8B") || bytes.startsWith("%PDF") || start.startsWith("{\"") ||
        start.startsWith("[{") || start.startsWith("{\n") || start.startsWith("[\n")) {
        throw Error(Message::tr("Compressed, PDF and JSON files cannot be read. Use CSV, xlsx, EPW or Green "
                                "Button XML."));
    }
    if (start.startsWith("<?xml") || start.startsWith("<!") ||
        (start.startsWith('<') && start.contains("xmlns"))) {
        return readGreenButton(bytes, control);
    }
    return readText(bytes, options, notes, control);
}

} // namespace

QString Document::excerpt(Index line) const {
    qsizetype begin = 0;
    for (; line > 1 && begin >= 0; --line) {
        const qsizetype end = text.indexOf('\n', begin);
        begin = end < 0 ? -1 : end + 1;
    }
    const QString whole =
        QString::fromUtf8(text.mid(begin, begin < 0 ? 0 : 240)).section(u'\n', 0, 0).simplified();
    return whole.size() > 60 ? whole.left(60) + u'…' : whole;
}

Document openDocument(const QByteArray& bytes, const FileOptions& options, const FileNotes& notes,
                      const Control& control) {
    constexpr qsizetype kLinesShown = 200;
    constexpr qsizetype kLongestShown = 2000;
    Document document = readAnyFormat(bytes, options, notes, control);
    const QByteArray& text = document.text;
    QStringList& shown = notes.report().firstLines;
    for (qsizetype begin = 0; begin < text.size() && shown.size() < kLinesShown;) {
        const qsizetype found = text.indexOf('\n', begin);
        const qsizetype end = found < 0 ? text.size() : found;
        shown << QString::fromUtf8(text.data() + begin, std::min(end - begin, kLongestShown)).remove(u'\r');
        begin = end + 1;
    }
    return document;
}

} // namespace wb
