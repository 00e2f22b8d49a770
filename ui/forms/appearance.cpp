#include "ui/forms/appearance.h"

#include <QWidget>

#include <utility>

namespace wb {

class AppearanceAnnouncer : public QObject {
    Q_OBJECT

public:
    static AppearanceAnnouncer* instance() {
        static AppearanceAnnouncer announcer;
        return &announcer;
    }

Q_SIGNALS:
    void changed();
};

namespace {

thread_local Appearance currentAppearance;

} // namespace

Appearance appearance() {
    return currentAppearance;
}

Appearance exchangeAppearance(Appearance next) {
    return std::exchange(currentAppearance, next);
}

void announceAppearance() {
    Q_EMIT AppearanceAnnouncer::instance()->changed();
}

void onAppearanceChange(const QObject* context, std::function<void()> follow) {
    QObject::connect(AppearanceAnnouncer::instance(), &AppearanceAnnouncer::changed, context,
                     std::move(follow));
}

void followAppearance(const QObject* context, std::function<void()> follow) {
    follow();
    onAppearanceChange(context, std::move(follow));
}

int scaled(int pixels) {
    return qRound(pixels * appearance().textScale());
}

void setScaledWidth(QWidget* widget, int pixels) {
    followAppearance(widget, [widget, pixels] { widget->setFixedWidth(scaled(pixels)); });
}

} // namespace wb

#include "appearance.moc"
