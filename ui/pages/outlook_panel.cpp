#include "ui/pages/outlook_panel.h"

#include "core/forecast/outlook.h"
#include "core/project/load_study.h"
#include "ui/forms/file_dialogs.h"
#include "ui/forms/option_form.h"
#include "ui/forms/widgets.h"

#include <QVBoxLayout>

namespace wb {

OutlookPanel::OutlookPanel(Session& session) {
    QPushButton* file = button({}, "weather-forecast-file");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(OptionForm::of<OutlookOptions>(session));
    layout->addWidget(file);

    const auto showFile = [file, &session] {
        const Attachment given = session.recipe().attachment(kWeatherForecastAttachment);
        file->setText(given.isEmpty() ? tr("Temperatures from a file…")
                                      : tr("Remove %1").arg(withoutMnemonics(given.sources().front().name)));
    };
    showFile();
    connect(&session, &Session::recipeChanged, this, showFile);
    connect(file, &QPushButton::clicked, this, [this, &session] {
        if (!session.recipe().attachment(kWeatherForecastAttachment).isEmpty()) {
            session.detach(tr("Remove the weather forecast"), kWeatherForecastAttachment);
            return;
        }
        askForFiles(this, tr("Weather forecast"), dataFileFilter(), [&session](const QStringList& paths) {
            session.attach(tr("Add a weather forecast"), kWeatherForecastAttachment,
                           [paths] { return std::vector{readFile(paths.front())}; });
        });
    });
}

} // namespace wb
