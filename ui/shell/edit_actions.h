#pragma once

#include <QObject>

class QMenu;

namespace wb {

class ProjectFiles;

/// "Copy as command", and the exports of the page in view, in the Edit menu. It belongs to the menu.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(QMenu& edit, const ProjectFiles& files);

private:
    /// Null on the start page.
    QWidget* pageInView() const;
    void listExports(QMenu& list) const;
    void copyCommand();
    void showCopied(const QString& command, const QString& remark) const;

    QWidget& window_;
    const ProjectFiles& files_;
};

} // namespace wb
