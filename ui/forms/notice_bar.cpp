#include "ui/forms/notice_bar.h"

#include "core/report/option_names.h"
#include "ui/forms/widgets.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace wb {

NoticeBar::NoticeBar() : text_(plainLabel({})), more_(new QToolButton) {
    text_->setObjectName("notices");
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    more_->setCheckable(true);
    more_->setProperty("look", "fold");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 6, 5);
    layout->addWidget(text_, 1);
    layout->addWidget(more_, 0, Qt::AlignTop);
    connect(more_, &QToolButton::toggled, this, &NoticeBar::showLines);
    hide();
}

void NoticeBar::setNotices(const QStringList& lines, bool isError) {
    constexpr qsizetype longest = 1000; // A line may list thousands of columns.
    lines_ = lines;
    for (QString& line : lines_) {
        if (line.size() > longest) {
            line = line.left(longest) + u'…';
        }
    }
    setLook(this, isError ? "error" : "warning");
    setVisible(!lines.isEmpty());
    showLines();
}

void NoticeBar::showLines() {
    constexpr qsizetype folded = 2;
    constexpr qsizetype unfolded = 12;
    text_->setText(withOptionNames(lines_.mid(0, more_->isChecked() ? unfolded : folded).join(u'\n')));
    more_->setVisible(lines_.size() > folded);
    more_->setText(more_->isChecked() ? tr("Fewer") : tr("%1 more").arg(lines_.size() - folded));
}

} // namespace wb
