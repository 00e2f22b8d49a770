#include "ui/pages/importance/importance_page.h"

#include "ui/pages/importance/importance_view.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

namespace wb {

ImportancePage::ImportancePage(Session& session, const QString& step, const QString& purpose)
    : StepPage(session, step, tr("Importance"), purpose), bars_(new ImportanceView),
      verdict_(plainLabel({}, "verdict")), basis_(plainLabel({}, "hint")),
      duplicates_(plainLabel({}, "hint")), target_(comboBox("importance-target")),
      measure_(comboBox("rank-by", choicesOf(ImportanceMeasure()))), cutOff_(new QDoubleSpinBox) {
    target_->setAccessibleName(tr("Target of the ranking"));
    verdict_->setObjectName("verdict");
    duplicates_->setObjectName("near-duplicates");
    cutOff_->setObjectName("cut-off");
    cutOff_->setRange(-1000, 1000);
    cutOff_->setSingleStep(0.1);
    cutOff_->setSuffix(" %");
    cutOff_->setKeyboardTracking(false);
    ignoreWheelUnlessFocused(cutOff_);
    auto* selection = new QWidget;
    auto* form = new QFormLayout(selection);
    form->setContentsMargins({});
    form->addRow(tr("Rank by"), measure_);
    form->addRow(tr("Cut-off"), cutOff_);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             target_, verdict_, basis_, selection,
             plainLabel(tr("Drag the dashed line to move the cut-off. Whiskers span the seeds."), "hint"),
             duplicates_}) {
        addOptions(widget);
    }
    addHeading(tr("Forest"));
    setView(bars_);

    const auto moveCutOff = [this](double wanted) {
        // The bars may reach beyond the option's range.
        const double percent = std::clamp(wanted, cutOff_->minimum(), cutOff_->maximum());
        select(
            tr("Move the cut-off"), [percent](SelectionOptions& options) { options.cutOff = percent; },
            "cut-off");
    };
    connect(bars_, &ImportanceView::cutOffMoved, this, moveCutOff);
    connect(cutOff_, &QDoubleSpinBox::valueChanged, this, moveCutOff);
    connect(bars_, &ImportanceView::tickChanged, this, &ImportancePage::tick);
    connect(measure_, &QComboBox::currentIndexChanged, this, [this](int index) {
        auto options = this->session().options<SelectionOptions>();
        options.measure = static_cast<ImportanceMeasure>(index);
        this->session().setOptions(tr("Change the ranking"), options);
    });
    connect(addAction(tr("Tick those above the cut-off"), "follow-cut-off"), &QPushButton::clicked, this,
            [this] {
                select(tr("Tick those above the cut-off"),
                       [](SelectionOptions& options) { options.keep = options.drop = {}; });
            });
    connect(target_, &QComboBox::currentIndexChanged, this, &ImportancePage::refresh);
    connect(&session, &Session::recipeChanged, this, &ImportancePage::refresh);
}

void ImportancePage::showResult() {
    const Inputs now = inputs();
    const auto options = session().options<SelectionOptions>();
    const QSignalBlocker quietMeasure(measure_);
    const QSignalBlocker quietCutOff(cutOff_);
    measure_->setCurrentIndex(static_cast<int>(options.measure));
    cutOff_->setValue(options.cutOff);
    QStringList targets;
    std::ranges::transform(now.targets, std::back_inserter(targets), &Importance::target);
    setItems(target_, targets);
    target_->setVisible(targets.size() > 1);
    setPlaceholder(targets.isEmpty() ? tr("The bars appear here once there is data to rank.") : QString());

    const Importance shown = targets.isEmpty() ? Importance() : now.targets[target_->currentIndex()];
    const auto used = std::ranges::count_if(shown.variables, [&](const VariableImportance& variable) {
        return now.ticked.contains(variable.name) || now.locked.contains(variable.name);
    });
    verdict_->setText(targets.isEmpty() ? tr("No ranking yet")
                                        : tr("%1 of %2 are inputs").arg(used).arg(shown.variables.size()));
    basis_->setText(targets.isEmpty() ? QString() : importanceBasis(shown).text());
    QStringList lines{tr("Near-duplicates move together, and share their importance:")};
    std::ranges::transform(nearDuplicateLines(shown), std::back_inserter(lines), &Message::text);
    duplicates_->setText(lines.join(u'\n'));
    duplicates_->setVisible(lines.size() > 1);
    bars_->setBars(importanceBars(shown, options.measure), options, now.ticked, now.locked);
}

void ImportancePage::tick(const QString& name, bool ticked) {
    auto options = session().options<SelectionOptions>();
    QStringList chosen = inputs().ticked;
    for (QStringList* names : {&options.keep, &options.drop, &chosen}) {
        names->removeAll(name);
    }
    (ticked ? options.keep : options.drop) << name;
    if (ticked) {
        chosen << name;
    }
    Recipe recipe = session().recipe();
    recipe.set(options);
    choose(recipe, chosen);
    session().edit(ticked ? tr("Use %1").arg(name) : tr("Leave out %1").arg(name), std::move(recipe));
}

void ImportancePage::select(const QString& description, const std::function<void(SelectionOptions&)>& change,
                            const QString& mergeKey) {
    auto options = session().options<SelectionOptions>();
    change(options);
    Recipe recipe = session().recipe();
    recipe.set(options);
    if (const Inputs now = inputs(); !now.targets.empty()) {
        choose(recipe, selectedForAny(now.targets, options));
    }
    session().edit(description, std::move(recipe), mergeKey);
}

} // namespace wb
