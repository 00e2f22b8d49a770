#include "ui/shell/language_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/project_files.h"
#include "ui/shell/theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Wattbench");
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
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.files().open(parser.positionalArguments());
    }
    return QApplication::exec();
}
