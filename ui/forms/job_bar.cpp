#include "ui/forms/job_bar.h"

#include "core/report/time_left.h"
#include "ui/forms/widgets.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace wb {

JobBar::JobBar(Session& session, const QString& step) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(160);
    QLabel* left = plainLabel({}, "hint");
    left->setObjectName("time-left-" + step);
    left->setWordWrap(false);
    QPushButton* cancel = button(tr("Cancel"), "cancel-" + step);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(left);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    hide();

    delay_.setSingleShot(true);
    delay_.setInterval(session.study().step(step).runs == Step::Runs::OnRequest ? 0 : 300);
    connect(&delay_, &QTimer::timeout, this, &QWidget::show);
    connect(cancel, &QPushButton::clicked, &session, [&session, step] { session.cancel(step); });
    connect(&session, &Session::statesChanged, this, [this, &session, step, bar, left] {
        if (session.state(step) != StepState::Running) {
            delay_.stop();
            hide();
        } else if (isHidden() && !delay_.isActive()) {
            bar->setRange(0, 0);
            left->clear();
            delay_.start();
        }
    });
    connect(&session, &Session::started, this, [this, step](const QString& id) {
        if (id == step) {
            sinceStart_.start();
        }
    });
    connect(&session, &Session::progressed, this,
            [this, step, bar, left](const QString& id, double fraction) {
                if (id == step) {
                    bar->setRange(0, 1000);
                    bar->setValue(qRound(fraction * 1000));
                    left->setText(
                        timeLeftText(static_cast<double>(sinceStart_.elapsed()) / 1000, fraction).text());
                }
            });
}

} // namespace wb
