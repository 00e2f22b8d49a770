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
    /// Where the values lie, for options that are a part of a group rather than a group of their own.
    struct Place {
        std::function<QCborMap(const Recipe&)> read;
        std::function<void(Recipe&, const QCborMap&)> write;
    };

    template <class Group>
    static OptionForm* of(Session& session, Place place = {}) {
        const auto values = std::make_shared<Group>();
        return new OptionForm(session, QLatin1String(Group::group), values, values->declare(),
                              std::move(place));
    }

    /// Happens by itself when the recipe changes; call it when a `Place` moves.
    void showRecipe();
    /// Shows, by key, what the options that are left automatic came to.
    void showGuesses(const QHash<QString, QString>& guesses);

private:
    struct Row {
        const Option* option;
        QFormLayout* layout;
        QWidget* control;
        std::function<void()> showValue;
    };

    OptionForm(Session& session, QString group, std::shared_ptr<void> values, Options options, Place place);

    void addRow(const Option& option, QFormLayout* layout);
    Row makeControl(const Option& option);
    void commit(const Option& option, const std::function<void()>& assign);

    Session& session_;
    QString group_;
    std::shared_ptr<void> values_; ///< What `options_` is bound to.
    Options options_;
    Place place_;
    std::vector<Row> rows_;
    QLabel* complaint_;
};

} // namespace wb
