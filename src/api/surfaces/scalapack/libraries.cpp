#include "api/surfaces/scalapack/libraries.hpp"

#include <dlfcn.h>

#include <cstdint>

#include "binding/scope.hpp"
#include "host/fortran.hpp"
#include "os/shared_library.hpp"

namespace lapwing::cluster {

void* find_displaced(const char* symbol) {
  std::uintptr_t address = binding::global_after_drop_in(symbol);
  // A plug-in, such as a Python extension, has its ScaLAPACK in a scope of its own.
  if (address == 0) {
    binding::LoadedObject::find([&](const binding::LoadedObject& object) {
      if (!object.defines("lapwing_drop_in")) address = object.definition(symbol);
      return address != 0;
    });
  }
  return reinterpret_cast<void*>(address);
}

void* find_from(const void* routine, const char* symbol) {
  // The global scope comes first, since the program may hold its own copy of a library's variable.
  if (void* const global = dlsym(RTLD_DEFAULT, symbol)) return global;
  dlerror();
  auto library = os::SharedLibrary::find(os::SharedLibrary::path_of(routine));
  return library ? library.function(symbol) : nullptr;
}

// numroc gives a lone process all the rows, of which 32-bit integers see only one.
bool has_usual_integers(const void* routine) {
  void* const numroc = find_from(routine, "numroc_");
  const std::int64_t rows = (std::int64_t{1} << 32) + 1;
  const std::int64_t zero = 0;
  const std::int64_t one = 1;
  return numroc != nullptr &&
         host::call_directly<std::int64_t>(numroc, &rows, &one, &zero, &zero, &one) != rows;
}

}  // namespace lapwing::cluster
