#include "ui/teaching/explanation_panel.h"

#include "ui/forms/widgets.h"

#include <QEvent>
#include <QGridLayout>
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
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 8, 14, 8);
    layout->setHorizontalSpacing(24);
    layout->setVerticalSpacing(2);
    layout->addWidget(plainLabel(tr("The idea"), "heading"), 0, 0);
    layout->addWidget(explanationLabel(explanation.idea, "explained-idea"), 1, 0, 2, 1);
    layout->addWidget(plainLabel(tr("The formula"), "heading"), 0, 1);
    layout->addWidget(explanationLabel(formulasHtml(explanation.formulas), "explained-formula"), 1, 1);
    layout->addWidget(explanationLabel(explanation.symbols, "explained-symbols"), 2, 1);
    layout->addWidget(plainLabel(tr("How to read the plot"), "heading"), 0, 2);
    layout->addWidget(explanationLabel(explanation.reading, "explained-reading"), 1, 2, 2, 1);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 4);
    layout->setColumnStretch(2, 3);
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
