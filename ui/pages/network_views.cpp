#include "ui/pages/network_views.h"

#include "core/io/import.h"
#include "core/project/load_study.h"
#include "core/report/network_report.h"
#include "ui/export/result_scope.h"
#include "ui/forms/widgets.h"
#include "ui/plots/chart_view.h"

#include <QTabWidget>

namespace wb {

NetworkViews::NetworkViews(Session& session, QTabWidget& tabs)
    : QObject(&tabs), session_(session), networkCaption_(plainLabel({}, "hint")),
      network_(new ChartView("network-chart")), attentionCaption_(plainLabel({}, "hint")),
      attention_(new ChartView("attention-chart")) {
    new ResultScope(network_, session, kCorrelateStep); // The drawing needs no training.
    attentionCaption_->setObjectName("attention-caption");
    tabs.addTab(column({networkCaption_, network_}, network_), tr("Network"));
    tabs.addTab(column({attentionCaption_, attention_}, attention_), tr("Attention"));
    connect(&session, &Session::recipeChanged, this, &NetworkViews::showNetwork);
    connect(&session, &Session::resultChanged, this, [this](const QString& step) {
        if (step == kCorrelateStep) {
            showNetwork();
        } else if (step == kTrainStep) {
            showAttention();
        }
    });
    showNetwork();
    showAttention();
}

void NetworkViews::showNetwork() {
    const auto imported = session_.result(kImportStep);
    const auto correlated = session_.result(kCorrelateStep);
    if (!imported || !correlated || imported->table.step <= 0) {
        networkCaption_->setText(tr("The model is drawn here once the readings are imported."));
        network_->setChart({});
        return;
    }
    const ForecastOptions options = forecastOptionsOf(session_.recipe());
    networkCaption_->setText(networkCaption(options.training).text());
    network_->setChart(networkChart(options, imported->table.names(Role::Load), correlated->window,
                                    Fitted{.step = imported->table.step}.season()));
}

void NetworkViews::showAttention() {
    const auto trained = session_.result(kTrainStep);
    attentionCaption_->setText(trained ? attentionCaption(*trained).text()
                                       : tr("Train a model with attention to see its weights here."));
    attention_->setChart(trained ? attentionChart(*trained) : Chart());
}

} // namespace wb
