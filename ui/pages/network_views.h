#pragma once

#include "ui/session/session.h"

class QLabel;
class QTabWidget;

namespace wb {

class ChartView;

/// The Train page's two tabs that draw the chosen model, and the trained one's attention weights.
class NetworkViews : public QObject {
    Q_OBJECT

public:
    NetworkViews(Session& session, QTabWidget& tabs);

private:
    void showNetwork();
    void showAttention();

    Session& session_;
    QLabel* networkCaption_;
    ChartView* network_;
    QLabel* attentionCaption_;
    ChartView* attention_;
};

} // namespace wb
