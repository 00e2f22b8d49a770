#pragma once

#include "core/base/option.h"
#include "core/language/language.h"

namespace wb {

Option languageOption(Language& language);

/// Uses the language that `--language` names, wherever it stands, or else the system's. It comes before all
/// else, because help and errors are worded as the commands are declared. Returns the other arguments.
QStringList applyLanguageFlag(const QStringList& arguments);

} // namespace wb
