#pragma once

#include "core/report/box_chart.h"
#include "core/report/sheet.h"
#include "core/savings/checks.h"
#include "core/savings/economics.h"

namespace wb::savings {

/// The old plant's colour, or the new one's.
Tone toneOf(Period period);
/// "Name (unit)", or the name alone where the unit is unknown.
Message labelInUnit(const Message& name, const QString& unit);
Message intervalHeader(double level);
Cell intervalCell(const Figure& figure, int digits = 3);

/// "Saves 0.0651 kWh (11.1%)".
Message savingSentence(const Comparison& comparison, const QString& unit);
/// "90% sure: between … and …".
Message surenessSentence(const Comparison& comparison, const QString& unit, double level);
/// What the estimate rests on.
Message basisSentence(const Estimate& estimate);
Message pointSentence(const QStringList& factors, const Series& point);
Message heldOutSentence(const Checks& checks);

/// One for each factor and outcome, and for the energy.
std::vector<BoxChart> periodBoxes(const Samples& samples);
Sheet estimateSheet(const Estimate& estimate);
Sheet changeSheet(const Estimate& estimate);
BarChart changeChart(const Estimate& estimate);
Chart narrowingChart(const Estimate& estimate, const Checks& checks);
Chart missesChart(const Checks& checks);

Message paybackSentence(const Economics& economics);
Sheet economicsSheet(const Economics& economics);
/// Each quantity's change, in percent of the old plant's.
BarChart economicsChart(const Economics& economics);

Sheet methodSheet(const MethodScores& scores);
Chart weightsChart(const WeightHistory& weights);

} // namespace wb::savings
