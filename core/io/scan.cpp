#include "core/base/parallel.h"
#include "core/io/cells.h"
#include "core/io/large_list.h"
#include "core/io/records.h"
#include "core/table/limits.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <numeric>
#include <ranges>
#include <unordered_map>

// The text is cut into chunks of whole lines, which threads read straight into the columns. Until the end,
// every line has a row, so that a chunk's place is known from a count of line ends.

namespace wb {
namespace {

constexpr Index kChunkBytes = 128 << 10;
constexpr Index kMostLabels = kMostColumns;

enum class RowState : std::uint8_t { Blank, Whole, Short, Long, InsideQuotes };

/// What the numbers say about the decimal mark, which is '.' at index 0 and ',' at 1.
struct MarkEvidence {
    std::array<Index, 2> proven{};
    std::array<Index, 2> doubtful{};
    std::string_view example;
    Index exampleRow = 0;
};

/// A chunk's cells of text in one column.
struct ChunkLabels {
    std::unordered_map<std::string_view, std::int32_t> codeOf;
    std::vector<std::string_view> texts;
    std::vector<std::pair<std::int32_t, std::int32_t>> codeOfRow;

    void add(Index row, std::string_view text) {
        auto code = codeOfRow.empty() ? 0 : codeOfRow.back().second;
        if (texts.empty() || texts[code] != text) {
            const auto [entry, isNew] = codeOf.try_emplace(text, static_cast<std::int32_t>(texts.size()));
            code = entry->second;
            if (isNew) {
                texts.push_back(text);
            }
        }
        codeOfRow.emplace_back(row, code);
    }
};

struct Chunk {
    std::string_view text;
    Index firstRow = 0;
    bool overran = false; ///< A quoted cell ran on into the next chunk.
    std::map<Index, ChunkLabels> labels;
    std::vector<StampMemo> memos; ///< For each column, while the chunk is read.
    MarkEvidence evidence;
};

Index countLines(std::string_view text) {
    // In blocks whose count fits a byte, which the compiler can do many bytes at a time.
    constexpr std::size_t kBlock = 128;
    Index count = text.empty() || text.ends_with('\n') ? 0 : 1;
    for (; text.size() >= kBlock; text.remove_prefix(kBlock)) {
        std::uint8_t inBlock = 0;
        for (std::size_t at = 0; at < kBlock; ++at) {
            inBlock += text[at] == '\n' ? 1 : 0;
        }
        count += inBlock;
    }
    return count + std::ranges::count(text, '\n');
}

std::string_view wholeLines(std::string_view text, std::size_t atLeast) {
    return text.substr(0, std::min(text.find('\n', atLeast), text.size() - 1) + 1);
}

class Scanner {
public:
    /// A `mark` of zero reads every number with a mark slowly, and gathers evidence of which it is.
    Scanner(const Structure& structure, std::string_view body, char mark, const Control& control)
        : structure_(structure), body_(body), mark_(mark), control_(control) {
        for (const Index size : {kChunkBytes, std::ssize(body)}) {
            prepare(size);
            std::atomic<Index> done = 0;
            parallelFor(std::ssize(chunks_), [&](Index index) {
                scan(chunks_[index]);
                if (const Index count = ++done; count % 64 == 0) {
                    control.advance(static_cast<double>(count) / static_cast<double>(chunks_.size()));
                }
            });
            if (std::ranges::none_of(chunks_, &Chunk::overran)) {
                break;
            }
        }
    }

    MarkEvidence evidence() const {
        MarkEvidence all;
        for (const Chunk& chunk : chunks_) {
            for (const int mark : {0, 1}) {
                all.proven[mark] += chunk.evidence.proven[mark];
                all.doubtful[mark] += chunk.evidence.doubtful[mark];
            }
            if (all.example.empty()) {
                all.example = chunk.evidence.example;
                all.exampleRow = chunk.evidence.exampleRow;
            }
        }
        return all;
    }

    const std::vector<RowState>& states() const { return states_; }

    Records finish() {
        parallelFor(std::ssize(columns_), [&](Index column) { mergeLabels(column); });
        Records records{std::move(columns_), largeList(states_.size(), std::int32_t{0})};
        std::iota(records.lines.begin(), records.lines.end(), structure_.firstDataLine);
        return records;
    }

private:
    void prepare(Index chunkBytes) {
        chunks_.clear();
        for (std::string_view rest = body_; !rest.empty(); rest.remove_prefix(chunks_.back().text.size())) {
            chunks_.push_back({wholeLines(rest, chunkBytes)});
        }
        Index rows = 0;
        for (Chunk& chunk : chunks_) {
            chunk.firstRow = std::exchange(rows, rows + countLines(chunk.text));
        }
        // A full table has a byte for each cell.
        requireInProportion(rows, std::ssize(structure_.columns), std::ssize(body_));
        states_.assign(rows, RowState::InsideQuotes);
        columns_.assign(structure_.columns.size(), {});
        const auto allocate = [&](Index index) {
            control_.throwIfCancelled();
            RawColumn& column = columns_[index];
            column.heading = structure_.columns[index];
            if (column.heading.kind == CellKind::Number) {
                column.values = largeList(rows, kMissing);
            } else if (column.heading.kind != CellKind::Text) {
                column.stamps = largeList(rows, Stamp{});
            }
        };
        if (chunks_.size() > 16) {
            parallelFor(std::ssize(columns_), allocate);
        } else {
            std::ranges::for_each(std::views::iota(Index{0}, std::ssize(columns_)), allocate);
        }
    }

    void scan(Chunk& chunk) {
        CellReader reader({chunk.text.begin(), body_.end()}, structure_.separator);
        chunk.memos.resize(columns_.size());
        while (reader.position() < chunk.text.end()) {
            const Index row = chunk.firstRow + reader.lines();
            if (row % 1024 == 0) {
                control_.throwIfCancelled();
            }
            states_[row] = scanRow(reader, row, chunk);
        }
        chunk.memos = std::vector<StampMemo>();
        chunk.overran = reader.position() > chunk.text.end();
    }

    RowState scanRow(CellReader& reader, Index row, Chunk& chunk) {
        bool filled = false;
        Index index = 0;
        for (RawColumn& column : columns_) {
            if (column.heading.kind == CellKind::Number && reader.nextNumber(mark_, column.values[row])) {
                filled = filled || !isMissing(column.values[row]);
            } else if (!column.stamps.empty()) {
                filled =
                    readStamp(reader, chunk.memos[index], column.heading.kind, column.stamps[row]) || filled;
            } else if (const std::string_view cell = reader.next(); !cell.empty()) {
                filled = true;
                readCell(cell, index, row, chunk);
            }
            ++index;
            if (reader.rowEnded()) {
                return !filled                       ? RowState::Blank
                       : &column == &columns_.back() ? RowState::Whole
                                                     : RowState::Short;
            }
        }
        bool spills = false;
        while (!reader.rowEnded()) {
            spills = !reader.next().empty() || spills;
        }
        return spills ? RowState::Long : filled ? RowState::Whole : RowState::Blank;
    }

    /// Whether the cell holds anything.
    static bool readStamp(CellReader& reader, StampMemo& memo, CellKind kind, Stamp& stamp) {
        std::string_view cell = reader.peek(memo.length());
        stamp = memo.recall(cell);
        if (stamp.isValid()) {
            reader.pass(cell);
            return true;
        }
        cell = reader.next();
        stamp = memo.recall(cell);
        if (!stamp.isValid()) {
            stamp = parseStamp(cell, kind == CellKind::Interval);
            memo.remember(cell, stamp);
        }
        return !cell.empty();
    }

    void readCell(std::string_view cell, Index index, Index row, Chunk& chunk) {
        RawColumn& column = columns_[index];
        if (!column.values.empty()) {
            if (double value = 0; readPlainNumber(cell.begin(), cell.end(), mark_, value) == cell.end()) {
                column.values[row] = value;
                return;
            }
            if (const std::optional<NumberText> number = parseNumberText(cell, mark_)) {
                column.values[row] = number->value;
                weigh(*number, cell, row, chunk.evidence);
                cell = number->affix;
            }
        }
        if (!cell.empty()) {
            chunk.labels[index].add(row, cell);
        }
    }

    static void weigh(const NumberText& number, std::string_view cell, Index row, MarkEvidence& evidence) {
        if (number.provenMark != 0) {
            ++evidence.proven[number.provenMark == ',' ? 1 : 0];
        } else if (number.doubtfulMark != 0) {
            ++evidence.doubtful[number.doubtfulMark == ',' ? 1 : 0];
            if (evidence.example.empty()) {
                evidence.example = cell;
                evidence.exampleRow = row;
            }
        }
    }

    void mergeLabels(Index index) {
        RawColumn& column = columns_[index];
        QHash<QString, std::int32_t> codeOf;
        for (const Chunk& chunk : chunks_) {
            const auto found = chunk.labels.find(index);
            if (found == chunk.labels.end()) {
                continue;
            }
            control_.throwIfCancelled();
            column.codes.resize(states_.size());
            std::vector<std::int32_t> codes;
            for (const std::string_view text : found->second.texts) {
                column.manyLabels = column.manyLabels || column.labels.size() == kMostLabels;
                const QString label = column.manyLabels ? QString("…") : textOfCell(text);
                if (!label.isEmpty() && !codeOf.contains(label)) {
                    column.labels << label;
                    codeOf.insert(label, static_cast<std::int32_t>(column.labels.size()));
                }
                codes.push_back(codeOf.value(label));
            }
            for (const auto& [row, code] : found->second.codeOfRow) {
                column.codes[row] = codes[code];
            }
        }
    }

    const Structure& structure_;
    std::string_view body_;
    char mark_;
    const Control& control_;
    std::vector<Chunk> chunks_;
    std::vector<RawColumn> columns_;
    std::vector<RowState> states_;
};

/// Zero where the numbers do not tell.
char provenMark(const MarkEvidence& evidence, char separator) {
    if (separator == ',') {
        return evidence.proven[1] > evidence.proven[0] + evidence.doubtful[0] ? ',' : '.';
    }
    return evidence.proven[1] > evidence.proven[0] ? ',' : evidence.proven[0] > 0 ? '.' : '\0';
}

/// From the first rows if they tell, else from all of them.
char settleMark(const Structure& structure, const FileNotes& notes, const Control& control) {
    const Control quiet{.cancel = control.cancel};
    MarkEvidence evidence;
    for (const std::string_view text : {wholeLines(structure.body, 1024), structure.body}) {
        evidence = Scanner(structure, text, 0, quiet).evidence();
        if (const char mark = provenMark(evidence, structure.separator)) {
            return mark;
        }
    }
    if (evidence.doubtful[1] > 0 || (evidence.doubtful[0] > 0 && structure.separator == ';')) {
        notes.ask(
            Message::tr("In \"%1\" on line %2 the mark may start decimals or split thousands, and no other "
                        "number tells which.")
                .arg(textOfCell(evidence.example))
                .arg(structure.firstDataLine + evidence.exampleRow),
            {{Message::tr("Decimal point"), "decimal", "point"},
             {Message::tr("Decimal comma"), "decimal", "comma"}});
    }
    return '.';
}

/// A row with too many cells has its values in the wrong columns, unless free text at its end spilled over.
void blankLongRows(Records& records, const std::vector<RowState>& states, const FileNotes& notes) {
    LineList longRows;
    const RawColumn& last = records.columns.back();
    for (auto at = states.begin(); (at = std::find(at, states.end(), RowState::Long)) != states.end(); ++at) {
        const Index row = at - states.begin();
        if (last.labelAt(row) && (last.values.empty() || isMissing(last.values[row]))) {
            continue;
        }
        longRows.add(records.lines[row]);
        for (RawColumn& column : records.columns) {
            if (!column.values.empty()) {
                column.values[row] = kMissing;
            }
        }
    }
    if (longRows.count > 1 && 10 * longRows.count > records.rows()) {
        throw Error(Message::tr("Lines %1 have more cells than the header has names. If their numbers hold "
                                "commas, export them in quotes or with semicolons; else check %2.")
                        .arg(longRows.text(3))
                        .arg(notes.flag("header-line")));
    }
    notes.skip("long-row", Message::tr("More cells than the header has names, so the values are left out."),
               longRows);
}

} // namespace

Records scanRecords(const Structure& structure, DecimalMark decimal, bool keepBlankRows,
                    const FileNotes& notes, const Control& control) {
    const char mark = decimal == DecimalMark::Automatic ? settleMark(structure, notes, control)
                      : decimal == DecimalMark::Comma   ? ','
                                                        : '.';
    notes.guess("decimal", choiceOf(mark == ',' ? DecimalMark::Comma : DecimalMark::Point).label);
    Scanner scanner(structure, structure.body, mark, control);
    Records records = scanner.finish();
    const std::vector<RowState>& states = scanner.states();
    blankLongRows(records, states, notes);
    const Index last = records.rows() - 1;
    if (states.back() == RowState::Short && records.hasReading(last) && last > 0 &&
        states[last - 1] == RowState::Whole && !structure.body.ends_with('\n') &&
        structure.separator != '\t') {
        LineList cut;
        cut.add(records.lines[last]);
        notes.skip("cut-short", Message::tr("The file ends in the middle of a row. Check its last value."),
                   cut);
    }
    Index filledRows = records.rows();
    while (filledRows > 0 && states[filledRows - 1] == RowState::Blank) {
        --filledRows;
    }
    records.dropRows([&](Index row) {
        return states[row] == RowState::InsideQuotes ||
               (states[row] == RowState::Blank && (!keepBlankRows || row >= filledRows));
    });
    return records;
}

} // namespace wb
