#include "core/report/studies/report.h"

#include <QFileInfo>

#include <ranges>

namespace wb {
namespace {

constexpr Index kMostColumnsAfterFirst = 10;
constexpr Index kMostPanelRows = 3;
constexpr int kLonePlotHeight = 250;

template <class T>
std::vector<T> firstAndSome(const std::vector<T>& row, Index from) {
    std::vector<T> part{row.front()};
    part.append_range(row | std::views::drop(from) | std::views::take(kMostColumnsAfterFirst));
    return part;
}

} // namespace

void Report::add(Text::Style style, const Message& text) {
    if (!text.isEmpty()) {
        blocks.emplace_back(Text{style, text});
    }
}

void Report::label(const Message& mark, const Message& text) {
    labels.push_back(mark);
    caution(text);
}

void Report::table(const Message& caption, const Sheet& sheet) {
    if (sheet.rows.empty()) {
        return;
    }
    add(Text::Style::Caption, caption);
    for (Index from = 1; from == 1 || from < std::ssize(sheet.headers); from += kMostColumnsAfterFirst) {
        Sheet part{firstAndSome(sheet.headers, from)};
        part.rows.reserve(sheet.rows.size());
        for (const std::vector<Cell>& row : sheet.rows) {
            part.rows.push_back(firstAndSome(row, from));
        }
        blocks.emplace_back(std::move(part));
    }
}

void Report::plot(const Message& caption, const Chart& chart) {
    if (chart.panels.empty()) {
        return;
    }
    add(Text::Style::Caption, caption);
    for (const auto panels : chart.panels | std::views::chunk(kMostPanelRows * chart.columns)) {
        const int rows = static_cast<int>(std::ssize(panels) + chart.columns - 1) / chart.columns;
        const int height = panels.front().heatMap
                               ? 340
                               : std::max(kLonePlotHeight, (chart.linked ? 30 + 140 * rows : 175 * rows));
        blocks.emplace_back(
            Plot{Chart{std::ranges::to<std::vector>(panels), chart.columns, chart.linked}, height, caption});
    }
}

void Report::plot(const Message& caption, const BarChart& chart) {
    add(Text::Style::Caption, caption);
    blocks.emplace_back(Plot{chart, kLonePlotHeight, caption});
}

std::vector<Message> Report::summary() const {
    std::vector<Message> sentences;
    for (const Block& block : blocks) {
        const Text* text = std::get_if<Text>(&block);
        if (text != nullptr && text->style == Text::Style::Heading) {
            break;
        }
        if (text != nullptr && text->style >= Text::Style::Lead && text->style <= Text::Style::Caution) {
            sentences.push_back(text->text);
        }
    }
    return sentences;
}

ReportFormat reportFormatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"pdf" && suffix != u"html" && suffix != u"htm") {
        throw Error(Message::tr("A report cannot be named %1. End its name with .pdf or .html.").arg(path));
    }
    return suffix == u"pdf" ? ReportFormat::Pdf : ReportFormat::Html;
}

} // namespace wb
