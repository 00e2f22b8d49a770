#pragma once

#include "core/annual/scenarios.h"
#include "core/report/sheet.h"

namespace wb::annual {

Message verdictOf(const Outlook& outlook);
Message basisOf(const Outlook& outlook);
/// The three scenarios, with the interval of the base; beside them, the driver of this name if the model
/// reads it.
Chart outlookChart(const Outlook& outlook, const QString& driver);
Sheet outlookSheet(const Outlook& outlook);
/// A row for each driver: its name, last value and effect, then what each scenario comes to.
Sheet assumptionsSheet(const Outlook& outlook);
/// A row for each scenario and year, with the drivers' values.
QByteArray outlookCsv(const Outlook& outlook);

} // namespace wb::annual
