#pragma once

// QCustomPlot's header uses the keywords that this project turns off.
#define signals Q_SIGNALS
#define foreach Q_FOREACH
#include <qcustomplot.h>
#undef signals
#undef foreach
