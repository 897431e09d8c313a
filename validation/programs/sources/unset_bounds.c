/* ScaLAPACK's testers of p?syevr and p?heevr never set VL and VU unless the range needs them, and
   then blame the routine if they differ from their copies. What the stack holds there is now and
   then a NaN: half of a randomised address or, unless LD_BIND_NOW is set, a register that the
   loader saved. Preloaded ahead of Lapwing, this ends such a run before the call. */
#include <dlfcn.h>
#include <math.h>
#include <stdarg.h>
#include <unistd.h>

enum { position_of_vl = 8, position_of_vu = 9, most_arguments = 29, void_run = 77 };

static int is_nan(const char* symbol, const void* bound) {
  const int is_single = symbol[1] == 's' || symbol[1] == 'c';
  return is_single ? isnan(*(const float*)bound) : isnan(*(const double*)bound);
}

static void screen(const char* symbol, void* first, va_list others) {
  void* a[most_arguments] = {first};
  for (int i = 1; i < most_arguments; ++i) a[i] = va_arg(others, void*);
  if (is_nan(symbol, a[position_of_vl]) || is_nan(symbol, a[position_of_vu])) _exit(void_run);

  void (*routine)(void*, ...);
  *(void**)&routine = dlsym(RTLD_NEXT, symbol);
  routine(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12], a[13],
          a[14], a[15], a[16], a[17], a[18], a[19], a[20], a[21], a[22], a[23], a[24], a[25], a[26],
          a[27], a[28]);
}

#define SCREEN(symbol)              \
  void symbol(void* first, ...) {   \
    va_list others;                 \
    va_start(others, first);        \
    screen(#symbol, first, others); \
    va_end(others);                 \
  }

SCREEN(pssyevr_)
SCREEN(pdsyevr_)
SCREEN(pcheevr_)
SCREEN(pzheevr_)
