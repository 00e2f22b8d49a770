#include "ui/teaching/explanation_panel.h"

#include "ui/forms/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QRegularExpression>
#include <QSettings>

namespace wb {
namespace {

constexpr auto kExplanationsOpenSetting = "explanations-open";

QString withScripts(QString html) {
    static const QRegularExpression subscript(QStringLiteral(R"(_\{([^}]*)\})"));
    static const QRegularExpression superscript(QStringLiteral(R"(\^\{([^}]*)\})"));
    return html.replace(subscript, R"(<sub>\1</sub>)").replace(superscript, R"(<sup>\1</sup>)");
}

QString formulasHtml(const QStringList& formulas) {
    static const QRegularExpression variable(QStringLiteral(R"((?<![A-Za-z])([A-Za-zÊŷû])(?![A-Za-z]))"));
    QString text = formulas.join(u'\n').toHtmlEscaped().replace(u' ', QChar::Nbsp);
    return "<span style='font-family: \"Noto Serif\", serif; font-size: x-large'>" +
           withScripts(text.replace(variable, R"(<i>\1</i>)")).replace(u'\n', "<br>") + "</span>";
}

QLabel* explanationLabel(const QString& html, const char* name) {
    QLabel* label = plainLabel(html);
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel* explanationLabel(const Message& text, const char* name) {
    return explanationLabel(withScripts(text.text().toHtmlEscaped()), name);
}

} // namespace

ExplanationPanel::ExplanationPanel(const Explanation& explanation)
    : toggle_(button(tr("What is this?"), "what-is-this")) {
    setObjectName("explanation");
    setProperty("look", "card");
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(14, 6, 14, 6);
    columns->setSpacing(20);
    const auto addColumn = [columns](const QString& heading, std::initializer_list<QLabel*> parts) {
        auto* lines = new QVBoxLayout;
        lines->setSpacing(1);
        lines->addWidget(plainLabel(heading, "heading"));
        for (QLabel* part : parts) {
            lines->addWidget(part);
        }
        lines->addStretch();
        columns->addLayout(lines, 1);
    };
    addColumn(tr("The idea"), {explanationLabel(explanation.idea, "explained-idea")});
    addColumn(tr("The formula"), {explanationLabel(formulasHtml(explanation.formulas), "explained-formula"),
                                  explanationLabel(explanation.symbols, "explained-symbols")});
    addColumn(tr("How to read the plot"), {explanationLabel(explanation.reading, "explained-reading")});
    hide();

    toggle_->setCheckable(true);
    toggle_->setToolTip(tr("The idea behind this page, its formula, and how to read its plot (F1)"));
    toggle_->installEventFilter(this);
    connect(toggle_, &QPushButton::toggled, this, [this](bool open) {
        setVisible(open);
        QSettings().setValue(kExplanationsOpenSetting, open);
    });
}

bool ExplanationPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show) {
        toggle_->setChecked(QSettings().value(kExplanationsOpenSetting).toBool());
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace wb
