#include "core/io/sample_lines.h"

#include "core/io/cells.h"
#include "core/io/stamp.h"
#include "core/table/limits.h"

#include <map>

namespace wb {
namespace {

constexpr Index kSampleBytes = 1 << 20;

CellClass classOf(std::string_view cell) {
    if (cell.empty()) {
        return CellClass::Blank;
    }
    if (double value = 0; readPlainNumber(cell.begin(), cell.end(), '.', value) == cell.end() ||
                          readPlainNumber(cell.begin(), cell.end(), ',', value) == cell.end()) {
        return CellClass::Number;
    }
    // As 2001/02 reads as a month, the years beside it must count as times too.
    if (isDigit(cell.front()) && cell.size() < 16 && fiscalYearIn(QString::fromUtf8(QByteArrayView(cell)))) {
        return CellClass::Time;
    }
    const std::optional<NumberText> number = parseNumberText(cell, 0);
    if ((!number || !number->affix.empty()) && parseStamp(cell).isValid()) {
        return CellClass::Time;
    }
    return number ? CellClass::Number : marksMissing(cell) ? CellClass::MissingMark : CellClass::Text;
}

std::string_view fromLine(std::string_view text, Index line) {
    for (; line > 1 && !text.empty(); --line) {
        text.remove_prefix(std::min(text.size() - 1, text.find('\n')) + 1);
    }
    return text;
}

struct SplitQuality {
    Index unreadBytes = 0;
    double evenShare = 0; ///< Of lines with the commonest number of cells.
    Index width = 1;
};

SplitQuality qualityOf(const std::vector<SampleLine>& lines) {
    SplitQuality quality;
    std::map<Index, double> widths;
    for (const SampleLine& line : lines) {
        const double share = widths[std::ssize(line.cells)] += 1 / static_cast<double>(lines.size());
        if (share > quality.evenShare) {
            quality.evenShare = share;
            quality.width = std::ssize(line.cells);
        }
        for (const SampleCell& cell : line.cells) {
            quality.unreadBytes += cell.type == CellClass::Text ? std::ssize(cell.text) : 0;
        }
    }
    return quality;
}

} // namespace

Index SampleLine::width() const {
    const auto last =
        std::find_if(cells.rbegin(), cells.rend(), [](const SampleCell& cell) { return !cell.text.empty(); });
    return cells.rend() - last;
}

std::vector<SampleLine> sampleLines(std::string_view text, char separator, Index firstLine) {
    constexpr Index kDataLines = 200;
    constexpr std::size_t kMostLines = 10'000;
    text = fromLine(text, firstLine);
    std::vector<SampleLine> lines;
    CellReader reader(text, separator);
    for (Index withData = 0; !reader.atEnd() && withData < kDataLines && lines.size() < kMostLines &&
                             (reader.position() - text.data() < kSampleBytes || lines.size() < 3);) {
        SampleLine line{firstLine + reader.lines(), reader.position()};
        do {
            const std::string_view cell = reader.next();
            if (std::ssize(line.cells) <= kMostColumns) {
                line.cells.push_back({cell, classOf(cell)});
            }
        } while (!reader.rowEnded());
        if (line.width() > 0) {
            withData += line.hasData() ? 1 : 0;
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

Separator guessSeparator(std::string_view text, Index firstLine) {
    text = fromLine(text, firstLine);
    if (text.starts_with("sep=") && text.size() > 4) {
        for (const Separator named :
             {Separator::Comma, Separator::Semicolon, Separator::Tab, Separator::Bar}) {
            if (text[4] == byteOf(named)) {
                return named;
            }
        }
    }
    // Every separator is judged on the same lines.
    constexpr Index kLinesJudged = 150;
    text = text.substr(
        0, std::min<std::size_t>(text.size() - fromLine(text, kLinesJudged).size(), kSampleBytes));
    Separator best = Separator::Comma;
    SplitQuality bestQuality = qualityOf(sampleLines(text, ',', 1));
    bool triedAbsent = text.find(',') == std::string_view::npos;
    for (const Separator separator :
         {Separator::Semicolon, Separator::Tab, Separator::Bar, Separator::Spaces}) {
        const bool absent = text.find(byteOf(separator)) == std::string_view::npos;
        if (separator == Separator::Spaces
                ? bestQuality.width > 1
                : absent && (bestQuality.evenShare > 0.999 || std::exchange(triedAbsent, true))) {
            continue;
        }
        const SplitQuality quality = qualityOf(sampleLines(text, byteOf(separator), 1));
        const bool better = std::pair(-quality.unreadBytes, quality.evenShare) >
                            std::pair(-bestQuality.unreadBytes, bestQuality.evenShare);
        if (better && (separator != Separator::Spaces || quality.width > 1)) {
            best = separator;
            bestQuality = quality;
        }
    }
    return best;
}

} // namespace wb
