// Has a function compiled for several generations of processor, of which the loader picks one.
#pragma once

// ThreadSanitizer is not yet running when the loader chooses, and Clang cannot clone a template.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define LAPWING_WIDEST_VECTORS __attribute__((target_clones("avx512f", "avx2", "default")))
// For arithmetic, which AVX2 alone would not fuse.
#define LAPWING_FUSED_VECTORS __attribute__((target_clones("fma", "default")))
#else
#define LAPWING_WIDEST_VECTORS
#define LAPWING_FUSED_VECTORS
#endif
