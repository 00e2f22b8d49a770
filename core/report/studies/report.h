#pragma once

#include "core/report/figure.h"
#include "core/report/sheet.h"

namespace wb {

/// A document as a value. ui/report makes it into PDF or HTML.
struct Report {
    struct Text {
        /// Each up to `Lead` stays on the page of what follows it.
        enum class Style { Title, Heading, Subheading, Caption, Lead, Body, Caution, Small };

        Style style = Style::Body;
        Message text;
    };

    struct Plot {
        Figure figure;
        int height = 0; ///< In pixels of 1/96 inch. It is as wide as the text.
        Message description;
    };

    using Block = std::variant<Text, Sheet, Plot>;

    Message title;
    /// A few words each, for the foot of every page: "Simulated data".
    std::vector<Message> labels;
    std::vector<Block> blocks;
    Warnings warnings; ///< Of the results that it shows.
    bool isSimulated = false;

    /// Empty text adds nothing.
    void add(Text::Style style, const Message& text);
    void heading(const Message& text) { add(Text::Style::Heading, text); }
    void subheading(const Message& text) { add(Text::Style::Subheading, text); }
    void lead(const Message& text) { add(Text::Style::Lead, text); }
    void say(const Message& text) { add(Text::Style::Body, text); }
    void caution(const Message& text) { add(Text::Style::Caution, text); }
    /// Cautions with `text`, and marks every page.
    void label(const Message& mark, const Message& text);

    /// A wide sheet becomes several, each with the first column. One without rows adds nothing.
    void table(const Message& caption, const Sheet& sheet);
    /// A tall chart becomes several.
    void plot(const Message& caption, const Chart& chart);
    void plot(const Message& caption, const BarChart& chart);

    /// The answer: the sentences before the first heading.
    std::vector<Message> summary() const;
};

enum class ReportFormat { Pdf, Html };

/// By the name's ending. Throws an Error for any other.
ReportFormat reportFormatOf(const QString& path);

} // namespace wb
