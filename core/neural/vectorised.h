#pragma once

/// Compiles a function a second time for AVX-512, and picks the version when the module is loaded.
#if defined(__x86_64__) && !defined(__clang__)
#define WB_VECTORISED [[gnu::target_clones("avx512f", "default"), gnu::flatten]]
#else
#define WB_VECTORISED
#endif
