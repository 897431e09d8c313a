// Finds the CPU library: first among what the process has loaded, whatever its scope, then at
// LAPWING_CPU_LAPACK, then under the usual names. Lapwing's own drop-in is never the answer.
#pragma once

#include <string>

namespace lapwing::host {

struct Symbol {
  void* address = nullptr;
  // The name is a usual one, such as dgetrf_, but its library takes 64-bit integers.
  bool unexpectedly_wide = false;
};

// The routine with exactly that linker name, such as "scipy_dgetrf_64_". It stays loaded for good.
// Slow: keep the answer. Throws LibraryError.
Symbol find_symbol(const std::string& name);

// The routine of that name in the library that holds `address`, or in one that it needs; or null.
void* find_beside(const void* address, const char* name);

struct LibraryDescription {
  std::string path;
  std::string configuration;  // OpenBLAS's version and build options; empty for other libraries.
  std::string core;           // The processor whose kernels OpenBLAS chose.
  int threads = 0;            // 0 if the library does not say.
};

// The LAPACK that routine() uses. Throws LibraryError.
LibraryDescription describe_library();

}  // namespace lapwing::host
