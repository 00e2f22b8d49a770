#ifdef WB_NEEDS_AVX2

#include <cstdio>
#include <cstdlib>

namespace {

__attribute__((constructor(101))) void requireAvx2() {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) {
        std::fputs(
            "This build of Wattbench needs a processor with AVX2. Build it with -DWATTBENCH_ARCH=x86-64.\n",
            stderr);
        std::_Exit(1);
    }
}

} // namespace

#endif
