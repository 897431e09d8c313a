// Times a program's calls of the routines that Lapwing does not take, by pointing its imports of
// them at stubs. The loader still decides what each import means, and no name is added to the
// process.
//
// The loader's audit interface would not do: it never hears of a function whose address is kept in
// a table, as SciPy's are, and it leaves too little thread-local storage for some programs to
// start.
#include <sys/auxv.h>

#include <array>
#include <cerrno>
#include <initializer_list>

#include "loaded_object.hpp"
#include "routine_names.hpp"
#include "stubs.hpp"

extern "C" [[gnu::weak]] void lapwing_drop_in();

namespace lapwing::watch {
namespace {

// The program's allocator may not be ready yet, so the name is put together on the stack.
bool defines_joined(const LoadedObject& object, std::initializer_list<std::string_view> pieces) {
  std::array<char, 64> name{};
  std::size_t length = 0;
  for (const auto piece : pieces) length += piece.copy(name.data() + length, name.size() - length);
  return object.defines({name.data(), length});
}

bool is_cpu_library(const LoadedObject& object) {
  for (const char* name : {"dgemm_", "dgetrf_", "cblas_dgemm", "LAPACKE_dgetrf"}) {
    for (const char* prefix : {"", "scipy_"}) {
      for (const char* suffix : {"", "64_"}) {
        if (defines_joined(object, {prefix, name, suffix})) return true;
      }
    }
  }
  return false;
}

// Whether the drop-in logs such calls itself. It exports the copies, but only to share them among
// the CPU's cores.
bool is_taken(const LoadedObject& drop_in, std::string_view symbol, std::string_view routine) {
  if (routine.substr(1) == "copy") return false;
  const bool is_lapacke = symbol.find("LAPACKE_") != std::string_view::npos;
  return is_lapacke ? defines_joined(drop_in, {routine, "_"}) : drop_in.defines(symbol);
}

void redirect(const LoadedObject& object, const Import& import, std::string_view routine) {
  const std::uintptr_t target = *import.slot;
  if (target == 0 || Stub::is_at(target)) return;  // A missing weak symbol, or one seen before.
  const bool is_unbound = object.is_unbound(import);
  const Stub* const stub = is_unbound ? Stub::make(routine, target) : Stub::shared(routine, target);
  if (stub == nullptr || (is_unbound && !object.divert_binding(import, &stub->target()))) return;
  object.overwrite(import.slot, stub->address());
}

void watch_object_at(std::uintptr_t address) {
  const auto object = LoadedObject::containing(address);
  const auto drop_in = LoadedObject::containing(reinterpret_cast<std::uintptr_t>(lapwing_drop_in));
  if (!object || !drop_in) return;
  // A CPU library's calls are parts of a routine that is timed as a whole, on whichever thread.
  if (!object->contains(getauxval(AT_PHDR)) && is_cpu_library(*object)) return;
  const int programs_errno = errno;
  object->for_each_import([&](const Import& import) {
    const std::string_view routine = routine_of(import.symbol);
    if (routine.empty() || is_taken(*drop_in, import.symbol, routine)) return;
    redirect(*object, import, routine);
  });
  errno = programs_errno;
}

// Some linkers take the call below out of a program that is not position-independent.
[[gnu::constructor]] void watch_program() { watch_object_at(getauxval(AT_PHDR)); }

}  // namespace
}  // namespace lapwing::watch

// gprof's hook. If it is defined, the C library's start-up code in every object calls it, after the
// object is relocated and before its constructors run, whatever its scope and whenever it is
// loaded.
extern "C" void __gmon_start__() {
  lapwing::watch::watch_object_at(reinterpret_cast<std::uintptr_t>(__builtin_return_address(0)));
}
