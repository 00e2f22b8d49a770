#include "ui/shell/recent_files.h"

#include "ui/forms/widgets.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QMenu>
#include <QSettings>

#include <ranges>

namespace wb {
namespace {

constexpr auto kRecentSetting = "recent-files";
constexpr std::size_t kMostRecentFiles = 9;
constexpr int kMostRecentButtons = 4;

std::vector<RecentFile> storedRecentFiles() {
    QSettings settings;
    std::vector<RecentFile> files(
        std::clamp<int>(settings.beginReadArray(kRecentSetting), 0, kMostRecentFiles));
    for (auto&& [index, file] : std::views::enumerate(files)) {
        settings.setArrayIndex(static_cast<int>(index));
        file = {settings.value("paths").toStringList(), settings.value("study").toString()};
    }
    return files;
}

/// The files' names, cut to `width` and with no mnemonic.
QString recentLabel(const RecentFile& file, const QWidget& shownIn, int width) {
    QStringList names = file.paths;
    for (QString& name : names) {
        name = QFileInfo(name).fileName();
    }
    return shownIn.fontMetrics().elidedText(names.join(", "), Qt::ElideMiddle, width).replace(u'&', "&&");
}

QString recentTip(const RecentFile& file) {
    return "<p style='white-space: pre'>" + file.paths.join(u'\n').toHtmlEscaped() + "</p>";
}

} // namespace

void RecentFiles::add(const RecentFile& file) {
    std::vector<RecentFile> files = storedRecentFiles();
    std::erase_if(files, [&](const RecentFile& earlier) { return earlier.paths == file.paths; });
    files.insert(files.begin(), file);
    files.resize(std::min(files.size(), kMostRecentFiles));
    store(files);
}

void RecentFiles::store(const std::vector<RecentFile>& files) {
    QSettings settings;
    settings.remove(kRecentSetting);
    settings.beginWriteArray(kRecentSetting);
    for (const auto& [index, file] : std::views::enumerate(files)) {
        settings.setArrayIndex(static_cast<int>(index));
        settings.setValue("paths", file.paths);
        settings.setValue("study", file.study);
    }
    settings.endArray();
    Q_EMIT changed();
}

QMenu* RecentFiles::newMenu(QWidget* parent) {
    auto* menu = new QMenu(tr("Open r&ecent"), parent);
    menu->setObjectName("recent-files");
    menu->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(menu); });
    return menu;
}

void RecentFiles::fillMenu(QMenu* menu) {
    menu->clear();
    const std::vector<RecentFile> files = storedRecentFiles();
    for (const auto& [index, file] : std::views::enumerate(files)) {
        menu->addAction(QString("&%1  ").arg(index + 1) + recentLabel(file, *menu, 420), this,
                        [this, file] { Q_EMIT chosen(file); })
            ->setToolTip(recentTip(file));
    }
    menu->addSeparator();
    menu->addAction(tr("&Clear the list"), this, [this] { store({}); })->setEnabled(!files.empty());
}

QWidget* RecentFiles::newButtonRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setAlignment(Qt::AlignHCenter);
    fillButtonRow(row);
    connect(this, &RecentFiles::changed, row, [this, row] { fillButtonRow(row); });
    return row;
}

void RecentFiles::fillButtonRow(QWidget* row) {
    qDeleteAll(row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const std::vector<RecentFile> files = storedRecentFiles();
    if (files.empty()) {
        return;
    }
    QLabel* heading = plainLabel(tr("Recent files"), "hint");
    heading->setWordWrap(false);
    row->layout()->addWidget(heading);
    for (const RecentFile& file : files | std::views::take(kMostRecentButtons)) {
        QPushButton* open = button(recentLabel(file, *row, 180), "recent-file");
        open->setToolTip(recentTip(file));
        connect(open, &QPushButton::clicked, this, [this, file] { Q_EMIT chosen(file); });
        row->layout()->addWidget(open);
    }
}

} // namespace wb
