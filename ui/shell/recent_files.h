#pragma once

#include <QObject>
#include <QStringList>

class QMenu;
class QWidget;

namespace wb {

/// A project, or the data files that were opened together.
struct RecentFile {
    QStringList paths;
    QString study; ///< Its id.
};

/// What was last opened or saved in any window, the newest first.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void add(const RecentFile& file);

    /// Both keep themselves up to date.
    QMenu* newMenu(QWidget* parent);
    /// Buttons named "recent-file", in a row that is empty while there are no files.
    QWidget* newButtonRow();

Q_SIGNALS:
    void chosen(const wb::RecentFile& file);
    void changed();

private:
    void store(const std::vector<RecentFile>& files);
    void fillMenu(QMenu* menu);
    void fillButtonRow(QWidget* row);
};

} // namespace wb
