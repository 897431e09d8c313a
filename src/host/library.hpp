// Finds the CPU library: first among what the process has loaded, whatever its scope, then at
// LAPWING_CPU_LAPACK, then under the usual names. Lapwing's own drop-in is never the answer.
#pragma once

#include <string>

namespace lapwing::host {

// The routine with exactly that linker name, such as "scipy_dgetrf_64_". It stays loaded for good.
// Slow: keep the answer. Throws LibraryError.
void* find_symbol(const std::string& name);

// A usual name, such as dgetrf_, promises 32-bit integers, but some libraries' take 64.
enum class Width : char { as_named, wide, unknown };

// Keeps the library that holds that routine loaded for good, and tries its integers if asked to.
Width hold_library(const void* routine, bool try_integers);
std::string path_of(const void* routine);

// The routine of that name in the library that holds `address`, or in one that it needs; or null.
void* find_beside(const void* address, const char* name);

struct LibraryDescription {
  std::string path;
  std::string configuration;  // OpenBLAS's version and build options; empty for other libraries.
  std::string core;           // The processor whose kernels OpenBLAS chose.
  int threads = 0;            // 0 if the library does not say.
};

// The LAPACK that any_routine() uses. Throws LibraryError.
LibraryDescription describe_library();

}  // namespace lapwing::host
