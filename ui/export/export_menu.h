#pragma once

#include "core/base/control.h"

#include <QMenu>
#include <QPicture>

class QPushButton;

namespace wb {

class Session;

/// Runs on a worker thread, so it holds its own share of the data. Returns what a `CsvWriter` wrote.
using CsvMaker = std::function<QByteArray(const Control&)>;

/// What can be taken from a widget: a picture, a table or both. Each is called when the user asks for it.
struct Exports {
    std::function<bool()> hasContent;
    std::function<QPicture()> picture;
    std::function<CsvMaker()> table;
};

/// Saves or copies what a widget shows, while the ResultScope around it is current. It belongs to the widget,
/// and is its context menu.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// Also puts a small button in the view's corner.
    static ExportMenu* addTo(QWidget* view, Exports exports);
    /// Makes the button save a table, as CSV or xlsx by the name chosen. `name` is the one suggested.
    static void addTo(QPushButton* button, const QString& name, std::function<CsvMaker()> table);

    bool hasContent() const { return !exports_.hasContent || exports_.hasContent(); }
    bool isForPlot() const { return exports_.picture != nullptr; }

    /// If the view is stale, opens the menu instead, which says so.
    void copyTable(const CsvMaker& csv);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Writer = std::function<void(const QString& path, const Control&)>;

    ExportMenu(QWidget* view, QString name, Exports exports);

    void addPlotActions();
    void addTableActions();
    void addExport(const QString& text, const char* objectName, const std::function<void()>& act);
    bool mayExport() const;
    Session& session() const;
    void copyPlot();
    void saveTable(const QStringList& suffixes);
    void save(const QStringList& suffixes, const Writer& write);

    QString name_;
    Exports exports_;
    QAction* stale_;
};

} // namespace wb
