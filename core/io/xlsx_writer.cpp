#include "core/io/xlsx_writer.h"

#include "core/base/files.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/io/written_cells.h"

#include <QDate>
#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <cerrno>
#include <charconv>
#include <clocale>
#include <map>

namespace wb {
namespace {

/// In characters, for each column. Throws an Error for more rows or columns than a sheet has.
std::vector<qsizetype> sheetColumnWidths(const QByteArray& csv) {
    std::vector<qsizetype> widths;
    Index rows = 0;
    std::size_t column = 0;
    forEachWrittenCell(csv, [&](const WrittenCell& cell) {
        widths.resize(std::max(widths.size(), column + 1), 10);
        if (cell.kind != WrittenCell::Kind::Number) {
            widths[column] = std::clamp<qsizetype>(cell.bytes.size(), widths[column], 60);
        }
        column = cell.endsRow ? 0 : column + 1;
        rows += cell.endsRow ? 1 : 0;
    });
    if (rows > LXW_ROW_MAX || widths.size() > LXW_COL_MAX) {
        throw Error(
            Message::tr("The table has %1 rows and %2 columns, and an Excel sheet holds at most %3 and "
                        "%4. Save it as CSV.")
                .arg(rows)
                .arg(widths.size())
                .arg(LXW_ROW_MAX)
                .arg(LXW_COL_MAX));
    }
    return widths;
}

void requireWorkbookStep(lxw_error outcome) {
    if (outcome != LXW_NO_ERROR) {
        throw Error(Message::tr("The workbook cannot be made: %1 Save the table as CSV.")
                        .arg(QString::fromUtf8(lxw_strerror(outcome))));
    }
}

/// The library does not check its writes to its temporary files, and would pack a cut sheet.
void requireScratchWritten() {
    const bool full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    requireWorkbookStep(full ? LXW_ERROR_CREATING_TMPFILE : LXW_NO_ERROR);
}

class SheetFiller {
public:
    SheetFiller(lxw_workbook& book, const std::vector<qsizetype>& widths)
        : book_(book), sheet_(workbook_add_worksheet(&book, nullptr)), header_(formatFor("@", true)) {
        requireWorkbookStep(sheet_ == nullptr ? LXW_ERROR_CREATING_TMPFILE : LXW_NO_ERROR);
        worksheet_freeze_panes(sheet_, 1, 0);
        for (lxw_col_t column = 0; const qsizetype width : widths) {
            worksheet_set_column(sheet_, column, column, static_cast<double>(width + 2), nullptr);
            ++column;
        }
    }

    void add(const WrittenCell& cell) {
        requireWorkbookStep(cell.kind == WrittenCell::Kind::Number ? addNumber(cell.bytes)
                            : cell.kind == WrittenCell::Kind::Time ? addTime(cell.bytes)
                                                                   : addText(cell.text()));
        column_ = cell.endsRow ? 0 : column_ + 1;
        row_ += cell.endsRow ? 1 : 0;
    }

private:
    lxw_format* formatFor(const QByteArray& code, bool bold = false) {
        lxw_format*& format = formats_[{code, bold}];
        if (format == nullptr) {
            format = workbook_add_format(&book_);
            format_set_num_format(format, code.constData());
            if (bold) {
                format_set_bold(format);
            }
        }
        return format;
    }

    /// The format "@" keeps it text when the cell is edited.
    lxw_error addText(const QString& text) {
        return text.isEmpty() ? LXW_NO_ERROR
                              : worksheet_write_string(sheet_, row_, column_, text.toUtf8().constData(),
                                                       row_ == 0 ? header_ : formatFor("@"));
    }

    lxw_error addNumber(QByteArrayView digits) {
        double number = 0;
        std::from_chars(digits.begin(), digits.end(), number);
        return worksheet_write_number(sheet_, row_, column_, number, nullptr);
    }

    lxw_error addTime(QByteArrayView iso) {
        const auto field = [iso](qsizetype at, qsizetype digits, int absent) {
            return at < iso.size() ? iso.sliced(at, digits).toInt() : absent;
        };
        const QDate date(field(0, 4, 0), field(5, 2, 1), field(8, 2, 1));
        // Spreadsheets count earlier days differently, or not at all.
        if (date < QDate(1900, 3, 1)) {
            return addText(QString::fromLatin1(iso));
        }
        const int second = 3600 * field(11, 2, 0) + 60 * field(14, 2, 0) + field(17, 2, 0);
        QByteArray code = QByteArray("yyyy-mm-dd hh:mm:ss").left(iso.size());
        if (iso.size() > kLocalIsoLength) {
            code += '"' + iso.sliced(kLocalIsoLength).toByteArray() + '"';
        }
        const double days = static_cast<double>(QDate(1899, 12, 30).daysTo(date)) + second / 86400.0;
        return worksheet_write_number(sheet_, row_, column_, days, formatFor(code));
    }

    lxw_workbook& book_;
    std::map<std::pair<QByteArray, bool>, lxw_format*> formats_;
    lxw_worksheet* sheet_;
    lxw_format* header_;
    lxw_row_t row_ = 0;
    lxw_col_t column_ = 0;
};

} // namespace

QByteArray xlsxOf(const QByteArray& csv, const Control& control) {
    const std::vector<qsizetype> widths = sheetColumnWidths(csv);
    // The library prints numbers in the thread's locale, whose decimal comma would spoil the file.
    const locale_t before = uselocale(newlocale(LC_ALL_MASK, "C", nullptr));
    const auto restore = qScopeGuard([before] { freelocale(uselocale(before)); });

    const QTemporaryDir folder;
    requireWorkbookStep(folder.isValid() ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    const QString path = folder.filePath("table.xlsx");
    QByteArray scratch = QFile::encodeName(folder.path());
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = scratch.data()};
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> book(
        workbook_new_opt(QFile::encodeName(path).constData(), &options), workbook_close);
    requireWorkbookStep(book ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
    errno = 0;
    SheetFiller sheet(*book, widths);
    forEachWrittenCell(csv, [&](const WrittenCell& cell) {
        control.throwIfCancelled();
        sheet.add(cell);
        requireScratchWritten();
    });
    requireWorkbookStep(workbook_close(book.release()));
    requireScratchWritten();
    return readFile(path).bytes;
}

} // namespace wb
