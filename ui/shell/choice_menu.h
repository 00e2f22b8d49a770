#pragma once

#include "core/base/message.h"

#include <QMenu>

namespace wb {

/// The position of the choice whose key the user's settings hold under `setting`; else 0.
int rememberedChoice(const QString& setting, const Choices& choices);

/// A menu that ticks the remembered one of its choices. Each action is named `setting`-key.
class ChoiceMenu : public QMenu {
protected:
    /// `choices` outlives it.
    ChoiceMenu(QWidget* parent, QString setting, const Choices& choices);

    /// The user has picked this one, which is neither ticked nor kept until `remember` is called.
    virtual void pick(int choice) = 0;
    void remember(int choice);

private:
    void tickRemembered();

    QString setting_;
    const Choices& choices_;
};

} // namespace wb
