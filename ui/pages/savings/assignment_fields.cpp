#include "ui/pages/savings/assignment_fields.h"

#include "core/io/import_options.h"
#include "ui/forms/appearance.h"
#include "ui/forms/widgets.h"

#include <QGridLayout>
#include <QLineEdit>

namespace wb::savings {

AssignmentFields::AssignmentFields(Session& session, const char* group, const char* key, Kind kind,
                                   QString description)
    : session_(session), group_(group), key_(key), kind_(kind), description_(std::move(description)) {
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&session, &Session::recipeChanged, this, &AssignmentFields::showRecipe);
}

void AssignmentFields::setNames(const QStringList& names, const QStringList& blanks) {
    if (std::exchange(names_, names) != names) {
        rebuild();
    }
    for (qsizetype field = 0; field < std::ssize(fields_); ++field) {
        fields_[field]->setPlaceholderText(blanks.value(field, kind_ == Kind::Value ? QString()
                                                               : field % 2 == 0     ? tr("Least")
                                                                                    : tr("Most")));
    }
}

void AssignmentFields::rebuild() {
    for (QLineEdit* field : std::exchange(fields_, {})) {
        field->disconnect(this);
    }
    delete std::exchange(rows_, new QWidget);
    layout()->addWidget(rows_);
    auto* grid = new QGridLayout(rows_);
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    for (int row = 0; row < names_.size(); ++row) {
        grid->addWidget(plainLabel(names_[row]), row, 0);
        for (int side = 0; side < sides(); ++side) {
            QLineEdit* field = fields_.emplace_back(new QLineEdit);
            field->setObjectName(key_ + u'/' + names_[row] +
                                 (kind_ == Kind::Value ? ""
                                  : side == 0          ? "/least"
                                                       : "/most"));
            field->setAccessibleName(
                kind_ == Kind::Value ? names_[row]
                                     : tr("%1: %2").arg(names_[row], side == 0 ? tr("Least") : tr("Most")));
            setScaledWidth(field, kind_ == Kind::Value ? 90 : 58);
            grid->addWidget(field, row, side + 1);
            connect(field, &QLineEdit::editingFinished, this, [this, row] { commit(row); });
        }
    }
    showRecipe();
}

QStringList AssignmentFields::items() const {
    return decoded<QStringList>(session_.recipe().groups.value(group_).toMap().value(key_));
}

void AssignmentFields::commit(qsizetype row) {
    QStringList texts;
    for (qsizetype side = 0; side < sides(); ++side) {
        texts << fields_[row * sides() + side]->text().remove(u'=').trimmed();
    }
    const std::optional<QString> value =
        texts.join(QString()).isEmpty() ? std::nullopt : std::optional(texts.join(u':'));
    QStringList changed = items();
    if (assignedTo(changed, names_[row]) == value) {
        return;
    }
    setAssignment(changed, names_[row], value);
    Recipe recipe = session_.recipe();
    recipe.groups[group_][key_] = encode(changed);
    session_.edit(description_, std::move(recipe));
}

void AssignmentFields::showRecipe() {
    const QStringList given = items();
    for (int field = 0; field < std::ssize(fields_); ++field) {
        const QString text = assignedTo(given, names_[field / sides()]).value_or(QString());
        const int side = field % 2;
        fields_[field]->setText(kind_ == Kind::Value ? text : text.section(u':', side, side));
    }
}

} // namespace wb::savings
