#pragma once

#include "core/base/message.h"

namespace wb {

enum class Language { System, English, Chinese };
const Choices& choicesOf(Language);

/// From now on, messages and Qt's own texts are in this language, and `QLocale()` is its locale. `System` is
/// the first of the user's preferred languages that Wattbench has, else English.
void useLanguage(Language language);

} // namespace wb
