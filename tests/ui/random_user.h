#pragma once

#include "core/base/random.h"
#include "tests/ui/workbench.h"

#include <QTemporaryDir>

namespace wb::test {

/// Does whatever the window allows, in a seeded order, and seldom waits for a job. What a job has finished by
/// then depends on the machine, so two walks with one seed may part ways.
class RandomUser {
public:
    explicit RandomUser(std::uint64_t seed);

    /// Returns what was done. A window that has closed is replaced.
    QString act();
    Workbench& bench() { return *bench_; }
    /// The messages that the window has shown since the last call.
    QStringList takeMessages() { return std::exchange(messages_, {}); }
    /// The longest that closing has waited for the jobs to stop.
    std::chrono::milliseconds slowestClosing() const { return slowestClosing_; }

private:
    template <class Item>
    Item anyOf(const QList<Item>& items) {
        return items[random_.below(items.size())];
    }
    /// Null if none is in view and enabled.
    template <class Widget>
    Widget* anyIn(QWidget& area);

    QString answer(QWidget& dialog);
    QString use(QWidget& area);
    QString click(QWidget& area);
    QString type(QWidget& area);
    QString useTable(QWidget& area);
    QString drag(QWidget& area);
    QString turnPage();
    QString runOrCancel();
    QString exportSomething();
    QString open();
    QString wait();

    Random random_;
    QTemporaryDir folder_;
    QStringList files_;
    QStringList messages_;
    std::chrono::milliseconds slowestClosing_{};
    std::unique_ptr<Workbench> bench_;
};

} // namespace wb::test
