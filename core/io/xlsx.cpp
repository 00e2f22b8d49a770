#include "core/io/document.h"
#include "core/io/workbook_archive.h"
#include "core/table/limits.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace wb {
namespace {

constexpr std::size_t kMostSheets = 4096;

enum class CellFormat { Number, Date, TimeOfDay };

struct Workbook {
    struct Sheet {
        QString name;
        QString part;
        bool hidden = false;
    };
    std::vector<Sheet> sheets;
    QStringList strings;
    struct Style {
        CellFormat format = CellFormat::Number;
        QString offset; ///< From UTC, if the format prints one, as exports do.
    };
    std::vector<Style> styles;
    bool countsFrom1904 = false;
};

/// The value or text inside the current element, without formulas and phonetic guides.
QString contentOf(XmlReader& xml) {
    QString content;
    for (const int depth = xml.depth(); xml.next(depth);) {
        if (!xml.isStartElement()) {
            continue;
        }
        const bool isContent = xml.name() == u"v" || xml.name() == u"t";
        const bool isGuide = xml.name() == u"rPh";
        for (const int inner = xml.depth(); (isContent || isGuide) && xml.next(inner);) {
            if (isContent) {
                xml.appendText(content);
            }
        }
    }
    return content;
}

/// A character that XML cannot hold is written as its number, as in _x000D_.
QString withoutEscapes(QString text) {
    for (qsizetype at = text.indexOf("_x"); at >= 0 && at + 7 <= text.size();
         at = text.indexOf("_x", at + 1)) {
        bool valid = false;
        if (const ushort code = text.mid(at + 2, 4).toUShort(&valid, 16); valid && text[at + 6] == u'_') {
            text.replace(at, 7, QChar(code));
        }
    }
    return text;
}

CellFormat formatOf(int id, QString code) {
    if (code.isEmpty()) {
        const bool date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 ||
                          (id >= 50 && id <= 58);
        const bool time = (id >= 18 && id <= 21) || (id >= 32 && id <= 35) || (id >= 45 && id <= 47);
        return date ? CellFormat::Date : time ? CellFormat::TimeOfDay : CellFormat::Number;
    }
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[(?!h+\])[^\]]*\]|general)");
    code = code.toLower().remove(literals);
    if (code.contains(u'y') || code.contains(u'd') || code.contains("mmm")) {
        return CellFormat::Date;
    }
    return code.contains(u'h') || code.contains(u's') ? CellFormat::TimeOfDay : CellFormat::Number;
}

Workbook readWorkbook(WorkbookArchive& archive) {
    Workbook book;
    QHash<QString, QString> parts;
    archive.visitElements("xl/_rels/workbook.xml.rels", [&](XmlReader& xml) {
        const QString target = xml.attribute(u"Target");
        parts[xml.attribute(u"Id")] =
            target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
    });
    archive.visitElements("xl/workbook.xml", [&](XmlReader& xml) {
        if (xml.name() == u"sheet") {
            book.sheets.push_back({xml.attribute(u"name"), parts.value(xml.attribute(u"id")),
                                   xml.attribute(u"state").contains("hidden", Qt::CaseInsensitive)});
            if (book.sheets.size() > kMostSheets) {
                throw Error(
                    Message::tr("The workbook has more than the limit of %1 sheets. Save the sheet as CSV.")
                        .arg(kMostSheets));
            }
        } else if (const QString system = xml.attribute(u"date1904"); system == u"1" || system == u"true") {
            book.countsFrom1904 = true;
        }
    });
    if (book.sheets.empty()) {
        throw Error(
            Message::tr("This is an archive, but not an xlsx workbook. Unpack it, or save it as xlsx."));
    }
    archive.visitElements("xl/sharedStrings.xml", [&](XmlReader& xml) {
        if (xml.name() == u"si") {
            book.strings << contentOf(xml);
            archive.requireRoomFor(book.strings.size() * qint64{sizeof(QString)});
        }
    });
    QHash<int, Workbook::Style> custom;
    bool inCellFormats = false;
    archive.visitElements("xl/styles.xml", [&](XmlReader& xml) {
        const int id = xml.attribute(u"numFmtId").toInt();
        inCellFormats = inCellFormats || xml.name() == u"cellXfs";
        if (xml.name() == u"numFmt") {
            static const QRegularExpression offset(R"re(ss"([+-]\d\d:\d\d)"$)re");
            const QString code = xml.attribute(u"formatCode");
            custom[id] = {formatOf(id, code), offset.match(code).captured(1)};
        } else if (xml.name() == u"xf" && inCellFormats) {
            book.styles.push_back(custom.value(id, {formatOf(id, {})}));
            archive.requireRoomFor(std::ssize(book.styles) * qint64{sizeof(Workbook::Style)});
        }
    });
    return book;
}

QString dateText(double serial, CellFormat format, bool countsFrom1904) {
    const Seconds seconds = std::llround(serial * kDay);
    if (serial < 1 || (format == CellFormat::TimeOfDay && serial == 1)) {
        return QString::asprintf("%02d:%02d:%02d", static_cast<int>(seconds / kHour),
                                 static_cast<int>(seconds / kMinute % 60), static_cast<int>(seconds % 60));
    }
    static const Clock clock;
    return clock.iso(seconds - (countsFrom1904 ? 24107 : 25569) * kDay).replace(u'T', u' ');
}

/// A sheet with each row on the line of its number.
struct SheetText {
    QByteArray text;
    Index dates = 0;
    Index numbers = 0;
};

QString cellText(XmlReader& xml, const Workbook& book, SheetText& sheet) {
    const QString type = xml.attribute(u"t");
    const std::size_t style = xml.attribute(u"s").toUInt();
    QString content = contentOf(xml);
    if (content.isEmpty()) {
        return content;
    }
    if (type == u"b") {
        return content == u"1" ? "TRUE" : "FALSE";
    }
    if (!type.isEmpty() && type != u"n") {
        sheet.dates += type == u"d" ? 1 : 0;
        content = withoutEscapes(type == u"s" ? book.strings.value(content.toInt()) : content).simplified();
        return content.contains(u'"') ? u'"' + content.replace("\"", "\"\"") + u'"' : content;
    }
    const CellFormat format = style < book.styles.size() ? book.styles[style].format : CellFormat::Number;
    const double serial = format == CellFormat::Number ? -1 : content.toDouble();
    const bool isDate = serial >= 0 && serial < 3e6;
    ++(isDate ? sheet.dates : sheet.numbers);
    return isDate ? dateText(serial, format, book.countsFrom1904) + book.styles[style].offset : content;
}

/// The sheets before it came to `earlier` bytes.
SheetText readSheet(WorkbookArchive& archive, const Workbook& book, const QString& part, qint64 earlier) {
    SheetText sheet;
    Index row = 0;
    Index column = 0;
    Index lastLine = 1;
    Index lastColumn = 1;
    archive.visitElements(part, [&](XmlReader& xml) {
        if (xml.name() == u"row") {
            row = std::max<Index>(row + 1, xml.attribute(u"r").toInt());
            column = 0;
        } else if (xml.name() == u"c") {
            Index lettered = 0;
            for (const QChar letter : xml.attribute(u"r").left(4)) {
                lettered = letter.isUpper() ? 26 * lettered + letter.unicode() - u'A' + 1 : lettered;
            }
            column = std::max(column + 1, lettered);
            if (const QString cell = cellText(xml, book, sheet); !cell.isEmpty()) {
                requireWithinLimits(row, column);
                lastColumn = row > lastLine ? 1 : lastColumn;
                sheet.text.append(row - std::exchange(lastLine, row), '\n');
                sheet.text.append(column - std::exchange(lastColumn, column), '\t').append(cell.toUtf8());
            }
            archive.requireRoomFor(earlier + sheet.text.size());
        }
    });
    return sheet;
}

} // namespace

Document readXlsx(const QByteArray& bytes, const QString& sheet, const FileNotes& notes,
                  const Control& control) {
    WorkbookArchive archive(bytes, control);
    const Workbook book = readWorkbook(archive);
    QStringList& names = notes.report().sheets;
    for (const Workbook::Sheet& each : book.sheets) {
        names << each.name;
    }
    const Index chosen = names.contains(sheet) ? names.indexOf(sheet) : sheet.toInt() - 1;
    if (!sheet.isEmpty() && (chosen < 0 || chosen >= names.size())) {
        throw Error(
            Message::tr("There is no sheet \"%1\". The sheets are: %2.").arg(sheet).arg(names.join(", ")));
    }
    // Unless one is chosen: the visible sheet with the most dates, or else the most numbers.
    std::optional<SheetText> best;
    QStringList withData;
    qint64 made = 0;
    for (Index index = 0; index < names.size(); ++index) {
        if (sheet.isEmpty() ? book.sheets[index].hidden : index != chosen) {
            continue;
        }
        SheetText text = readSheet(archive, book, book.sheets[index].part, made);
        made += text.text.size();
        withData << (text.numbers > 0 ? QStringList(names[index]) : QStringList());
        const auto rank = [](const SheetText& one) {
            return std::tuple(one.dates > 2 ? one.dates : 0, one.numbers, one.text.size());
        };
        if (!best || rank(text) > rank(*best)) {
            best = std::move(text);
            notes.guess("sheet", Message::verbatim(names[index]));
        }
    }
    if (withData.size() > 1) {
        notes.warn("sheet-guessed", Message::tr("Read the sheet \"%1\". To read another of %2, use %3.")
                                        .arg(notes.report().guess("sheet"))
                                        .arg(withData.join(", "))
                                        .arg(notes.flag("sheet")));
    }
    return {best ? best->text : QByteArray(), Separator::Tab, DecimalMark::Point};
}

} // namespace wb
