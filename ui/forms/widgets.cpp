#include "ui/forms/widgets.h"

#include "ui/forms/appearance.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QStyle>
#include <QToolButton>
#include <QVBoxLayout>

namespace wb {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* control, QEvent* event) override {
        const bool unwanted = event->type() == QEvent::Wheel && !static_cast<QWidget*>(control)->hasFocus();
        if (unwanted) {
            event->ignore();
        }
        return unwanted;
    }
};

/// Asks for room for the item that it shows, so that a form gives a long one a line of its own.
class FittingComboBox : public QComboBox {
public:
    FittingComboBox() { connect(model(), &QAbstractItemModel::dataChanged, this, &QWidget::updateGeometry); }

    QSize minimumSizeHint() const override {
        return QComboBox::minimumSizeHint().expandedTo({widthForText(), 0});
    }

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, scaled(600)));
        QComboBox::showPopup();
    }

protected:
    /// Items often change while signals are blocked.
    void paintEvent(QPaintEvent* event) override {
        if (std::exchange(askedWidth_, widthForText()) != widthForText()) {
            updateGeometry();
        }
        QComboBox::paintEvent(event);
    }

private:
    int widthForText() const {
        return std::clamp(fontMetrics().horizontalAdvance(currentText()) + 40, 110, scaled(250));
    }

    int askedWidth_ = 0;
};

} // namespace

QLabel* plainLabel(const QString& text, const char* look) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("look", look);
    return label;
}

QPushButton* button(const QString& text, const QString& objectName) {
    auto* made = new QPushButton(text);
    made->setObjectName(objectName);
    return made;
}

QString withoutMnemonics(QString text) {
    text.replace(u'&', "&&");
    return text;
}

QComboBox* comboBox(const QString& objectName, const Choices& choices) {
    auto* box = new FittingComboBox;
    box->setObjectName(objectName);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Choice& choice : choices) {
        box->addItem(choice.label.text(), choice.key);
    }
    ignoreWheelUnlessFocused(box);
    return box;
}

void setItems(QComboBox* box, const QStringList& items) {
    const QSignalBlocker quiet(box);
    const qsizetype kept = items.indexOf(box->currentText());
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(static_cast<int>(std::max<qsizetype>(kept, 0)));
}

QWidget* foldable(const QString& title, QWidget* content) {
    auto* toggle = new QToolButton;
    toggle->setText(title);
    toggle->setProperty("look", "fold");
    toggle->setCheckable(true);
    toggle->setArrowType(Qt::RightArrow);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setIconSize({9, 9});
    QWidget* whole = column({toggle, content});
    content->hide();
    QObject::connect(toggle, &QToolButton::toggled, content, [toggle, content](bool open) {
        toggle->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(open);
    });
    return whole;
}

QWidget* column(std::initializer_list<QWidget*> widgets, QWidget* growing) {
    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget == growing ? 1 : 0);
    }
    return whole;
}

void setLook(QWidget* widget, const char* look) {
    if (widget->property("look") != QLatin1String(look)) {
        widget->setProperty("look", look);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->updateGeometry();
    }
}

void ignoreWheelUnlessFocused(QWidget* control) {
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new WheelGuard(control));
}

} // namespace wb
