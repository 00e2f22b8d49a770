#include "ui/export/export_menu.h"

#include "core/io/table_output.h"
#include "ui/export/export_button.h"
#include "ui/export/result_scope.h"
#include "ui/forms/file_dialogs.h"
#include "ui/plots/figure_export.h"
#include "ui/session/session.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>

namespace wb {
namespace {

QString exportFilterFor(const QString& suffix) {
    return suffix == u"csv"    ? ExportMenu::tr("CSV files (*.csv)")
           : suffix == u"xlsx" ? ExportMenu::tr("Excel workbooks (*.xlsx)")
           : suffix == u"png"  ? ExportMenu::tr("PNG images (*.png)")
           : suffix == u"svg"  ? ExportMenu::tr("SVG drawings (*.svg)")
                               : ExportMenu::tr("PDF documents (*.pdf)");
}

/// The file's name decides its format, and `chosen` does if the name is of none.
QByteArray pictureFileOf(const QPicture& picture, const QString& path, const QString& chosen) {
    const QString typed = QFileInfo(path).suffix().toLower();
    const QString format = QStringList{"png", "svg", "pdf"}.contains(typed) ? typed : chosen;
    return format == u"svg" ? svgOf(picture) : format == u"pdf" ? pdfOf(picture) : pngOf(picture);
}

} // namespace

ExportMenu::ExportMenu(QWidget* view, QString name, Exports exports)
    : QMenu(view), name_(std::move(name)), exports_(std::move(exports)),
      stale_(addAction(tr("Only an up-to-date result can be exported"))) {
    stale_->setObjectName("export-refused");
    stale_->setEnabled(false);
    if (exports_.picture) {
        addPlotActions();
    }
    if (exports_.table) {
        addSeparator();
        addTableActions();
    }
    view->installEventFilter(this);
    connect(this, &QMenu::aboutToShow, this, [this] {
        for (QAction* action : actions()) {
            action->setEnabled(action != stale_ && mayExport());
        }
        stale_->setVisible(hasContent() && !mayExport());
    });
}

ExportMenu* ExportMenu::addTo(QWidget* view, Exports exports) {
    auto* menu = new ExportMenu(view, view->objectName(), std::move(exports));
    new ExportButton(*view, *menu);
    return menu;
}

void ExportMenu::addTo(QPushButton* button, const QString& name, std::function<CsvMaker()> table) {
    auto* menu = new ExportMenu(button, name, {.table = std::move(table)});
    button->setToolTip(tr("As CSV or xlsx. Right-click to copy."));
    connect(button, &QPushButton::clicked, menu, [menu] { menu->saveTable({"csv", "xlsx"}); });
}

void ExportMenu::addExport(const QString& text, const char* objectName, const std::function<void()>& act) {
    // The result may have gone stale while the menu was open.
    addAction(text, this, [this, act] {
        if (mayExport()) {
            act();
        }
    })->setObjectName(objectName);
}

void ExportMenu::addPlotActions() {
    addExport(tr("Copy the plot"), "copy-plot", [this] { copyPlot(); });
    for (const auto& [text, name] : {std::pair{tr("Save as PNG…"), "save-png"},
                                     {tr("Save as SVG…"), "save-svg"},
                                     {tr("Save as PDF…"), "save-pdf"}}) {
        addExport(text, name, [this, format = QString(name).section(u'-', 1)] {
            save({format}, [picture = exports_.picture(), format](const QString& path, const Control&) {
                writeFile(path, pictureFileOf(picture, path, format));
            });
        });
    }
}

void ExportMenu::addTableActions() {
    addExport(tr("Copy the table"), "copy-table", [this] { copyTable(exports_.table()); });
    addExport(tr("Save as CSV…"), "save-csv", [this] { saveTable({"csv"}); });
    addExport(tr("Save as xlsx…"), "save-xlsx", [this] { saveTable({"xlsx"}); });
}

bool ExportMenu::mayExport() const {
    const ResultScope* scope = ResultScope::around(parentWidget());
    return hasContent() && parentWidget()->isEnabled() && scope != nullptr && scope->isCurrent();
}

Session& ExportMenu::session() const {
    return ResultScope::around(parentWidget())->session();
}

void ExportMenu::copyPlot() {
    const auto image = std::make_shared<QImage>();
    session().runTask(
        tr("Copying"), [image, picture = exports_.picture()](const Control&) { *image = imageOf(picture); },
        [image] { QGuiApplication::clipboard()->setImage(*image); });
}

void ExportMenu::copyTable(const CsvMaker& csv) {
    if (!mayExport()) {
        popup(parentWidget()->mapToGlobal(parentWidget()->rect().center()));
        return;
    }
    const auto text = std::make_shared<QString>();
    session().runTask(
        tr("Copying"), [text, csv](const Control& control) { *text = pasteableText(csv(control)); },
        [text] { QGuiApplication::clipboard()->setText(*text); });
}

void ExportMenu::saveTable(const QStringList& suffixes) {
    save(suffixes, [csv = exports_.table()](const QString& path, const Control& control) {
        writeTable(path, csv(control), control);
    });
}

void ExportMenu::save(const QStringList& suffixes, const Writer& write) {
    QStringList filters;
    std::ranges::transform(suffixes, std::back_inserter(filters), exportFilterFor);
    askWhereToSave(parentWidget(), tr("Export"), filters.join(";;"), name_ + u'.' + suffixes.front(),
                   [this, write](const QString& path) {
                       session().runTask(tr("Exporting"),
                                         [write, path](const Control& control) { write(path, control); });
                   });
}

bool ExportMenu::eventFilter(QObject* watched, QEvent* event) {
    if (watched != parent() || event->type() != QEvent::ContextMenu) {
        return false;
    }
    popup(static_cast<QContextMenuEvent*>(event)->globalPos());
    event->accept();
    return true;
}

} // namespace wb
