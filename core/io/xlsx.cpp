#include "core/io/document.h"
#include "core/table/limits.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

namespace wb {
namespace {

Error damagedWorkbook() {
    return Error(Message::tr("The workbook is damaged. Open it in a spreadsheet, and save it again."));
}

Error oversizedWorkbook() {
    return Error(Message::tr("The workbook unpacks to more than the limit of %1 GiB. Save the sheet as CSV.")
                     .arg(kLargestUnpacked >> 30));
}

class ZipArchive {
public:
    ZipArchive(const QByteArray& bytes, const Control& control) : control_(control) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!zip_) {
            zip_source_free(source);
            throw damagedWorkbook();
        }
    }

    /// Calls `visit` at the start of each element of a part; not at all if there is no such part.
    void visitElements(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
        const QByteArray bytes = unpack(part.toUtf8());
        QXmlStreamReader xml(bytes);
        while (!bytes.isEmpty() && !xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                control_.throwIfCancelled();
                visit(xml);
            }
        }
        if (xml.hasError()) {
            throw damagedWorkbook();
        }
    }

private:
    QByteArray unpack(const QByteArray& name) {
        zip_stat_t status;
        if (zip_stat(zip_.get(), name.data(), ZIP_FL_NOCASE, &status) != 0) {
            return {};
        }
        if (status.size > static_cast<zip_uint64_t>(kLargestUnpacked - unpacked_)) {
            throw oversizedWorkbook();
        }
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(zip_.get(), status.index, 0), zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
        for (qsizetype done = 0; done < bytes.size();) {
            control_.throwIfCancelled();
            const qsizetype wanted = std::min<qsizetype>(bytes.size() - done, 4 << 20);
            if (!file || zip_fread(file.get(), bytes.data() + done, wanted) != wanted) {
                throw damagedWorkbook();
            }
            done += wanted;
        }
        unpacked_ += bytes.size();
        return bytes;
    }

    const Control& control_;
    qint64 unpacked_ = 0;
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
};

enum class CellFormat { Number, Date, TimeOfDay };

struct Workbook {
    struct Sheet {
        QString name;
        QString part;
        bool hidden = false;
    };
    std::vector<Sheet> sheets;
    QStringList strings;
    std::vector<CellFormat> formats; ///< By style.
    QStringList offsets;             ///< By style: the offset from UTC that the format prints, as exports do.
    bool countsFrom1904 = false;
};

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

/// The value or text inside the current element, without formulas and phonetic guides.
QString contentOf(QXmlStreamReader& xml) {
    QString content;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && (xml.name() == u"v" || xml.name() == u"t")) {
            content += xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else {
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        }
    }
    return content;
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

Workbook readWorkbook(ZipArchive& archive) {
    Workbook book;
    QHash<QString, QString> parts;
    archive.visitElements("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        parts[attributeOf(xml, u"Id")] =
            target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
    });
    archive.visitElements("xl/workbook.xml", [&](QXmlStreamReader& xml) {
        if (xml.name() == u"sheet") {
            book.sheets.push_back({attributeOf(xml, u"name"), parts.value(attributeOf(xml, u"id")),
                                   attributeOf(xml, u"state").contains("hidden", Qt::CaseInsensitive)});
        } else if (const QString system = attributeOf(xml, u"date1904");
                   system == u"1" || system == u"true") {
            book.countsFrom1904 = true;
        }
    });
    if (book.sheets.empty()) {
        throw Error(
            Message::tr("This is an archive, but not an xlsx workbook. Unpack it, or save it as xlsx."));
    }
    archive.visitElements("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
        if (xml.name() == u"si") {
            book.strings << contentOf(xml);
        }
    });
    QHash<int, QString> codes;
    bool inCellFormats = false;
    archive.visitElements("xl/styles.xml", [&](QXmlStreamReader& xml) {
        const int id = attributeOf(xml, u"numFmtId").toInt();
        inCellFormats = inCellFormats || xml.name() == u"cellXfs";
        if (xml.name() == u"numFmt") {
            codes[id] = attributeOf(xml, u"formatCode");
        } else if (xml.name() == u"xf" && inCellFormats) {
            static const QRegularExpression offset(R"re(ss"([+-]\d\d:\d\d)"$)re");
            book.formats.push_back(formatOf(id, codes.value(id)));
            book.offsets << offset.match(codes.value(id)).captured(1);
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

QString cellText(QXmlStreamReader& xml, const Workbook& book, SheetText& sheet) {
    const QString type = attributeOf(xml, u"t");
    const std::size_t style = attributeOf(xml, u"s").toUInt();
    QString content = contentOf(xml);
    if (content.isEmpty()) {
        return content;
    }
    if (type == u"b") {
        return content == u"1" ? "TRUE" : "FALSE";
    }
    if (!type.isEmpty() && type != u"n") {
        content = (type == u"s" ? book.strings.value(content.toInt()) : content)
                      .replace("_x000D_", "")
                      .simplified();
        return content.contains(u'"') ? u'"' + content.replace("\"", "\"\"") + u'"' : content;
    }
    const CellFormat format = style < book.formats.size() ? book.formats[style] : CellFormat::Number;
    const double serial = format == CellFormat::Number ? -1 : content.toDouble();
    const bool isDate = serial >= 0 && serial < 3e6;
    ++(isDate ? sheet.dates : sheet.numbers);
    return isDate
               ? dateText(serial, format, book.countsFrom1904) + book.offsets[static_cast<qsizetype>(style)]
               : content;
}

SheetText readSheet(ZipArchive& archive, const Workbook& book, const QString& part) {
    SheetText sheet;
    Index row = 0;
    Index column = 0;
    Index lastLine = 1;
    Index lastColumn = 1;
    archive.visitElements(part, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"row") {
            row = std::max<Index>(row + 1, attributeOf(xml, u"r").toInt());
            column = 0;
        } else if (xml.name() == u"c") {
            Index lettered = 0;
            for (const QChar letter : attributeOf(xml, u"r").left(4)) {
                lettered = letter.isUpper() ? 26 * lettered + letter.unicode() - u'A' + 1 : lettered;
            }
            column = std::max(column + 1, lettered);
            if (const QString cell = cellText(xml, book, sheet); !cell.isEmpty()) {
                requireWithinLimits(row, column);
                lastColumn = row > lastLine ? 1 : lastColumn;
                sheet.text.append(row - std::exchange(lastLine, row), '\n');
                sheet.text.append(column - std::exchange(lastColumn, column), '\t').append(cell.toUtf8());
            }
            if (sheet.text.size() > kLargestUnpacked) {
                throw oversizedWorkbook();
            }
        }
    });
    return sheet;
}

} // namespace

Document readXlsx(const QByteArray& bytes, const QString& sheet, const FileNotes& notes,
                  const Control& control) {
    ZipArchive archive(bytes, control);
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
    for (Index index = 0; index < names.size(); ++index) {
        if (sheet.isEmpty() ? book.sheets[index].hidden : index != chosen) {
            continue;
        }
        SheetText text = readSheet(archive, book, book.sheets[index].part);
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
