#include "ui/forms/file_dialogs.h"

#include "core/project/project_file.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

#include <algorithm>

namespace wb {
namespace {

constexpr auto kLastFolderSetting = "last-folder";

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& filter) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value(kLastFolderSetting).toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog,
                     [](const QStringList& paths) { rememberFolderOf(paths.value(0)); });
    return dialog;
}

} // namespace

QString dataFileFilter() {
    return QCoreApplication::translate(
        "wb::FileDialogs", "Data files (*.csv *.tsv *.txt *.dat *.xlsx *.epw *.xml);;All files (*)");
}

QStringList localFilesOf(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

QStringList dataFilesOf(const QMimeData& data) {
    const QStringList paths = localFilesOf(data);
    const auto isProject = [](const QString& path) { return QFileInfo(path).suffix() == kProjectSuffix; };
    return std::ranges::any_of(paths, isProject) ? QStringList() : paths;
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue(kLastFolderSetting, QFileInfo(path).absolutePath());
}

void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 std::function<void(const QStringList&)> chosen) {
    QFileDialog* dialog = newFileDialog(parent, title, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, std::move(chosen));
    dialog->open();
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& filter,
                    const QString& suggestedName, std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = newFileDialog(parent, title, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& selected) {
        dialog->setDefaultSuffix(selected.section("*.", 1, 1).section(u')', 0, 0).trimmed());
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace wb
