#pragma once

#include "core/language/language.h"

namespace wb::test {

/// While one lives, the application speaks Chinese. An open window follows once events have run.
class InChinese {
public:
    InChinese() { useLanguage(Language::Chinese); }
    ~InChinese() { useLanguage(Language::English); }
    InChinese(const InChinese&) = delete;
    InChinese& operator=(const InChinese&) = delete;
};

} // namespace wb::test
