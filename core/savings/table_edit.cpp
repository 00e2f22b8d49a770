#include "core/savings/table_edit.h"

#include "core/io/import.h"
#include "core/io/number_text.h"
#include "core/savings/metering.h"
#include "core/stats/summary.h"

#include <QRegularExpression>

namespace wb::savings {
namespace {

/// Edited rows no longer follow them.
void dropTimes(Table& table) {
    table.time.clear();
    table.step = 0;
}

void growTo(Table& table, Index rows) {
    rows = std::max(rows, table.rows());
    dropTimes(table);
    for (Column& column : table.columns) {
        column.values.resize(rows, kMissing);
    }
}

bool hasHeaders(const QString& text) {
    static const QRegularExpression separators(QStringLiteral("[\t;,]"));
    const QStringList cells = text.section(u'\n', 0, 0).split(separators);
    const auto words = std::ranges::count_if(cells, [](const QString& cell) {
        const std::string bytes = cell.trimmed().toStdString();
        return !bytes.empty() && !isDigit(bytes.front()) && !marksMissing(bytes) &&
               !parseNumberText(bytes, 0);
    });
    return 2 * words > cells.size() && text.trimmed().contains(u'\n');
}

Table pastedTable(const QString& text, Separator separator) {
    ImportOptions options = readingsImport(false);
    options.first.separator = separator;
    return importTable({{Message::tr("Pasted cells").text(), text.toUtf8()}}, options).table;
}

/// With columns named c0, c1 and so on. Numbering the lines too keeps each cell's place when the reader drops
/// an empty column or line.
Table numberedTable(const QString& text) {
    const QString firstLine = text.section(u'\n', 0, 0);
    const bool hasCommas = !text.contains(u'\t') && !text.contains(u';') &&
                           (firstLine.count(u',') > 1 || firstLine.contains(u'.'));
    const QString cells = QString(text).replace(hasCommas ? u',' : u';', u'\t');
    QStringList headers;
    for (const QStringView each : cells.tokenize(u'\n')) {
        while (headers.size() <= each.count(u'\t')) {
            headers << u'c' + QString::number(headers.size());
        }
    }
    QString numbered = "line\t" + headers.join(u'\t');
    Index line = 0;
    for (const QString& each : cells.left(cells.size() - (cells.endsWith(u'\n') ? 1 : 0)).split(u'\n')) {
        numbered += u'\n' + QString::number(++line) + u'\t' + each;
    }
    return pastedTable(numbered, Separator::Tab);
}

void appendByName(Table& table, const Table& pasted) {
    if (std::ranges::none_of(table.columns,
                             [](const Column& column) { return countPresent(column.values) > 0; })) {
        table = pasted;
        return;
    }
    const Index first = table.rows();
    QStringList names;
    std::ranges::transform(table.columns, std::back_inserter(names), &Column::name);
    const auto placeOf = [&names](const QString& name) {
        const auto alike = std::ranges::find_if(std::as_const(names), [&name](const QString& other) {
            return other.compare(name, Qt::CaseInsensitive) == 0;
        });
        return names.contains(name) ? names.indexOf(name) : alike - names.cbegin();
    };
    for (const Column& column : pasted.columns) {
        if (placeOf(column.name) == names.size()) {
            throw Error(Message::tr("The table has no column \"%1\". Paste columns named %2, or the cells "
                                    "without their headers.")
                            .arg(column.name)
                            .arg(names.join(", ")));
        }
    }
    growTo(table, first + pasted.rows());
    for (const Column& column : pasted.columns) {
        std::ranges::copy(column.values, table.columns[placeOf(column.name)].values.begin() + first);
    }
}

} // namespace

Table blankTableLike(const Table& other, Period period) {
    const Both<Message> fuels{Message::tr("Coal (kg)"), Message::tr("Electricity (kWh)")};
    Table blank;
    for (const Column& column : other.columns) {
        // The periods differ in their fuel, and so in what its column is called.
        const bool namesCarrier = namesCarrierOrFuel(column.name);
        const bool isElectric =
            column.name.contains("elec", Qt::CaseInsensitive) || column.name.contains(u'电');
        const QString name = !namesCarrier ? column.name
                             : isElectric  ? fuels.baseline.text()
                                           : fuels.commissioning.text();
        blank.columns.push_back({other.find(name) != nullptr ? column.name : name});
    }
    if (blank.columns.empty()) {
        for (const Message& name :
             {Message::tr("Air speed (m/s)"), Message::tr("Oven temperature (°C)"),
              Message::tr("Inlet air (°C)"), Message::tr("Initial moisture (%)"), fuels[period]}) {
            blank.columns.push_back({name.text()});
        }
    }
    return blank;
}

void typeCell(Table& table, Index row, Index column, const QString& text) {
    const std::string bytes = text.trimmed().toStdString();
    const std::optional<NumberText> number = parseNumberText(bytes, '.');
    if (!bytes.empty() && !number) {
        throw Error(Message::tr("\"%1\" is not a number.").arg(text));
    }
    if (number && number->doubtfulMark == ',') {
        throw Error(
            Message::tr("\"%1\" could be thousands or decimals. Type it without the comma, or with a point.")
                .arg(text));
    }
    growTo(table, number ? row + 1 : 0);
    if (row < table.rows()) {
        table.columns.at(column).values[row] = number ? number->value : kMissing;
    }
}

void pasteCells(Table& table, Index row, Index column, const QString& text) {
    if (hasHeaders(text)) {
        appendByName(table, pastedTable(text, Separator::Automatic));
        return;
    }
    const Table pasted = numberedTable(text);
    const auto placeOf = [&](const Column& source) {
        bool valid = false;
        const Index place = source.name.mid(1).toInt(&valid);
        return valid ? place : -1;
    };
    std::vector<Column> numbers;
    std::ranges::copy_if(pasted.columns, std::back_inserter(numbers),
                         [&](const Column& source) { return placeOf(source) >= 0; });
    if (numbers.empty()) {
        throw Error(Message::tr("The clipboard holds no numbers. Copy the cells from a spreadsheet first."));
    }
    // A leading column of dates or notes has no place in the table.
    const Index skipped = text.startsWith(u'\t') ? 0 : placeOf(numbers.front());
    if (column + placeOf(numbers.back()) - skipped >= std::ssize(table.columns)) {
        throw Error(Message::tr("The cells are %1 columns wide, and %2 fit from here. Start further left, "
                                "add a column, or copy their headers too.")
                        .arg(placeOf(numbers.back()) - skipped + 1)
                        .arg(std::ssize(table.columns) - column));
    }
    growTo(table, row + pasted.rows());
    for (const Column& source : numbers) {
        std::ranges::copy(source.values,
                          table.columns[column + placeOf(source) - skipped].values.begin() + row);
    }
}

void removeRows(Table& table, std::vector<Index> rows) {
    std::ranges::sort(rows);
    dropTimes(table);
    for (Column& column : table.columns) {
        Series kept;
        for (Index row = 0; row < std::ssize(column.values); ++row) {
            if (!std::ranges::binary_search(rows, row)) {
                kept.push_back(column.values[row]);
            }
        }
        column.values = std::move(kept);
    }
}

void nameColumn(Table& table, Index column, const QString& name) {
    const Column* taken = table.find(name.trimmed());
    if (name.trimmed().isEmpty() || (taken != nullptr && taken - table.columns.data() != column)) {
        throw Error(Message::tr("Give the column a name that no other has."));
    }
    if (column == std::ssize(table.columns)) {
        table.columns.push_back({.values = Series(table.rows(), kMissing)});
    }
    table.columns.at(column).name = name.trimmed();
}

} // namespace wb::savings
