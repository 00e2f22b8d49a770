#include "ui/shell/step_list.h"

#include "ui/plots/colours.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace wb {
namespace {

enum StepItemRole { kStepRole = Qt::UserRole, kStateRole };

struct StateLook {
    QString word;
    QString mark;
    Colour colour;
};

StateLook lookOf(StepState state) {
    switch (state) {
    case StepState::Running:
        return {StepList::tr("Running"), QStringLiteral("…"), Colour::Running};
    case StepState::Done:
        return {StepList::tr("Done"), QStringLiteral("✓"), Colour::Done};
    case StepState::Stale:
        return {StepList::tr("Stale"), QStringLiteral("↻"), Colour::Stale};
    case StepState::Failed:
        return {StepList::tr("Needs attention"), QStringLiteral("!"), Colour::Failed};
    case StepState::NotRun:
        break;
    }
    return {StepList::tr("Not run"), {}, Colour::SidebarMuted};
}

class StepDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, 2 * option.fontMetrics.height() + 18};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool enabled = option.state.testFlag(QStyle::State_Enabled);
        painter->setOpacity(enabled ? 1 : 0.5);
        if (enabled && option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->fillRect(option.rect,
                              QColor(255, 255, 255, option.state.testFlag(QStyle::State_Selected) ? 34 : 14));
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
            painter->fillRect(option.rect.adjusted(0, 0, 4 - option.rect.width(), 0),
                              colourOf(hasFocus ? Colour::Running : Colour::Axis));
        }
        const bool isStep = index.data(kStepRole).isValid();
        const StateLook look = lookOf(static_cast<StepState>(index.data(kStateRole).toInt()));
        const QColor colour = colourOf(look.colour);
        const int diameter = scaled(23);
        const QRect badge(option.rect.left() + 14, option.rect.center().y() - diameter / 2, diameter,
                          diameter);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(QPen(colour, 1.4));
        painter->setBrush(look.mark.isEmpty() ? QBrush() : colour);
        painter->drawEllipse(badge);
        painter->setPen(look.mark.isEmpty() ? colour : colourOf(Colour::Sidebar));
        painter->drawText(badge, Qt::AlignCenter,
                          !isStep               ? QStringLiteral("+")
                          : look.mark.isEmpty() ? QString::number(index.row())
                                                : look.mark);

        const QRect text = option.rect.adjusted(diameter + 25, 8, -4, -8);
        painter->setPen(colourOf(Colour::SidebarText));
        painter->drawText(text, isStep && enabled ? Qt::AlignTop : Qt::AlignVCenter, index.data().toString());
        if (isStep && enabled) {
            painter->setFont(option.font);
            painter->setPen(colourOf(Colour::SidebarMuted));
            painter->drawText(text, Qt::AlignBottom, look.word);
        }
        painter->restore();
    }
};

} // namespace

StepList::StepList(Session& session) : session_(session) {
    setObjectName("steps");
    setAccessibleName(tr("Steps"));
    setItemDelegate(new StepDelegate(this));
    setMouseTracking(true);
    setScaledWidth(this, 168);
    addItem(tr("Start"));
    connect(&session, &Session::statesChanged, this, &StepList::showStates);
}

void StepList::addStep(const QString& step, const QString& title) {
    (new QListWidgetItem(title, this))->setData(kStepRole, step);
    showStates();
}

void StepList::showStates() {
    const bool hasData = session_.study().hasData(session_.recipe());
    for (int row = 1; row < count(); ++row) {
        const QString step = item(row)->data(kStepRole).toString();
        const auto& lacksData = session_.study().step(step).lacksData;
        const bool idle =
            session_.state(step) == StepState::Done && lacksData && lacksData(session_.project());
        const StepState state = idle ? StepState::NotRun : session_.state(step);
        item(row)->setData(kStateRole, static_cast<int>(state));
        item(row)->setData(Qt::AccessibleDescriptionRole, lookOf(state).word);
        item(row)->setFlags(hasData ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
    }
}

} // namespace wb
