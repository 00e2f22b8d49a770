#pragma once

#include "core/importance/importance.h"
#include "ui/pages/step_page.h"

class QDoubleSpinBox;

namespace wb {

class ImportanceView;

/// The Importance page of any study. The ticks show the model's inputs as the recipe has them, and only a
/// tick or a move of the cut-off changes those.
class ImportancePage : public StepPage {
    Q_OBJECT

protected:
    struct Inputs {
        std::vector<Importance> targets;
        QStringList ticked;
        QStringList locked; ///< Inputs whatever is ticked.
    };

    ImportancePage(Session& session, const QString& step, const QString& purpose);

    /// Without targets while there is no result.
    virtual Inputs inputs() const = 0;
    /// Makes these the model's inputs. The recipe's SelectionOptions are up to date already.
    virtual void choose(Recipe& recipe, const QStringList& chosen) const = 0;

    void showResult() override;

private:
    void tick(const QString& name, bool ticked);
    void select(const QString& description, const std::function<void(SelectionOptions&)>& change,
                const QString& mergeKey = {});

    ImportanceView* bars_;
    QLabel* verdict_;
    QLabel* basis_;
    QLabel* duplicates_;
    QComboBox* target_;
    QComboBox* measure_;
    QDoubleSpinBox* cutOff_;
};

StepPage* loadImportancePage(Session& session);
StepPage* savingsImportancePage(Session& session);
StepPage* annualImportancePage(Session& session);

} // namespace wb
