#include "ui/pages/compare/model_picker.h"

#include "core/compare/contenders.h"
#include "core/compare/plans.h"
#include "core/forecast/models.h"

#include <QCheckBox>
#include <QListWidget>
#include <QVBoxLayout>

namespace wb {

ModelPicker::ModelPicker(Session& session)
    : session_(session), sets_(comboBox("model-set")), list_(new QListWidget) {
    sets_->setPlaceholderText(tr("Your own choice"));
    sets_->setAccessibleName(tr("Set of models"));
    for (const ContenderSet& set : contenderSets()) {
        sets_->addItem(set.name.label.text(), set.name.key);
    }
    list_->setObjectName("models");
    list_->setAccessibleName(tr("Models"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(275);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(sets_);
    layout->addWidget(list_);
    layout->addWidget(foldable(tr("Add another variant"), variantEditor()));

    connect(sets_, &QComboBox::activated, this, [this](int set) {
        choose(contenderSets().at(set).keys);
        list_->scrollToItem(list_->item(list_->count() - 1));
        for (int row = list_->count() - 1; row >= 0; --row) {
            if (list_->item(row)->checkState() == Qt::Checked) {
                list_->scrollToItem(list_->item(row));
            }
        }
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString key = item->data(Qt::UserRole).toString();
        QStringList keys = chosenKeys();
        if (keys.removeAll(key) == 0) {
            keys << key;
        }
        choose(std::move(keys));
    });
    connect(&session, &Session::recipeChanged, this, &ModelPicker::showRecipe);
    showRecipe();
}

QWidget* ModelPicker::variantEditor() {
    QComboBox* model = comboBox("variant-model");
    for (const ForecastModel& row : forecastModels()) {
        if (Contender::of(row.id, true, true).vmd) {
            model->addItem(row.label.text(), row.id);
        }
    }
    model->setAccessibleName(tr("Model"));
    auto* vmd = new QCheckBox(tr("With VMD modes"));
    vmd->setObjectName("variant-vmd");
    auto* multiTask = new QCheckBox(tr("One network for all loads (MTL)"));
    multiTask->setObjectName("variant-multi-task");
    QPushButton* add = button(tr("Add and tick"), "add-variant");
    connect(model, &QComboBox::currentIndexChanged, this,
            [=] { multiTask->setEnabled(forecastModel(model->currentData().toString()).isNetwork); });
    connect(add, &QPushButton::clicked, this, [=, this] {
        choose(chosenKeys() << Contender::of(model->currentData().toString(), vmd->isChecked(),
                                             multiTask->isChecked())
                                   .key());
    });
    return column({model, vmd, multiTask, add});
}

QStringList ModelPicker::chosenKeys() const {
    return keysOf(session_.options<CompareOptions>().models);
}

void ModelPicker::choose(QStringList keys) {
    keys.removeDuplicates();
    session_.setOptions(tr("Choose models"), CompareOptions{std::move(keys)});
}

void ModelPicker::showRecipe() {
    const QSignalBlocker quiet(list_);
    const QStringList keys = chosenKeys();
    // Rows are only ever added, so that an unticked variant stays within reach.
    for (const Choice& choice : contenderChoices(keys)) {
        const QAbstractItemModel& rows = *list_->model();
        if (rows.match(rows.index(0, 0), Qt::UserRole, choice.key, 1, Qt::MatchExactly).isEmpty()) {
            auto* item = new QListWidgetItem(choice.label.text(), list_);
            item->setData(Qt::UserRole, choice.key);
        }
    }
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem& item = *list_->item(row);
        item.setCheckState(keys.contains(item.data(Qt::UserRole).toString()) ? Qt::Checked : Qt::Unchecked);
    }
    const auto set = std::ranges::find_if(contenderSets(), [&keys](const ContenderSet& each) {
        return std::ranges::is_permutation(each.keys, keys);
    });
    sets_->setCurrentIndex(set == contenderSets().end() ? -1
                                                        : static_cast<int>(set - contenderSets().begin()));
}

} // namespace wb
