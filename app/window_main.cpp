#include "core/base/application.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/project_files.h"
#include "ui/shell/recovery_offer.h"
#include "ui/shell/theme.h"
#include "ui/shell/window_layout.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    wb::nameApplication();
    QApplication::setDesktopFileName("wattbench");
    QApplication::setApplicationVersion(WB_VERSION);
    wb::useLanguage(wb::preferredLanguage());
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", wb::Message::tr("A project, or data files and perhaps a model.").text(), "[FILE...]");
    parser.process(application);

    wb::applyTheme();
    wb::MainWindow window;
    wb::restorePlace(window);
    window.show();
    wb::offerRecovery(&window, window.files(), [&] {
        if (!parser.positionalArguments().isEmpty()) {
            window.files().open(parser.positionalArguments());
        }
    });
    return QApplication::exec();
}
