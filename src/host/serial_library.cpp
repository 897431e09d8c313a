#include "host/serial_library.hpp"

#include "core/text.hpp"
#include "host/lapack.hpp"
#include "host/library.hpp"

namespace lapwing::host {
namespace {

template <class Function>
Function* library_function(const std::string& name) {
  return reinterpret_cast<Function*>(find_beside(any_routine("dgetrf").address, name.c_str()));
}

template <class Function>
Function* openblas_function(const char* name) {
  for (const char* prefix : {"openblas_", "scipy_openblas_"}) {
    for (const char* suffix : {"", "64_"}) {
      if (auto* const found = library_function<Function>(concat(prefix, name, suffix)))
        return found;
    }
  }
  return nullptr;
}

bool openblas_has_own_pool() {
  auto* const threading = openblas_function<int()>("get_parallel");
  return threading != nullptr && threading() == 1;
}

}  // namespace

SerialLibrary::SerialLibrary(Scope scope) {
  const auto lower = [&](int (*get)(), void (*set)(int)) {
    const int before = get != nullptr && set != nullptr ? get() : 1;
    if (before <= 1) return;
    // Another thread of the program may have chosen a number meanwhile.
    restore_ = [=] {
      if (get() == 1) set(before);
    };
    set(1);
  };
  if (scope == Scope::process) {
    if (!openblas_has_own_pool()) return;
    lower(openblas_function<int()>("get_num_threads"),
          openblas_function<void(int)>("set_num_threads"));
  } else if (auto* const exchange = library_function<int(int)>("MKL_Set_Num_Threads_Local")) {
    restore_ = [exchange, before = exchange(1)] { exchange(before); };
  } else {
    lower(library_function<int()>("omp_get_max_threads"),
          library_function<void(int)>("omp_set_num_threads"));
  }
}

}  // namespace lapwing::host
