#include "ui/report/report_html.h"

#include "ui/plots/colours.h"
#include "ui/plots/figure_export.h"

#include <QLocale>

#include <ranges>

namespace wb {
namespace {

constexpr qsizetype kLongestUnbrokenCell = 20;

constexpr auto kBrowserStyle = R"(
body { font: 13px/1.45 "Noto Sans", system-ui, sans-serif; color: #1f2937; background: #fff;
       max-width: 720px; margin: 40px auto; padding: 0 16px; overflow-wrap: break-word; }
h1 { margin: 0; } h2 { margin: 26px 0 0; } h3 { margin: 16px 0 0; } p { margin: 7px 0 0; }
p.lead, p.caption { margin-top: 14px; }
p.caution { padding: 6px; }
th { word-break: keep-all; }
div { overflow-x: auto; margin-top: 8px; }
img { display: block; width: 100%; margin-top: 6px; }
footer { margin-top: 30px; font-size: 11px; color: #4a5461; }
@page { size: A4; margin: 16mm; }
@media print {
  body { margin: 0; padding: 0; }
  div { overflow-x: visible; }
  h1, h2, h3, p.caption, p.lead { break-after: avoid; }
  tr, img, p { break-inside: avoid; }
}
)";

QString escapedText(const Message& message) {
    return message.text().toHtmlEscaped().replace(u'\n', "<br>");
}

QString cellHtml(const Cell& cell) {
    QString content = escapedText(cell.text);
    if (cell.strong) {
        content = "<b>" + content + "</b>";
    }
    if (cell.tone) {
        content.prepend(
            QStringLiteral("<span style=\"color:%1\">■</span>&nbsp;").arg(colourOf(*cell.tone).name()));
    }
    const bool isBrief = cell.numeric || cell.text.text().size() <= kLongestUnbrokenCell;
    return QStringLiteral("<td%1%2>%3</td>")
        .arg(isBrief ? " class=\"brief\"" : "", cell.numeric ? " align=\"right\"" : "", content);
}

QString plotHtml(const Report::Plot& plot, const QPicture& picture) {
    return QStringLiteral("<img alt=\"%1\" src=\"data:image/svg+xml;base64,%2\">")
        .arg(plot.description.text().toHtmlEscaped(), QString::fromLatin1(svgOf(picture).toBase64()));
}

} // namespace

QString reportStyleSheet() {
    return QStringLiteral(R"(
h1, h2, h3 { color: #0b4f7c; }
p.lead { font-size: 17px; font-weight: bold; }
p.caption, p.small { font-size: 11px; color: #4a5461; }
p.caution { color: #6b3f00; background-color: #fff3d6; }
table { border-collapse: collapse; font-size: 11px; }
th, td { padding: 3px 5px; border-bottom: 1px solid #d5dae1; }
th { background-color: #eef2f6; vertical-align: bottom; }
td { vertical-align: top; }
td.brief { white-space: nowrap; }
)");
}

QString htmlOf(const Report::Text& text) {
    // In the order of Report::Text::Style.
    static const QStringList openings{"h1",
                                      "h2",
                                      "h3",
                                      "p class=\"caption\"",
                                      "p class=\"lead\"",
                                      "p",
                                      "p class=\"caution\"",
                                      "p class=\"small\""};
    const QString& opening = openings[std::to_underlying(text.style)];
    return QStringLiteral("<%1>%2</%3>").arg(opening, escapedText(text.text), opening.section(u' ', 0, 0));
}

QString htmlOf(const Sheet& sheet) {
    QString html = "<table width=\"100%\" cellspacing=\"0\"><thead><tr>";
    for (std::size_t column = 0; column < sheet.headers.size(); ++column) {
        const bool numeric = std::ranges::any_of(sheet.rows, [column](const std::vector<Cell>& row) {
            return column < row.size() && row[column].numeric;
        });
        html += (numeric ? "<th align=\"right\">" : "<th align=\"left\">") +
                sheet.headers[column].text().simplified().toHtmlEscaped() + "</th>";
    }
    html += "</tr></thead><tbody>\n";
    for (const std::vector<Cell>& row : sheet.rows) {
        html += "<tr>";
        for (const Cell& cell : row) {
            html += cellHtml(cell);
        }
        html += "</tr>\n";
    }
    return html + "</tbody></table>";
}

QString labelsText(const Report& report) {
    return (report.labels | std::views::transform(&Message::text) | std::ranges::to<QStringList>())
        .join(" · ");
}

QByteArray htmlOf(const Report& report, std::span<const QPicture> pictures) {
    QStringList lines{"<!DOCTYPE html>",
                      QStringLiteral("<html lang=\"%1\"><head><meta charset=\"utf-8\">")
                          .arg(QLocale().name().replace(u'_', u'-')),
                      R"(<meta name="viewport" content="width=device-width, initial-scale=1">)",
                      "<title>" + report.title.text().toHtmlEscaped() + "</title>",
                      "<style>" + reportStyleSheet() + kBrowserStyle + "</style></head><body>"};
    auto picture = pictures.begin();
    for (const Report::Block& block : report.blocks) {
        if (const auto* text = std::get_if<Report::Text>(&block)) {
            lines << htmlOf(*text);
        } else if (const auto* sheet = std::get_if<Sheet>(&block)) {
            lines << "<div>" + htmlOf(*sheet) + "</div>";
        } else {
            lines << plotHtml(std::get<Report::Plot>(block), *picture++);
        }
    }
    lines << "<footer>" + labelsText(report).toHtmlEscaped() + "</footer></body></html>\n";
    return lines.join(u'\n').toUtf8();
}

} // namespace wb
