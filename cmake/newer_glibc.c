/* The names that a newer glibc's headers put into objects unasked, for linking with glibc 2.28. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming) */

/* From 2.32. False is always safe: reference counts are then atomic. */
char __libc_single_threaded = 0;

/* From 2.38, in C++. These differ from the old functions only in accepting the prefix 0b. */
#define AS_BEFORE_C23(type, name) \
  type __isoc23_##name(const char* text, char** end, int base) { return name(text, end, base); }

AS_BEFORE_C23(long, strtol)
AS_BEFORE_C23(long long, strtoll)
AS_BEFORE_C23(unsigned long, strtoul)
AS_BEFORE_C23(unsigned long long, strtoull)

int __isoc23_fscanf(FILE* file, const char* format, ...) {
  va_list places;
  va_start(places, format);
  const int count = vfscanf(file, format, places);
  va_end(places);
  return count;
}

/* NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming) */
