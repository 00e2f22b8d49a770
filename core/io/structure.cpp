#include "core/io/structure.h"

#include "core/io/cells.h"
#include "core/io/sample_lines.h"
#include "core/io/stamp.h"
#include "core/table/column_names.h"
#include "core/table/limits.h"
#include "core/table/units.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <set>
#include <span>

namespace wb {
namespace {

using Lines = std::span<const SampleLine>;

/// For each column, Number or Time if that is what it usually holds, else Text. Preambles hold a few numbers
/// too, so only the later half of the lines with data count.
std::vector<CellClass> usualClasses(Lines lines) {
    std::vector<const SampleLine*> withData;
    for (const SampleLine& line : lines) {
        if (line.hasData()) {
            withData.push_back(&line);
        }
    }
    withData.erase(withData.begin(), withData.begin() + std::ssize(withData) / 2);
    std::vector<std::array<Index, 5>> counts;
    for (const SampleLine* line : withData) {
        counts.resize(std::max(counts.size(), line->cells.size()));
        for (std::size_t column = 0; column < line->cells.size(); ++column) {
            ++counts[column][static_cast<int>(line->cells[column].type)];
        }
    }
    std::vector<CellClass> classes;
    for (const auto& [blank, marks, numbers, times, texts] : counts) {
        const bool usual = 2 * times >= std::ssize(withData) && times >= numbers;
        classes.push_back(usual ? CellClass::Time : numbers > texts ? CellClass::Number : CellClass::Text);
    }
    return classes;
}

/// Whether the line heads its columns with years, times or a count of the day's periods.
bool isAxis(const SampleLine& line) {
    Index years = 0;
    Index times = 0;
    Index counted = 0;
    for (std::size_t column = 1; column < line.cells.size(); ++column) {
        const SampleCell& cell = line.cells[column];
        const SampleCell& before = line.cells[column - 1];
        if (!cell.isData() || !before.isData()) {
            continue;
        }
        const QString text = textOfCell(cell.text);
        const QString textBefore = textOfCell(before.text);
        const int apart = std::abs(yearInHeading(text).value_or(0) - yearInHeading(textBefore).value_or(-99));
        years += apart >= 1 && apart <= 10 ? 1 : 0;
        times += cell.type == CellClass::Time && before.type == CellClass::Time ? 1 : 0;
        counted += text.toInt() == textBefore.toInt() + 1 ? 1 : 0;
    }
    return 2 * std::max(years, times) >=
               std::max<Index>(4, line.count(CellClass::Number) + line.count(CellClass::Time)) ||
           counted >= std::max<Index>(22, line.count(CellClass::Number) - 4);
}

struct LineFit {
    Index data = 0;
    Index texts = 0; ///< Where data is usual.
    bool lacksTime = false;
    bool startsWithText = false;
};

LineFit fitOf(const SampleLine& line, const std::vector<CellClass>& classes) {
    LineFit fit;
    const auto firstTime = std::ranges::find(classes, CellClass::Time);
    fit.lacksTime = firstTime != classes.end() && line[firstTime - classes.begin()].type != CellClass::Time;
    for (Index column = 0, seen = 0; column < std::ssize(classes); ++column) {
        if (classes[column] != CellClass::Text) {
            const bool text = line[column].type == CellClass::Text;
            fit.data += line[column].isData() ? 1 : 0;
            fit.texts += text ? 1 : 0;
            fit.startsWithText = fit.startsWithText || (text && seen == 0);
            ++seen;
        }
    }
    return fit;
}

Index findFirstData(Lines lines, const std::vector<CellClass>& classes) {
    const auto usual = std::ssize(classes) - std::ranges::count(classes, CellClass::Text);
    const auto isHeader = [&](Index index) {
        const LineFit fit = fitOf(lines[index], classes);
        return (fit.data == 0 && fit.texts >= std::min<Index>(usual, 2) && 2 * fit.texts > usual) ||
               (isAxis(lines[index]) && index + 1 < std::ssize(lines) && !isAxis(lines[index + 1]));
    };
    for (Index index = 0; index < std::ssize(lines); ++index) {
        const LineFit fit = fitOf(lines[index], classes);
        const bool underHeader = index > 0 && isHeader(index - 1);
        if (fit.data == 0 || fit.lacksTime || (!underHeader && (fit.startsWithText || isHeader(index)))) {
            continue;
        }
        // A block of details above the table can look like data, but then the real header follows it.
        bool headerFollows = false;
        for (Index next = index + 1; usual > 1 && next < std::min(index + 4, std::ssize(lines) - 1); ++next) {
            const bool repeats = index > 0 && lines[next][1].text == lines[index - 1][1].text;
            headerFollows =
                headerFollows ||
                (isHeader(next) && !repeats && fitOf(lines[next + 1], classes).data > 0 &&
                 (!underHeader || fit.data < usual || lines[next].width() != lines[index].width()));
        }
        if (!headerFollows) {
            return index;
        }
    }
    return std::ssize(lines);
}

QString unitInCell(std::string_view cell) {
    QString text = textOfCell(cell);
    if (text.size() > 2 && QStringView(u"([（").contains(text.front())) {
        text = text.mid(1, text.size() - 2);
    }
    const QString known = knownUnit(text);
    return !known.isEmpty() || marksMissing(cell) ? known : text;
}

bool isUnitsRow(const SampleLine& line, const std::vector<CellClass>& classes) {
    Index units = 0;
    Index others = 0;
    for (Index column = 0; column < std::ssize(classes); ++column) {
        const SampleCell cell = line[column];
        const bool isUnit = cell.type == CellClass::MissingMark || cell.text.starts_with('[') ||
                            cell.text.starts_with('(') || !knownUnit(unitInCell(cell.text)).isEmpty();
        if (classes[column] == CellClass::Number && !cell.text.empty()) {
            ++(isUnit ? units : others);
        }
    }
    return units > 0 && 2 * units >= others && !line.hasData();
}

struct HeaderLines {
    const SampleLine* groups = nullptr;
    const SampleLine* names = nullptr;
    const SampleLine* units = nullptr;
};

/// How much the line looks like names. The first column does not count: titles lie there, and an index of
/// times often has no name.
Index headerScore(const SampleLine& line, const std::vector<CellClass>& classes) {
    Index usual = 0;
    Index filled = 0;
    for (Index column = classes.size() > 1 ? 1 : 0; column < std::ssize(classes); ++column) {
        usual += classes[column] != CellClass::Text ? 1 : 0;
        filled += classes[column] != CellClass::Text && !line[column].text.empty() ? 1 : 0;
    }
    if (usual == 0) {
        return line.width();
    }
    return 3 * filled < usual ? 0 : 2 * filled - (line.hasData() && !isAxis(line) ? 1 : 0);
}

/// The fullest of the last few lines above the data holds the names, unless it holds their units.
HeaderLines findHeader(Lines above, const std::vector<CellClass>& classes) {
    HeaderLines header;
    Index best = 1;
    for (const SampleLine& line : above.last(std::min<std::size_t>(above.size(), 4))) {
        const Index score = headerScore(line, classes);
        const bool adjoins = &line != above.data() && (&line - 1)->line + 1 == line.line;
        if (adjoins && header.names == &line - 1 && best >= score && isUnitsRow(line, classes)) {
            header.units = &line;
        } else if (score >= best && !header.units) {
            header = {.groups = adjoins && !(&line - 1)->hasData() ? &line - 1 : nullptr, .names = &line};
            best = score;
        }
    }
    return header;
}

/// Names that are blank or repeat take the name of the group above them.
QStringList namesIn(const HeaderLines& header) {
    QStringList names;
    for (const SampleCell& cell : header.names->cells) {
        names << textOfCell(cell.text);
    }
    if (names.front().startsWith("# ")) {
        names.front().remove(0, 2);
    }
    const QStringList own = names;
    QString group;
    for (Index column = 0; header.groups && header.groups->width() > 1 && column < names.size(); ++column) {
        const std::string_view above = (*header.groups)[column].text;
        group = above.empty() && !own[column].isEmpty() ? group : textOfCell(above);
        if (own[column].isEmpty() || own.count(own[column]) > 1) {
            names[column] = (group + u' ' + own[column]).trimmed();
        }
    }
    while (!names.isEmpty() && names.back().isEmpty()) {
        names.removeLast();
    }
    return names;
}

/// The lines above the table that may explain a column: "T2M  Temperature at 2 Meters (C)".
QStringList legendIn(Lines above) {
    QStringList legend;
    for (const SampleLine& line : above) {
        if (const QString text = line.width() == 1 ? textOfCell(line[0].text) : QString();
            text.endsWith(u')') && text.contains(u'(')) {
            legend << text;
        }
    }
    return legend;
}

QString unitInLegend(const QStringList& legend, const QString& name) {
    const QString start = name + u' ';
    const auto found =
        std::ranges::find_if(legend, [&](const QString& text) { return text.startsWith(start); });
    return found == legend.end() ? QString() : unitInCell(found->mid(found->lastIndexOf(u'(')).toStdString());
}

/// Among months, only one a year looks like a fiscal year.
bool holdsFiscalYears(Lines data, Index column) {
    Index years = 0;
    Index others = 0;
    for (const SampleLine& line : data) {
        const auto [text, type] = line[column];
        if (line.hasData() && !text.empty()) {
            ++(text.size() < 32 && fiscalYearIn(QString::fromUtf8(QByteArrayView(text))) ? years : others);
        }
        if (others > years + 2) {
            return false;
        }
    }
    return years > 2 * others && years > 1;
}

CellKind kindOf(Lines data, Index column, bool namesMeters) {
    if (holdsFiscalYears(data, column)) {
        return CellKind::Text;
    }
    std::set<int> offsets;
    Index balance = 0;
    bool codes = false;
    for (const SampleLine& line : data) {
        const auto [text, type] = line[column];
        balance += type == CellClass::Time ? 1 : type == CellClass::Number ? -1 : 0;
        if (type == CellClass::Time && text.find('-', 4) != std::string_view::npos) {
            offsets.insert(parseStamp(text).quartersFromUtc);
        }
        codes = codes || (type == CellClass::Number && text.size() > 1 &&
                          (text.front() == '0' || text.size() > 15 || !std::ranges::all_of(text, isDigit)) &&
                          text.find('.') == std::string_view::npos && text.front() != '-');
    }
    const auto texts = std::ranges::count_if(
        data, [&](const SampleLine& line) { return line[column].type == CellClass::Text; });
    if (balance > 0 && 4 * balance >= texts) {
        return offsets.size() > 3 ? CellKind::Interval : CellKind::Time;
    }
    return namesMeters && codes ? CellKind::Text : CellKind::Number;
}

/// Whether the header lacks a cell for the times that start each row, as R writes tables.
bool lacksIndexName(const SampleLine& names, const SampleLine& first) {
    return first.width() == std::ssize(names.cells) + 1 && first[0].type == CellClass::Time &&
           (first[1].type == CellClass::Time || meaningOf(textOfCell(names[0].text)) == Meaning::Load);
}

std::vector<ColumnHeading> headingsOf(QStringList names, const HeaderLines& header, Lines above, Lines data,
                                      const FileOptions& options) {
    if (header.names && lacksIndexName(*header.names, data.front())) {
        names.prepend(QString());
    }
    Index width = std::max<Index>(names.size(), 1);
    for (const SampleLine& line : data) {
        if (line.hasData()) {
            width = std::max(width, header.names ? std::min(line.width(), std::ssize(header.names->cells))
                                                 : line.width());
        }
    }
    requireWithinLimits(1, width);
    const QStringList legend = legendIn(above);
    std::vector<ColumnHeading> columns;
    QSet<QString> taken;
    for (Index column = 0; column < width; ++column) {
        const QString written = names.value(column);
        const QString name = unusedName(written.isEmpty() ? QString("Column %1").arg(column + 1) : written,
                                        [&](const QString& other) { return taken.contains(other); });
        taken.insert(name);
        const bool namesMeters =
            options.meterColumns.contains(name) || meaningOf(name) == Meaning::Identifier;
        columns.push_back(
            {name, header.units ? unitInCell((*header.units)[column].text) : unitInLegend(legend, name),
             kindOf(data, column, namesMeters), !written.isEmpty()});
    }
    return columns;
}

} // namespace

std::optional<int> yearInHeading(const QString& heading) {
    const qsizetype start =
        std::ranges::find_if(heading, [](QChar letter) { return letter.isDigit(); }) - heading.begin();
    const int year = heading.mid(start, 4).toInt();
    const QString before = heading.left(start).trimmed().toUpper();
    const QString after = heading.mid(start + 4).trimmed();
    const bool plain =
        (before.isEmpty() || QStringList{"FY", "CY", "Y", "YR", "X", "YEAR"}.contains(before)) &&
        (after.isEmpty() || after == u"年" || after == u".0" || QStringView(u"[(*").contains(after.front()));
    return plain && year >= kFirstYear && year <= kLastYear ? std::optional(year) : std::nullopt;
}

Structure findStructure(const Document& document, const FileOptions& options, const FileNotes& notes) {
    const std::string_view text(document.text.data(), document.text.size());
    const Index firstLine = std::max<Index>({1, options.headerLine, document.firstDataLine});
    Separator separator = document.separator != Separator::Automatic ? document.separator : options.separator;
    separator = separator != Separator::Automatic ? separator : guessSeparator(text, firstLine);
    notes.guess("separator", choiceOf(separator).label);

    const std::vector<SampleLine> sample = sampleLines(text, byteOf(separator), firstLine);
    const Lines lines(sample);
    const std::vector<CellClass> classes =
        usualClasses(lines.subspan(options.headerLine > 0 && !lines.empty() ? 1 : 0));
    HeaderLines header;
    Index firstData = 0;
    if (options.headerLine > 0 && document.names.isEmpty() && lines.size() > 1) {
        header = {.names = lines.data(), .units = isUnitsRow(lines[1], classes) ? &lines[1] : nullptr};
        firstData = header.units ? 2 : 1;
    } else if (options.headerLine != 0 && document.names.isEmpty()) {
        firstData = findFirstData(lines, classes);
        header = findHeader(lines.first(firstData), classes);
        firstData = header.names && firstData < std::ssize(lines)
                        ? (header.units ? header.units : header.names) + 1 - lines.data()
                        : firstData;
    }
    if (firstData >= std::ssize(lines)) {
        throw Error(lines.empty()
                        ? Message::tr("The file is empty. Export it again.")
                        : Message::tr("No line holds numbers or times under a header. Export the file "
                                      "again, or check %1 and %2.")
                              .arg(notes.flag("separator"))
                              .arg(notes.flag("header-line")));
    }
    notes.guess("header-line",
                header.names ? Message::tr("Line %1").arg(header.names->line) : Message::tr("None"));
    LineList skipped;
    for (const SampleLine& line : lines.first(firstData)) {
        if (&line != header.names && &line != header.units) {
            skipped.add(line.line);
        }
    }
    notes.skip("preamble", Message::tr("Text above the table, skipped."), skipped);
    const Lines data = lines.subspan(firstData);
    notes.guess("first-data-line", Message::verbatim(QString::number(data.front().line)));
    const QStringList names = header.names ? namesIn(header) : document.names;
    return {byteOf(separator),
            headingsOf(names, header, lines.first(firstData), data, options),
            data.front().line,
            {data.front().begin, text.end()}};
}

} // namespace wb
