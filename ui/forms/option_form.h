#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace wb {

/// The controls for one options struct, made from its declaration and kept in step with the recipe.
/// Each control's object name is its option's key.
class OptionForm : public QWidget {
    Q_OBJECT

public:
    template <class Group>
    static OptionForm* of(Session& session) {
        const auto values = std::make_shared<Group>();
        return new OptionForm(session, QLatin1String(Group::group), values, values->declare());
    }

private:
    struct Row {
        const Option* option;
        QFormLayout* layout;
        QWidget* control;
        std::function<void()> showValue;
    };

    OptionForm(Session& session, QString group, std::shared_ptr<void> values, Options options);

    void addRow(const Option& option, QFormLayout* layout);
    Row makeControl(const Option& option);
    void commit(const Option& option, const std::function<void()>& assign);
    void showRecipe();

    Session& session_;
    QString group_;
    std::shared_ptr<void> values_; ///< What `options_` is bound to.
    Options options_;
    std::vector<Row> rows_;
    QLabel* complaint_;
};

} // namespace wb
