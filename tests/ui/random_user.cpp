#include "tests/ui/random_user.h"

#include "core/language/language.h"
#include "core/samples/campus.h"
#include "tests/core/project/projects.h"
#include "ui/export/export_menu.h"
#include "ui/plots/chart_view.h"
#include "ui/shell/project_files.h"

#include <QtWidgets>

#include <ranges>

namespace wb::test {

RandomUser::RandomUser(std::uint64_t seed) : random_(seed), bench_(std::make_unique<Workbench>()) {
    const auto keep = [this](const Source& source) {
        files_ << folder_.filePath(source.name);
        writeFile(files_.back(), source.bytes);
    };
    for (const QString study : {"load", "savings", "annual"}) {
        Source saved = savedFile(study + u'.' + kProjectSuffix);
        auto [kind, project] = openedProject(saved);
        // Another compiler or processor rounds otherwise, which would look like a stale result.
        for (const Step& step : kind->steps()) {
            if (step.runs == Step::Runs::ByItself) {
                project.results[step.id] = kind->run(step.id, project);
            }
        }
        saved.bytes = saveProject(*kind, project);
        for (const QString& hardship : hardships()) {
            keep(saved); // As often as all the hard ones.
            keep({study + u' ' + hardship + u'.' + kProjectSuffix,
                  saveProject(*kind, hardProject(study, hardship))});
        }
        for (const auto& [name, attachment] : project.recipe.attachments) {
            std::ranges::for_each(attachment.sources(), keep);
        }
    }
    keep(savedFile("load.wbmodel"));
    keep({"other.csv", simulatedCampus(9).bytes.replace("Electricity", "<b>Power & %1")});
    keep({"ambiguous.csv", "Date;Use\n01/02/2024;1.234\n02/02/2024;2\n"});
}

template <class Widget>
Widget* RandomUser::anyIn(QWidget& area) {
    QList<Widget*> found = area.findChildren<Widget*>();
    found.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
    return found.isEmpty() ? nullptr : anyOf(found);
}

QString RandomUser::act() {
    if (!bench_->window().isVisible()) {
        QElapsedTimer closing;
        closing.start();
        bench_.reset();
        slowestClosing_ = std::max(slowestClosing_, std::chrono::milliseconds(closing.elapsed()));
        bench_ = std::make_unique<Workbench>();
    }
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        return answer(*dialog);
    }
    MainWindow& window = bench_->window();
    QUndoStack& edits = window.session().undoStack();
    const auto did = [](const char* name, auto action) { return [=] { return action(), QString(name); }; };
    const std::pair<int, std::function<QString()>> choices[] = {
        {400, [&] { return use(bench_->page()); }},
        {140, [&] { return turnPage(); }},
        {90, [&] { return runOrCancel(); }},
        {110, [&] { return wait(); }},
        {150, did("undo", [&] { edits.undo(); })},
        {30, did("redo", [&] { edits.redo(); })},
        {window.session().project().results.empty() ? 500 : 35, [&] { return open(); }},
        {15, [&] { return exportSomething(); }},
        {10, did("save", [&] { window.findChild<QAction*>("save-project")->trigger(); })},
        {window.session().hasLongJob() ? 40 : 3, did("close", [&] { window.close(); })},
        {2, did("language", [&] { useLanguage(anyOf<Language>({Language::English, Language::Chinese})); })}};
    Index drawn = random_.below(std::ranges::fold_left(choices | std::views::keys, 0, std::plus()));
    return std::ranges::find_if(choices, [&](const auto& choice) { return (drawn -= choice.first) < 0; })
        ->second();
}

QString RandomUser::answer(QWidget& dialog) {
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        const bool saves = files->acceptMode() == QFileDialog::AcceptSave;
        // A new name, since the question about replacing a file would not return until it is answered.
        const QString path =
            saves ? folder_.filePath(QString::number(random_.below(1'000'000'000))) : anyOf(files_);
        Workbench::answerFileDialog(path);
        return "choose " + QFileInfo(path).fileName();
    }
    if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
        messages_ << box->text();
        QList<QAbstractButton*> buttons = box->buttons();
        buttons.removeAll(box->button(QMessageBox::Open)); // It would start another program.
        QAbstractButton* discard = box->button(QMessageBox::Discard);
        (discard != nullptr && random_.below(2) == 0 ? discard : anyOf(buttons))->click();
        return "answer " + messages_.back();
    }
    return random_.below(8) == 0 && dialog.close() ? "dismiss" : use(dialog);
}

QString RandomUser::use(QWidget& area) {
    auto* box = anyIn<QComboBox>(area);
    auto* slider = anyIn<QSlider>(area);
    const Index kind = random_.below(12);
    if (kind < 3 && box != nullptr && box->count() > 0) {
        const auto item = static_cast<int>(random_.below(box->count()));
        const QString done = "pick " + box->objectName() + u' ' + box->itemText(item);
        const QPointer kept(box);
        box->setCurrentIndex(item);
        if (kept) {
            Q_EMIT box->activated(item);
        }
        return done;
    }
    if (kind == 3 && slider != nullptr) {
        slider->setValue(static_cast<int>(random_.uniform(slider->minimum(), slider->maximum() + 1)));
        return "slide";
    }
    return kind < 7 ? type(area) : kind < 9 ? click(area) : kind < 11 ? useTable(area) : drag(area);
}

QString RandomUser::click(QWidget& area) {
    auto* button = anyIn<QAbstractButton>(area);
    const auto* push = qobject_cast<QPushButton*>(button);
    // A menu would not return until it is closed, and the examples are too large to open this often.
    if (button == nullptr || (push != nullptr && push->menu() != nullptr) ||
        button->objectName().contains(QRegularExpression("example|tour"))) {
        return turnPage();
    }
    const QString done = "click " + button->objectName() + u' ' + button->text();
    button->click();
    return done;
}

QString RandomUser::type(QWidget& area) {
    const QPointer field = anyIn<QLineEdit>(area);
    if (field == nullptr) {
        return click(area);
    }
    const auto* spin = qobject_cast<QSpinBox*>(field->parent());
    const QString text =
        spin != nullptr && random_.below(2) == 0
            ? QString::number(anyOf<qint64>({spin->minimum(), spin->maximum(), spin->value() + qint64{1}}))
            : anyOf<QString>({"", "0", "1", "2", "3", "12", "0.5", "-1", "340", "1e30", "2,3", "2010", "2h",
                              "x", "2023-01-12", "2203-01-12", "Asia/Shanghai", "Cooling (tons)", "<i>%1"});
    const QString done = "type " + (spin != nullptr ? spin->objectName() : field->objectName()) + u' ' + text;
    field->setFocus();
    if (field) {
        field->selectAll();
        field->insert(text);
    }
    if (field && random_.below(8) > 0) {
        QTest::keyClick(field, Qt::Key_Return);
    }
    return done;
}

QString RandomUser::useTable(QWidget& area) {
    const QPointer view = anyIn<QAbstractItemView>(area);
    if (view == nullptr) {
        return type(area);
    }
    const QString done = "table " + view->objectName();
    QWidget* cells = view->viewport();
    QTest::mouseClick(cells, Qt::LeftButton, {},
                      QPoint(1 + random_.below(cells->width() + 1), 1 + random_.below(cells->height() + 1)));
    if (view && !view->inherits("QHeaderView")) {
        QTest::keyClick(view, anyOf<Qt::Key>({Qt::Key_Space, Qt::Key_5, Qt::Key_Delete, Qt::Key_Down}));
    }
    return done;
}

QString RandomUser::drag(QWidget& area) {
    const QPointer chart = anyIn<ChartView>(area);
    if (chart == nullptr) {
        return click(area);
    }
    QWidget* canvas = chart->canvas();
    const auto anywhere = [&] {
        return QPoint(1 + random_.below(canvas->width() + 1), 1 + random_.below(canvas->height() + 1));
    };
    const QString done = "drag " + chart->objectName();
    const QPoint to = anywhere();
    QTest::keyClick(chart, anyOf<Qt::Key>({Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Left, Qt::Key_Home}));
    QTest::mousePress(canvas, Qt::LeftButton, {}, random_.below(2) == 0 ? to : anywhere());
    QTest::mouseMove(canvas, to);
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, to);
    return done;
}

QString RandomUser::turnPage() {
    if (auto* tabs = anyIn<QTabWidget>(bench_->page()); tabs != nullptr && random_.below(2) == 0) {
        const auto tab = static_cast<int>(random_.below(tabs->count()));
        tabs->setCurrentIndex(tabs->isTabVisible(tab) ? tab : tabs->currentIndex());
        return "tab " + tabs->tabText(tabs->currentIndex());
    }
    auto* steps = bench_->window().centralWidget()->findChild<QListWidget*>("steps");
    QListWidgetItem* item = steps->item(static_cast<int>(random_.below(steps->count())));
    if (item->flags().testFlag(Qt::ItemIsEnabled)) {
        steps->setCurrentItem(item);
    }
    return "page " + item->text();
}

QString RandomUser::runOrCancel() {
    auto buttons = bench_->page().findChildren<QPushButton*>(QRegularExpression("^(run|cancel-|stop-)"));
    buttons.removeIf([](const QWidget* button) { return !button->isVisible(); });
    if (buttons.isEmpty()) {
        return turnPage();
    }
    QPushButton* button = anyOf(buttons);
    const QString done = button->objectName();
    button->click();
    return done;
}

QString RandomUser::exportSomething() {
    QList<QAction*> actions;
    for (ExportMenu* menu : bench_->page().findChildren<ExportMenu*>()) {
        if (menu->parentWidget()->isVisible()) {
            Q_EMIT menu->aboutToShow();
            actions << menu->actions();
        }
    }
    for (QAction* action : bench_->window().findChildren<QAction*>()) {
        actions << (action->shortcut() == QKeySequence::Print ? QList{action} : QList<QAction*>());
    }
    QAction* action = anyOf(actions);
    const QString done = "export " + action->text();
    action->trigger();
    return done;
}

QString RandomUser::open() {
    const QString path = anyOf(files_);
    bench_->window().files().open({path});
    return "open " + QFileInfo(path).fileName();
}

QString RandomUser::wait() {
    return QTest::qWaitFor([this] { return bench_->session().isIdle(); }, 400) ? "rest" : "wait";
}

} // namespace wb::test
