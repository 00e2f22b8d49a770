#include "ui/forms/option_form.h"

#include "core/report/option_names.h"
#include "ui/forms/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace wb {
namespace {

QFormLayout* newFormLayout(QWidget* parent) {
    auto* layout = new QFormLayout(parent);
    layout->setContentsMargins({});
    layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return layout;
}

} // namespace

OptionForm::OptionForm(Session& session, QString group, std::shared_ptr<void> values, Options options,
                       Place place)
    : session_(session), group_(std::move(group)), values_(std::move(values)), options_(std::move(options)),
      place_(std::move(place)), complaint_(plainLabel({}, "complaint")) {
    auto* basic = new QWidget;
    auto* advanced = new QWidget;
    QFormLayout* basicRows = newFormLayout(basic);
    QFormLayout* advancedRows = newFormLayout(advanced);
    for (const Option& option : options_) {
        if (!option.hasOwnEditor) {
            addRow(option, option.isAdvanced ? advancedRows : basicRows);
        }
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(basic);
    layout->addWidget(complaint_);
    QWidget* folded = foldable(tr("Advanced"), advanced);
    layout->addWidget(folded);
    if (advancedRows->rowCount() == 0) {
        folded->hide();
    }
    connect(&session_, &Session::recipeChanged, this, &OptionForm::showRecipe);
    showRecipe();
}

OptionForm::Row OptionForm::makeControl(const Option& option) {
    const auto set = [this, &option](const QCborValue& value) {
        commit(option, [&] { option.assign(value); });
    };
    if (option.kind == Option::Kind::Flag) {
        auto* box = new QCheckBox(option.label.text());
        connect(box, &QCheckBox::toggled, this, [set](bool checked) { set(checked); });
        return {.control = box, .showValue = [box, &option] { box->setChecked(option.value().toBool()); }};
    }
    if (option.kind == Option::Kind::Choice) {
        QComboBox* box = comboBox(option.key, option.choices);
        connect(box, &QComboBox::currentIndexChanged, this,
                [set, box] { set(box->currentData().toString()); });
        return {.control = box,
                .showValue = [box, &option] { box->setCurrentIndex(box->findData(option.valueText())); }};
    }
    if (option.kind == Option::Kind::Integer) {
        auto* box = new QSpinBox;
        box->setRange(static_cast<int>(option.minimum), static_cast<int>(option.maximum));
        box->setSpecialValueText(option.automaticLabel.text());
        box->setSuffix(option.unit.isEmpty() ? QString() : u' ' + option.unit.text());
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [set](int value) { set(value); });
        return {.control = box,
                .showValue = [box, &option] { box->setValue(static_cast<int>(option.value().toInteger())); }};
    }
    auto* field = new QLineEdit;
    field->setPlaceholderText(option.automaticLabel.text());
    const bool blankIsMinimum = option.kind == Option::Kind::Number && !option.automaticLabel.isEmpty();
    connect(field, &QLineEdit::editingFinished, this, [this, set, field, blankIsMinimum, &option] {
        if (blankIsMinimum && field->text().isEmpty()) {
            set(option.minimum);
        } else {
            commit(option, [&] { option.assignText(field->text()); });
        }
    });
    return {.control = field, .showValue = [field, blankIsMinimum, &option] {
                const bool blank = blankIsMinimum && option.value().toDouble() == option.minimum;
                field->setText(blank ? QString() : option.valueText());
            }};
}

void OptionForm::addRow(const Option& option, QFormLayout* layout) {
    Row row = makeControl(option);
    row.option = &option;
    row.layout = layout;
    row.control->setObjectName(option.key);
    row.control->setAccessibleName(option.label.text());
    row.control->setToolTip("<p>" + option.help.text().toHtmlEscaped());
    ignoreWheelUnlessFocused(row.control);
    if (option.kind == Option::Kind::Flag) {
        layout->addRow(row.control);
    } else {
        if (option.kind != Option::Kind::Choice) {
            row.control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            row.control->setMinimumWidth(110);
        }
        const bool unitInLabel = !option.unit.isEmpty() && option.kind != Option::Kind::Integer;
        layout->addRow(unitInLabel ? tr("%1 (%2)").arg(option.label.text(), option.unit.text())
                                   : option.label.text(),
                       row.control);
        layout->labelForField(row.control)->setToolTip(row.control->toolTip());
    }
    rows_.push_back(std::move(row));
}

void OptionForm::commit(const Option& option, const std::function<void()>& assign) {
    try {
        assign();
    } catch (const Error& error) {
        showRecipe();
        complaint_->setText(withOptionNames(error.message().text()));
        complaint_->show();
        return;
    }
    Recipe recipe = session_.recipe();
    if (place_.write) {
        place_.write(recipe, valuesOf(options_));
    } else {
        recipe.groups.insert(group_, valuesOf(options_));
    }
    session_.edit(tr("Change %1").arg(option.label.text()), std::move(recipe),
                  option.kind == Option::Kind::Integer ? group_ + u'/' + option.key : QString());
}

void OptionForm::showGuesses(const QHash<QString, QString>& guesses) {
    for (const Row& row : rows_) {
        const Option& option = *row.option;
        const bool isChoice = option.kind == Option::Kind::Choice;
        if (isChoice ? option.choices.front().key != u"auto" : option.automaticLabel.isEmpty()) {
            continue;
        }
        const QString plain = (isChoice ? option.choices.front().label : option.automaticLabel).text();
        const QString text = guesses.contains(option.key) ? tr("Auto: %1").arg(guesses[option.key]) : plain;
        if (auto* box = qobject_cast<QComboBox*>(row.control)) {
            box->setItemText(0, text);
        } else if (auto* spin = qobject_cast<QSpinBox*>(row.control)) {
            spin->setSpecialValueText(text);
        } else if (auto* field = qobject_cast<QLineEdit*>(row.control)) {
            field->setPlaceholderText(text);
        }
    }
}

void OptionForm::showRecipe() {
    const QCborMap values =
        place_.read ? place_.read(session_.recipe()) : session_.recipe().groups.value(group_).toMap();
    assignValues(options_, values);
    complaint_->hide();
    for (const Row& row : rows_) {
        const QSignalBlocker quiet(row.control);
        row.showValue();
        const auto& [key, wanted] = row.option->condition;
        row.layout->setRowVisible(row.control, key.isEmpty() || values.value(key).toString() == wanted);
    }
}

} // namespace wb
