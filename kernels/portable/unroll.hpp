// Unrolls the next loop on the GPU, where an array stays in registers only if its indices are
// fixed.
#pragma once

#ifdef __CUDACC__
#define LAPWING_UNROLL _Pragma("unroll")
#define LAPWING_UNROLL_BY_FOUR _Pragma("unroll 4")
#else
#define LAPWING_UNROLL
#define LAPWING_UNROLL_BY_FOUR
#endif
