#pragma once

#include "core/base/message.h"

#include <array>

namespace wb::savings {

enum class Period { Baseline, Commissioning };
inline constexpr std::array kPeriods{Period::Baseline, Period::Commissioning};

inline Period otherThan(Period period) {
    return period == Period::Baseline ? Period::Commissioning : Period::Baseline;
}

inline Message titleOf(Period period) {
    return period == Period::Baseline ? Message::tr("Baseline") : Message::tr("Commissioning");
}

/// For the middle of a sentence.
inline Message nameOf(Period period) {
    return period == Period::Baseline ? Message::tr("baseline") : Message::tr("commissioning");
}

/// One value for the old plant, and one for the new.
template <class T>
struct Both {
    T baseline{};
    T commissioning{};

    T& operator[](Period period) { return period == Period::Baseline ? baseline : commissioning; }
    const T& operator[](Period period) const { return period == Period::Baseline ? baseline : commissioning; }

    void fields(auto& field) {
        field("baseline", baseline);
        field("commissioning", commissioning);
    }
};

} // namespace wb::savings
