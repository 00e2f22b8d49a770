#include "ui/plots/spoken_names.h"

#include <QStringList>

#include <ranges>

namespace wb {
namespace {

QString spokenList(const Message& kind, const std::vector<Message>& parts) {
    QStringList texts;
    for (const Message& part : parts) {
        texts << part.text().simplified();
    }
    texts.removeAll(QString());
    texts.removeDuplicates();
    return kind.arg(texts.isEmpty() ? Message::tr("nothing yet") : Message::verbatim(texts.join(", ")))
        .text();
}

} // namespace

QString spokenName(const Chart& chart) {
    std::vector<Message> parts;
    for (const Panel& panel : chart.panels) {
        parts.insert(parts.end(), {panel.title, panel.y.label, panel.x.label});
    }
    return spokenList(Message::tr("Plot: %1"), parts);
}

QString spokenName(const BarChart& chart) {
    return spokenList(Message::tr("Plot: %1"), {chart.title, chart.valueLabel});
}

QString spokenName(const std::vector<BoxChart>& charts) {
    return spokenList(Message::tr("Plot: %1"),
                      charts | std::views::transform(&BoxChart::title) | std::ranges::to<std::vector>());
}

QString spokenName(const Sheet& sheet) {
    return spokenList(Message::tr("Table: %1"), sheet.headers);
}

} // namespace wb
