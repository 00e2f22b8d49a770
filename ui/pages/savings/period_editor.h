#pragma once

#include "core/savings/period.h"
#include "ui/session/session.h"

#include <QWidget>

namespace wb::savings {

class FileWatch;
class ReadingsGrid;
struct Tables;

/// One period's rows, with the ways to fill them: type, paste, open or drop a file, or watch one.
/// Its controls' object names end in "-baseline" or "-commissioning".
class PeriodEditor : public QWidget {
    Q_OBJECT

public:
    PeriodEditor(Session& session, Period period);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* toolbar();
    void showTable();
    /// Equal for recipes that give this period the same rows.
    QByteArray sourceOfRows(const Recipe& recipe) const;
    void keepEdit(const QString& description);
    /// Asks first if a file would take the place of typed rows.
    void confirmReplacing(const QString& path, const std::function<void()>& proceed);
    void open(const QString& path);
    void toggleWatch();
    /// Where a file goes: one that holds both periods is the baseline's.
    QString fileAttachment() const;

    Session& session_;
    Period period_;
    ReadingsGrid* grid_;
    FileWatch* watch_;                    ///< Null for the baseline.
    std::shared_ptr<const Tables> shown_; ///< Null once the grid has been edited.
    QByteArray source_;                   ///< Of the grid's rows.
};

} // namespace wb::savings
