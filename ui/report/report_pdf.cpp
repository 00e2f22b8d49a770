#include "ui/report/report_pdf.h"

#include "ui/forms/typeface.h"
#include "ui/plots/figure_export.h"
#include "ui/report/report_html.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>
#include <QTextTable>

#include <ranges>

// Qt's own paging strands headings and cuts rows, so each block is laid out by itself and placed here.

namespace wb {
namespace {

constexpr int kReportDotsPerInch = 96;
constexpr QRectF kTextArea(61, 58, kReportWidth, 990);
constexpr double kFooterTop = 1066;
/// A block up to this high is never split.
constexpr double kLowBlock = 280;
/// The least part of a higher one that is left on a page, or taken over to the next.
constexpr double kLeastPart = 70;
constexpr double kCellPadding = 3;

QFont reportFont(int pixels) {
    QFont font = typeface();
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// A block, laid out. Lengths are the page's, from the block's top.
struct LaidBlock {
    std::unique_ptr<QTextDocument> document;
    const QPicture* picture = nullptr;
    double scale = 1; ///< Of a table that is too wide.
    double spaceAbove = 0;
    double header = 0;        ///< The part that is repeated on each page.
    std::vector<double> ends; ///< Where a page may end, rising; the last is the block's height.
    bool staysWithNext = false;
};

/// The part `from` to `to` of a block, at `top` on its page.
struct PlacedPart {
    const LaidBlock* block = nullptr;
    double from = 0;
    double to = 0;
    double top = 0;
};
using ReportPage = std::vector<PlacedPart>;

std::unique_ptr<QTextDocument> documentOf(const QString& html, QTextOption::WrapMode wrapping) {
    auto document = std::make_unique<QTextDocument>();
    document->setDefaultFont(reportFont(13));
    QTextOption option;
    option.setWrapMode(wrapping);
    option.setUseDesignMetrics(true);
    document->setDefaultTextOption(option);
    document->setDocumentMargin(0);
    document->setDefaultStyleSheet(reportStyleSheet() + "h1, h2, h3, p { margin: 0; }");
    document->setHtml(html);
    document->setTextWidth(kReportWidth);
    return document;
}

/// Keeps the places that leave enough on both sides, and adds the block's end.
std::vector<double> pageEndsAmong(std::vector<double> places, double header, double height) {
    std::erase_if(places, [&](double place) {
        return height <= kLowBlock || place < header + kLeastPart || place > height - kLeastPart;
    });
    places.push_back(height);
    return places;
}

LaidBlock laidOut(const Report::Text& text) {
    using enum Report::Text::Style;
    const auto style = text.style;
    LaidBlock block{.document = documentOf(htmlOf(text), QTextOption::WrapAtWordBoundaryOrAnywhere),
                    .spaceAbove = style == Heading                                           ? 22.0
                                  : style == Subheading || style == Lead || style == Caption ? 13.0
                                                                                             : 7.0,
                    .staysWithNext = style <= Lead};
    QTextDocument& document = *block.document;
    if (style == Caution) {
        // Qt pads frames, but not paragraphs.
        QTextFrameFormat frame = document.rootFrame()->frameFormat();
        frame.setPadding(6);
        frame.setBackground(document.firstBlock().blockFormat().background());
        document.rootFrame()->setFrameFormat(frame);
    }
    const double height = document.size().height();
    const QTextLayout& lines = *document.firstBlock().layout();
    std::vector<double> tops(lines.lineCount());
    for (int line = 0; line < lines.lineCount(); ++line) {
        tops[line] = lines.position().y() + lines.lineAt(line).y();
    }
    block.ends = pageEndsAmong(std::move(tops), 0, height);
    return block;
}

/// Lets lines break inside a very long word, which would otherwise shrink its whole table.
Message withBreaks(const Message& text) {
    static const QRegularExpression unbroken(QStringLiteral(R"(([!-~]{20})(?=[!-~]{4}))"));
    return Message::verbatim(text.text().replace(unbroken, QStringLiteral("\\1\u200B")));
}

/// Qt may break a line between any two Chinese characters. This joins those of a short term.
Message withTermsWhole(const Message& text) {
    static const QRegularExpression term(QStringLiteral(R"((?<!\p{Han})\p{Han}{2,8}(?!\p{Han}))"));
    constexpr QChar wordJoiner(0x2060);
    const QString plain = text.text();
    QString joined = plain;
    qsizetype added = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(plain)) {
        for (qsizetype at = match.capturedStart() + 1; at < match.capturedEnd(); ++at) {
            if (!plain[at].isLowSurrogate()) {
                joined.insert(at + added++, wordJoiner);
            }
        }
    }
    return Message::verbatim(joined);
}

LaidBlock laidOut(Sheet sheet) {
    for (Message& header : sheet.headers) {
        header = withTermsWhole(withBreaks(header));
    }
    for (Cell& cell : sheet.rows | std::views::join) {
        cell.text = withBreaks(cell.text);
    }
    LaidBlock block{.document = documentOf(htmlOf(sheet), QTextOption::WordWrap), .spaceAbove = 7};
    QAbstractTextDocumentLayout& layout = *block.document->documentLayout();
    auto* table = static_cast<QTextTable*>(block.document->rootFrame()->childFrames().front());
    const QRectF whole = layout.frameBoundingRect(table);
    block.scale = std::min(1.0, kReportWidth / whole.width());
    std::vector<double> tops;
    tops.reserve(table->rows());
    for (int row = 1; row < table->rows(); ++row) {
        const QTextBlock first = table->cellAt(row, 0).firstCursorPosition().block();
        tops.push_back(block.scale * (layout.blockBoundingRect(first).top() - kCellPadding));
    }
    block.header = tops.front();
    block.ends = pageEndsAmong(std::move(tops), block.header, block.scale * whole.bottom());
    return block;
}

std::vector<LaidBlock> laidOut(const Report& report, std::span<const QPicture> pictures) {
    std::vector<LaidBlock> blocks;
    blocks.reserve(report.blocks.size());
    auto picture = pictures.begin();
    bool isAfterHeading = false;
    for (const Report::Block& block : report.blocks) {
        if (const auto* text = std::get_if<Report::Text>(&block)) {
            blocks.push_back(laidOut(*text));
            // A section's opening sentence is not left behind with its heading.
            blocks.back().staysWithNext |=
                std::exchange(isAfterHeading, text->style == Report::Text::Style::Heading);
        } else if (const auto* sheet = std::get_if<Sheet>(&block)) {
            blocks.push_back(laidOut(*sheet));
            isAfterHeading = false;
        } else {
            const double height = std::get<Report::Plot>(block).height;
            blocks.push_back({.picture = &*picture++, .spaceAbove = 5, .ends = {height}});
        }
    }
    return blocks;
}

/// What must fit for the first of these blocks to start on a page.
double leastHeightOf(std::span<const LaidBlock> blocks) {
    const LaidBlock& first = blocks.front();
    return first.spaceAbove + (first.staysWithNext && blocks.size() > 1
                                   ? first.ends.back() + leastHeightOf(blocks.subspan(1))
                                   : first.ends.front());
}

std::vector<ReportPage> pagesOf(std::span<const LaidBlock> blocks) {
    std::vector<ReportPage> pages(1);
    double used = 0;
    const auto turnPage = [&] {
        pages.emplace_back();
        used = 0;
    };
    const auto place = [&](const LaidBlock& block, double from, double to) {
        pages.back().push_back({&block, from, to, used});
        used += to - from;
    };
    for (const auto& [index, block] : std::views::enumerate(blocks)) {
        if (used > 0 && used + leastHeightOf(blocks.subspan(index)) > kTextArea.height()) {
            turnPage();
        }
        used += used > 0 ? block.spaceAbove : 0;
        for (auto next = block.ends.begin(); next != block.ends.end();) {
            const double from = next == block.ends.begin() ? 0 : *std::prev(next);
            if (from > 0) {
                turnPage();
                place(block, 0, block.header);
            }
            next = std::upper_bound(next + 1, block.ends.end(), from + kTextArea.height() - used);
            place(block, from, *std::prev(next));
        }
    }
    return pages;
}

void paintPart(QPainter& painter, const PlacedPart& part) {
    const LaidBlock& block = *part.block;
    const QRectF place(kTextArea.left(), kTextArea.top() + part.top, kReportWidth, part.to - part.from);
    if (block.picture != nullptr) {
        paintPicture(painter, place, *block.picture);
        return;
    }
    if (place.isEmpty()) {
        return;
    }
    painter.save();
    painter.setClipRect(place.adjusted(-2, 0, 2, 0));
    painter.translate(place.left(), place.top() - part.from);
    painter.scale(block.scale, block.scale);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, QColor(0x1f, 0x29, 0x37));
    // Inside the part's edges, so that the text of the rows beyond them stays out of the file.
    context.clip =
        QRectF(0, part.from / block.scale + 1, kReportWidth / block.scale, place.height() / block.scale - 2);
    block.document->documentLayout()->draw(&painter, context);
    painter.restore();
}

void paintFooter(QPainter& painter, const Report& report, const Message& number) {
    const QRectF line(kTextArea.left(), kFooterTop, kReportWidth, 20);
    painter.setPen(QPen(QColor(0xd5, 0xda, 0xe1), 0.7));
    painter.drawLine(line.topLeft(), line.topRight());
    painter.setFont(reportFont(10));
    const QFontMetricsF metrics(painter.font());
    const auto write = [&](const QString& text, QColor colour, double rightMargin, Qt::Alignment side) {
        painter.setPen(colour);
        painter.drawText(line.adjusted(0, 0, -rightMargin, 0), text, QTextOption(side | Qt::AlignVCenter));
        return rightMargin + metrics.horizontalAdvance(text) + 16;
    };
    const QColor grey(0x4a, 0x54, 0x61);
    double taken = write(number.text(), grey, 0, Qt::AlignRight);
    taken = write(labelsText(report), QColor(0x9a, 0x4a, 0x00), taken, Qt::AlignRight);
    write(metrics.elidedText(report.title.text().simplified(), Qt::ElideRight, kReportWidth - taken), grey, 0,
          Qt::AlignLeft);
}

} // namespace

QByteArray pdfOf(const Report& report, std::span<const QPicture> pictures) {
    const std::vector<LaidBlock> blocks = laidOut(report, pictures);
    const std::vector<ReportPage> pages = pagesOf(blocks);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(report.title.text());
    pdf.setCreator(QStringLiteral("Wattbench"));
    pdf.setResolution(kReportDotsPerInch);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    for (const auto& [index, page] : std::views::enumerate(pages)) {
        if (index > 0) {
            pdf.newPage();
        }
        for (const PlacedPart& part : page) {
            paintPart(painter, part);
        }
        paintFooter(painter, report, Message::tr("Page %1 of %2").arg(index + 1).arg(pages.size()));
    }
    painter.end();
    return buffer.data();
}

} // namespace wb
