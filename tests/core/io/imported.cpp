#include "tests/core/io/imported.h"

#include "core/io/csv_writer.h"

#include <QDateTime>
#include <QRegularExpression>

#include <zip.h>

#include <algorithm>

namespace wb::test {

ImportOptions optionsOf(const QStringList& settings) {
    ImportOptions options;
    const Options declared = options.declare();
    for (const QString& setting : settings) {
        declared.at(std::ranges::find(declared, setting.section(u'=', 0, 0), &Option::key) - declared.begin())
            .assignText(setting.section(u'=', 1));
    }
    return options;
}

ImportResult imported(const QByteArrayList& files, const QStringList& settings) {
    std::vector<Source> sources;
    for (const QByteArray& bytes : files) {
        sources.push_back({QString("file%1").arg(sources.size() + 1), bytes});
    }
    return importTable(sources, optionsOf(settings));
}

QByteArray zipped(const std::vector<std::pair<QByteArray, QByteArray>>& parts) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_source_keep(buffer.get());
    zip_t* zip = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        zip_file_add(zip, name, zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    }
    zip_close(zip);
    zip_stat_t status;
    zip_source_stat(buffer.get(), &status);
    QByteArray bytes(static_cast<qsizetype>(status.size), 0);
    zip_source_open(buffer.get());
    zip_source_read(buffer.get(), bytes.data(), bytes.size());
    zip_source_close(buffer.get());
    return bytes;
}

QByteArray workbookOf(const QByteArray& rows, const QByteArray& strings, int sheets) {
    return zipped(
        {{"xl/workbook.xml", "<w>" + QByteArray("<sheet name='A' id='a'/>").repeated(sheets) + "</w>"},
         {"xl/_rels/workbook.xml.rels", "<R><r Id='a' Target='a.xml'/></R>"},
         {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
         {"xl/a.xml", "<w>" + rows + "</w>"}});
}

QString rowsOf(const ImportResult& result) {
    static const QRegularExpression seconds(R"((T\d\d:\d\d):00)");
    return QString(tableToCsv(result.table)).trimmed().replace(seconds, "\\1").replace(u'\n', u'|');
}

QString skippedLines(const ImportResult& result, const char* code) {
    QStringList lines;
    for (const FileReport& file : result.report.files) {
        for (const Skipped& skipped : file.skipped) {
            lines << (skipped.code == code ? QStringList(skipped.lines.text(20)) : QStringList());
        }
    }
    return lines.join("; ");
}

bool hasWarning(const ImportResult& result, const char* code) {
    return std::ranges::count(result.warnings, QString(code), &Warning::code) > 0;
}

bool sameValues(const Series& left, const Series& right, double tolerance) {
    return std::ranges::equal(left, right, [&](double one, double other) {
        return std::abs(one - other) <= tolerance || (isMissing(one) && isMissing(other));
    });
}

QByteArray generated(const char* header, const char* start, Seconds step, Index count,
                     const std::function<QString(Index)>& cells) {
    const QDateTime first = QDateTime::fromString(QString(start) + u'Z', Qt::ISODate);
    QByteArray text = QByteArray(header) + '\n';
    for (Index row = 0; row < count; ++row) {
        text +=
            (first.addSecs(row * step).toString(Qt::ISODate).chopped(1) + u',' + cells(row) + u'\n').toUtf8();
    }
    return text;
}

} // namespace wb::test
