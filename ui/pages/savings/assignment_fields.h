#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QLineEdit;

namespace wb::savings {

/// Edits an option's list of "name=value" or "name=least:most" items, with a row of fields for each name.
/// A field's object name is the option's key, a slash and the name, and for a range "/least" or "/most".
class AssignmentFields : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Value, Range };

    AssignmentFields(Session& session, const char* group, const char* key, Kind kind, QString description);

    /// `blanks` says what each empty field stands for, row by row.
    void setNames(const QStringList& names, const QStringList& blanks = {});

private:
    void rebuild();
    void commit(qsizetype row);
    void showRecipe();
    QStringList items() const;
    qsizetype sides() const { return kind_ == Kind::Range ? 2 : 1; }

    Session& session_;
    QString group_;
    QString key_;
    Kind kind_;
    QString description_;
    QStringList names_;
    QWidget* rows_ = nullptr;
    std::vector<QLineEdit*> fields_;
};

} // namespace wb::savings
