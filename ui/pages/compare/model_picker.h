#pragma once

#include "ui/forms/widgets.h"
#include "ui/session/session.h"

class QListWidget;

namespace wb {

/// The models to compare: a set, or any that are ticked.
class ModelPicker : public QWidget {
    Q_OBJECT

public:
    explicit ModelPicker(Session& session);

private:
    QWidget* variantEditor();
    QStringList chosenKeys() const;
    void choose(QStringList keys);
    void showRecipe();

    Session& session_;
    QComboBox* sets_;
    QListWidget* list_;
};

} // namespace wb
