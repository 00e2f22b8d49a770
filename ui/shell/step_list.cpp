#include "ui/shell/step_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace wb {
namespace {

enum StepItemRole { kStepRole = Qt::UserRole, kStateRole };

struct StateLook {
    QString word;
    QString mark;
    QColor colour;
};

StateLook lookOf(StepState state) {
    switch (state) {
    case StepState::Running:
        return {StepList::tr("Running"), QStringLiteral("…"), {0x56, 0xb4, 0xe9}};
    case StepState::Done:
        return {StepList::tr("Done"), QStringLiteral("✓"), {0x3d, 0xc7, 0x9a}};
    case StepState::Stale:
        return {StepList::tr("Stale"), QStringLiteral("↻"), {0xf0, 0xb4, 0x3c}};
    case StepState::Failed:
        return {StepList::tr("Needs attention"), QStringLiteral("!"), {0xff, 0x8a, 0x80}};
    case StepState::NotRun:
        break;
    }
    return {StepList::tr("Not run"), {}, {0x8a, 0x97, 0xa8}};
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
        const bool isStep = index.data(kStepRole).isValid();
        const StateLook look = lookOf(static_cast<StepState>(index.data(kStateRole).toInt()));
        const QRectF badge(option.rect.left() + 14, option.rect.center().y() - 11, 23, 23);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(QPen(look.colour, 1.4));
        painter->setBrush(look.mark.isEmpty() ? QBrush() : look.colour);
        painter->drawEllipse(badge);
        painter->setPen(look.mark.isEmpty() ? look.colour : QColor(0x16, 0x21, 0x2f));
        painter->drawText(badge, Qt::AlignCenter,
                          !isStep               ? QStringLiteral("+")
                          : look.mark.isEmpty() ? QString::number(index.row())
                                                : look.mark);

        const QRect text = option.rect.adjusted(48, 8, -4, -8);
        painter->setPen(Qt::white);
        painter->drawText(text, isStep && enabled ? Qt::AlignTop : Qt::AlignVCenter, index.data().toString());
        if (isStep && enabled) {
            painter->setFont(option.font);
            painter->setPen(QColor(0xaa, 0xb6, 0xc5));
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
    setFixedWidth(168);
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
