#include "api/surfaces/drop_in/rebinding.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <string>
#include <vector>

#include "api/surfaces/drop_in/drop_in.hpp"
#include "api/surfaces/drop_in/stand_ins.hpp"
#include "api/surfaces/drop_in/trampoline.hpp"
#include "api/surfaces/scalapack/job_report.hpp"
#include "binding/stubs.hpp"
#include "core/settings.hpp"
#include "device/process/module.hpp"
#include "device/process/registry.hpp"
#include "host/openblas_spin.hpp"
#include "staging/reuse/kept.hpp"

namespace lapwing::api {
namespace {

using binding::Callee;
using binding::Import;
using binding::LoadedObject;
using binding::Spelling;
using binding::Stub;

enum Purpose : unsigned { own_libraries = 1, taking_over = 2, following = 4, timing = 8 };

constinit std::atomic<unsigned> purposes{0};
constinit std::atomic<std::uint64_t> loads_followed{0};
// Some routine can write to a kept array unseen.
constinit std::atomic<bool> has_blind_spot{false};

// A C function may share a routine's bare name, even in a BLAS, and take its arguments by value. A
// library that offers one routine under several spellings means them all to be Fortran's.
bool is_fortran_alias(const LoadedObject& holder, const Spelling& spelling,
                      std::uintptr_t address) {
  const std::uintptr_t usual = holder.definition(spelling.fortran_symbol());
  if (usual == 0 || usual == address) return usual != 0;
  std::string name(spelling.routine());
  const bool has_small_letters = holder.defines(name);
  for (char& letter : name) letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
  return has_small_letters && holder.defines(name);
}

// One pass over one object's imports.
class Rebinder {
 public:
  // `has_run` is whether the object's code may already have made calls.
  Rebinder(const LoadedObject& object, bool has_run)
      : object_(object),
        has_run_(has_run),
        is_library_(!object.is_program() && binding::is_cpu_library(object)) {}

  void run() {
    object_.for_each_import([&](const Import& import) {
      const std::optional<Spelling> spelling = Spelling::of(import.symbol);
      if (spelling && *import.slot != 0) rebind(import, *spelling);  // 0 is a missing weak symbol.
      if (wants(timing) && cluster::makes_grid(import.symbol)) watch_grid_maker(import);
    });
  }

 private:
  bool wants(unsigned purpose) const { return (purposes_ & purpose) != 0; }

  void rebind(const Import& import, const Spelling& spelling) {
    const bool is_copy = is_fortran_copy(spelling);
    // A CPU library's calls are parts of a routine that is watched as a whole, on whichever thread.
    const bool may_watch = !is_library_ && !import.is_own && wants(following | timing);
    if (const Stub* const stub = Stub::at(*import.slot)) {
      if (is_copy && may_watch && wants(timing) && stub->jumps()) watch(import, spelling, 0, false);
      return;
    }
    // The drop-in finds a global library itself. Every process comes this way, so it must be quick.
    if (purposes_ == own_libraries && binding::drop_in_exports(import.symbol) &&
        scope_.is_programs())
      return;
    const bool can_take = has_entry_point(spelling);
    if (!can_take && !may_watch) return;
    if (spelling.is_bare && !can_take && !spelling.is_well_known()) return;

    const Callee callee = scope_.callee_of(import);
    const auto holder = LoadedObject::containing(callee.address);
    if (spelling.is_bare && !(holder && is_fortran_alias(*holder, spelling, callee.address)))
      return;
    if (can_take && holder && !binding::is_trampoline(*holder)) {
      take(import, spelling, callee, may_watch);
    }
    if (!may_watch) return;

    const bool is_taken = callee.is_behind_drop_in || Stub::at(*import.slot) != nullptr;
    if (is_taken) {
      // The copies are taken only to be shared among the CPU's cores, and are not logged.
      if (is_copy && wants(timing)) watch(import, spelling, 0, false);
    } else if (spelling.is_well_known() ||
               (wants(following) && holder && binding::is_cpu_library(*holder))) {
      watch(import, spelling, callee.address, true);
    }
  }

  void take(const Import& import, const Spelling& spelling, const Callee& callee, bool may_watch) {
    if (callee.is_behind_drop_in && callee.is_global) return;  // The drop-in finds that one itself.
    const bool is_drop_ins =
        callee.is_behind_drop_in ||
        (!binding::drop_in_exports(import.symbol) && !import.is_own && scope_.has_drop_in());
    const bool is_caller = is_library_ || !import.is_own;
    if (!is_drop_ins && !may_watch && !(wants(taking_over) && is_caller)) return;
    point(import, taking_stand_in(import.symbol, spelling, callee.address, is_drop_ins));
  }

  // An unbound import's `callee` is 0 if it is in doubt, or is the drop-in.
  void watch(const Import& import, const Spelling& spelling, std::uintptr_t callee, bool follows) {
    const std::uintptr_t target = object_.is_unbound(import) ? callee : *import.slot;
    if (target != 0) return point(import, watching_stand_in(spelling, target, follows));
    const LazyStandIn lazy = lazy_watching_stand_in(spelling, *import.slot, follows);
    const bool is_diverted = lazy.address != 0 && object_.divert_binding(import, lazy.target);
    if (is_diverted || follows) point(import, is_diverted ? lazy.address : 0);
  }

  void watch_grid_maker(const Import& import) {
    if (*import.slot == 0 || Stub::at(*import.slot) != nullptr) return;
    const std::uintptr_t callee = scope_.callee_of(import).address;
    if (callee != 0) object_.overwrite(import.slot, cluster::grid_makers_stand_in(callee));
  }

  void point(const Import& import, std::uintptr_t stand_in) {
    // Comes first, since another thread takes a changed import to mean that all is known.
    if (has_run_) kept::note_write_to_all();
    if (stand_in == 0 || !object_.overwrite(import.slot, stand_in)) has_blind_spot = true;
  }

  const LoadedObject& object_;
  bool has_run_;
  binding::Scope scope_{object_};
  unsigned purposes_ = purposes;
  bool is_library_;
};

// Only while no other thread can be loading or unloading.
void rebind_all_from_loader() {
  std::vector<LoadedObject> objects;
  LoadedObject::find([&](const LoadedObject& object) {
    objects.push_back(object);
    return false;
  });
  for (const LoadedObject& object : objects) Rebinder(object, true).run();
}

// Opening an object waits for a thread that is still relocating it, and keeps it from being closed.
void rebind_all() {
  std::vector<std::string> paths;
  LoadedObject::find([&](const LoadedObject& object) {
    paths.emplace_back(object.path());
    return false;
  });
  for (const std::string& path : paths) {
    void* const handle = dlopen(path.empty() ? nullptr : path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    if (handle == nullptr) continue;
    link_map* map = nullptr;
    dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map));
    if (const auto object = LoadedObject::containing(reinterpret_cast<std::uintptr_t>(map->l_ld))) {
      Rebinder(*object, true).run();
    }
    dlclose(handle);
  }
  dlerror();
}

// Later objects find the hook below only if the runtime is in the global scope. Its other names are
// all Lapwing's own.
void add_purpose(Purpose purpose) {
  purposes |= purpose;
  const auto runtime = LoadedObject::containing(reinterpret_cast<std::uintptr_t>(&purposes));
  if (runtime && !runtime->is_program())
    dlopen(runtime->path(), RTLD_LAZY | RTLD_NOLOAD | RTLD_GLOBAL);
}

void rebind_new_object(const void* address) {
  if (purposes == 0) return;
  const int programs_errno = errno;
  if (const auto object = LoadedObject::containing(reinterpret_cast<std::uintptr_t>(address))) {
    Rebinder(*object, false).run();
  }
  errno = programs_errno;
}

}  // namespace

void attach_drop_in(binding::NextDefinition next) {
  const int programs_errno = errno;
  binding::note_drop_in(next);
  // Reading the settings now would miss what the program is about to put in its environment.
  const char* const report = std::getenv("LAPWING_REPORT_FILE");  // NOLINT(concurrency-mt-unsafe)
  purposes |= own_libraries | (report != nullptr && *report != '\0' ? timing : 0U);
  rebind_all_from_loader();
  errno = programs_errno;
}

void make_room_for_gpu() {
  if (settings::route() != Route::cpu && device::may_find_gpu()) host::shorten_openblas_spin();
}

void enable() {
  settings::check();
  make_room_for_gpu();
  // The caller can learn at once that there is no driver, but not that cuBLAS is missing.
  if (device::may_find_gpu()) device::announce_failure_to_load();
  add_purpose(taking_over);
  rebind_all();
  take_over_trampoline();
  set_taking(Taking::all);
}

void disable() { set_taking(Taking::none); }

void follow_writes() {
  if ((purposes & following) != 0 || device::registry::hopeless() || !device::may_find_gpu())
    return;
  add_purpose(following);
  catch_up_with_writes();
}

void catch_up_with_writes() {
  if ((purposes & following) == 0) return;
  const std::uint64_t loads = LoadedObject::loads_so_far();
  if (loads != loads_followed) rebind_all();
  if (has_blind_spot) kept::note_write_to_all();
  loads_followed = loads;
}

void time_other_routines() {
  add_purpose(timing);
  rebind_all();
}

}  // namespace lapwing::api

// gprof's hook. If it is defined, the C library's start-up code in every object calls it, after the
// object is relocated and before its constructors run, whatever its scope and whenever it is
// loaded.
//
// The loader's audit interface would not do: it never hears of a function whose address is kept in
// a table, as SciPy's are, and it leaves too little thread-local storage for some programs to
// start. NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void __gmon_start__() { lapwing::api::rebind_new_object(__builtin_return_address(0)); }
