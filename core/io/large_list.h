#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <vector>

namespace wb {

/// `count` copies of `value`. A long list asks for huge pages: taking memory 4 KiB at a time would be a
/// third of a large import's time.
template <class T>
std::vector<T> largeList(std::size_t count, const T& value) {
    constexpr std::size_t kHugePage = 2 << 20;
    std::vector<T> list;
    list.reserve(count);
    if (const std::size_t bytes = count * sizeof(T); bytes >= 2 * kHugePage) {
        const std::size_t lead = -reinterpret_cast<std::uintptr_t>(list.data()) % kHugePage;
        madvise(reinterpret_cast<char*>(list.data()) + lead, bytes - lead, MADV_HUGEPAGE);
    }
    list.assign(count, value);
    return list;
}

} // namespace wb
