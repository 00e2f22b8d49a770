#pragma once

#include <QStringList>

#include <functional>

class QMimeData;
class QWidget;

// These return at once and call back when the user has chosen, so no event loop is nested.

namespace wb {

/// For the files that Import reads.
QString dataFileFilter();

/// The files of a drop.
QStringList localFilesOf(const QMimeData& data);
/// The same, but none if a project is among them: that is for the main window to open.
QStringList dataFilesOf(const QMimeData& data);

/// The next dialog, in any window, starts in this file's folder. A file chosen in a dialog counts by itself.
void rememberFolderOf(const QString& path);

void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 std::function<void(const QStringList&)> chosen);

/// A name that is typed without a suffix gets that of `suggestedName`, or of the filter chosen since.
void askWhereToSave(QWidget* parent, const QString& title, const QString& filter,
                    const QString& suggestedName, std::function<void(const QString&)> chosen);

} // namespace wb
