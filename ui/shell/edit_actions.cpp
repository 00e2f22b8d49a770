#include "ui/shell/edit_actions.h"

#include "core/project/step_commands.h"
#include "ui/export/export_menu.h"
#include "ui/export/result_scope.h"
#include "ui/pages/step_page.h"
#include "ui/shell/project_files.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

namespace wb {
namespace {

/// The page's own step, unless the tab in view shows another that the user runs there.
QString stepWithCommandIn(const QWidget& page) {
    for (const ResultScope* scope : page.findChildren<ResultScope*>()) {
        const Study& study = scope->session().study();
        if (scope->parent() != &page && static_cast<QWidget*>(scope->parent())->isVisible() &&
            hasCommand(study, scope->step()) && study.step(scope->step()).runs == Step::Runs::OnRequest) {
            return scope->step();
        }
    }
    return ResultScope::around(&page)->step();
}

} // namespace

EditActions::EditActions(QMenu& edit, const ProjectFiles& files)
    : QObject(&edit), window_(*edit.parentWidget()->window()), files_(files) {
    edit.addSeparator();
    QAction* copy = edit.addAction(tr("Copy as &command"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_C),
                                   this, &EditActions::copyCommand);
    copy->setObjectName("copy-command-action");
    QMenu* exports = edit.addMenu(tr("E&xport"));
    exports->setObjectName("exports");
    connect(&edit, &QMenu::aboutToShow, this, [this, copy, exports] {
        listExports(*exports);
        copy->setEnabled(pageInView() != nullptr);
    });
    connect(&edit, &QMenu::aboutToHide, copy, [copy] { copy->setEnabled(true); });
}

QWidget* EditActions::pageInView() const {
    const QList<StepPage*> pages = window_.findChildren<StepPage*>();
    const auto found = std::ranges::find_if(pages, &QWidget::isVisible);
    return found == pages.end() ? nullptr : *found;
}

void EditActions::listExports(QMenu& list) const {
    list.clear();
    QList<ExportMenu*> menus = window_.findChildren<ExportMenu*>();
    menus.removeIf(
        [](const ExportMenu* menu) { return !menu->parentWidget()->isVisible() || !menu->hasContent(); });
    std::ranges::sort(menus, {}, [](const ExportMenu* menu) {
        const QPoint corner = menu->parentWidget()->mapToGlobal(QPoint());
        return std::pair(corner.y(), corner.x());
    });
    int plots = 0;
    int tables = 0;
    for (ExportMenu* menu : std::as_const(menus)) {
        const auto* button = qobject_cast<QPushButton*>(menu->parentWidget());
        menu->setTitle(button != nullptr   ? button->text().remove(u'…')
                       : menu->isForPlot() ? tr("Plot %1").arg(++plots)
                                           : tr("Table %1").arg(++tables));
        list.addMenu(menu);
    }
    list.setEnabled(!menus.isEmpty());
}

void EditActions::copyCommand() {
    const QWidget* page = pageInView();
    if (page == nullptr) {
        return;
    }
    Session& session = ResultScope::around(page)->session();
    const QString saved = session.isModified() ? QString() : files_.path();
    const auto copied = std::make_shared<std::pair<QString, QString>>();
    session.runTask(
        tr("Copying"),
        [copied, saved, step = stepWithCommandIn(*page), &study = session.study(),
         project = session.project()](const Control&) {
            try {
                copied->first = commandFor(study, step, project);
            } catch (const Error& obstacle) {
                if (saved.isEmpty()) {
                    throw Error(
                        Message::tr("%1 Save the project, then copy again for the command that reruns it.")
                            .arg(obstacle.message()));
                }
                *copied = {
                    commandToRun(saved),
                    Message::tr("%1 So this reruns the saved project.").arg(obstacle.message()).text()};
            }
        },
        [self = QPointer(this), copied] {
            QGuiApplication::clipboard()->setText(copied->first);
            if (self) {
                self->showCopied(copied->first, copied->second);
            }
        });
}

void EditActions::showCopied(const QString& command, const QString& remark) const {
    const QWidget* page = pageInView();
    if (auto* button = page != nullptr ? page->findChild<QPushButton*>("copy-command") : nullptr) {
        const QString text =
            QStringLiteral("<p><b>%1</b> %2</p><p style='white-space: pre-wrap'><code>%3</code></p>")
                .arg(tr("Copied."), remark.toHtmlEscaped(), command.toHtmlEscaped());
        QToolTip::showText(button->mapToGlobal(QPoint()), text, button, {}, 8000);
    }
}

} // namespace wb
