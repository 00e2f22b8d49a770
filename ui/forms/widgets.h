#pragma once

#include "core/base/message.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

// Small widgets that every page uses. A `look` picks a rule of resources/style.qss.

namespace wb {

/// Wraps, and never reads its text as HTML. Looks: "title", "heading", "hint", "complaint".
QLabel* plainLabel(const QString& text, const char* look = "");

QPushButton* button(const QString& text, const QString& objectName);

/// For a user's text on a button, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);

/// Each item's data is its choice's key.
QComboBox* comboBox(const QString& objectName, const Choices& choices = {});

/// Replaces the items without a signal, and keeps the current one if it is still there.
void setItems(QComboBox* box, const QStringList& items);

/// `content` under a title that shows and hides it; hidden at first.
QWidget* foldable(const QString& title, QWidget* content);

/// The widgets one above another; `growing` takes the spare height.
QWidget* column(std::initializer_list<QWidget*> widgets, QWidget* growing = nullptr);

void setLook(QWidget* widget, const char* look);

/// So that scrolling a panel does not change the controls that pass under the pointer.
void ignoreWheelUnlessFocused(QWidget* control);

} // namespace wb
