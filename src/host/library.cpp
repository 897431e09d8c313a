#include "host/library.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "binding/loaded_object.hpp"
#include "core/settings.hpp"
#include "host/lapack.hpp"
#include "host/width_probes.hpp"
#include "os/files.hpp"

namespace lapwing::host {
namespace {

// NVPL is NVIDIA's, for Grace, and ArmPL is Arm's.
constexpr std::array usual_libraries = {"libopenblas.so.0",
                                        "libflexiblas.so.3",
                                        "liblapack.so.3",
                                        "libblas.so.3",
                                        "libmkl_rt.so.3",
                                        "libmkl_rt.so.2",
                                        "libmkl_rt.so",
                                        "libopenblas.so",
                                        "liblapack.so",
                                        "libblas.so",
                                        "libnvpl_lapack_lp64_gomp.so.0",
                                        "libnvpl_lapack_lp64_seq.so.0",
                                        "libnvpl_blas_lp64_gomp.so.0",
                                        "libnvpl_blas_lp64_seq.so.0",
                                        "libarmpl_lp64_mp.so",
                                        "libarmpl_lp64.so",
                                        "liblapacke.so.3"};
constexpr std::array wide_libraries = {"libopenblas64_.so.0", "libopenblas64_.so", "libmkl_rt.so.3",
                                       "libmkl_rt.so.2"};

// Holds a loaded object, which the empty path names for the program itself.
class Object {
 public:
  explicit Object(const std::string& path)
      : handle_(dlopen(path.empty() ? nullptr : path.c_str(), RTLD_LAZY | RTLD_NOLOAD)) {}
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() {
    if (handle_ != nullptr) dlclose(handle_);
  }

  void keep_loaded() { handle_ = nullptr; }

  // From this object or from one that it needs.
  template <class Function = void>
  Function* reachable(const char* name) const {
    return handle_ == nullptr ? nullptr : reinterpret_cast<Function*>(dlsym(handle_, name));
  }

  // From this object alone. A program that takes a function's address holds a stub under its name,
  // which is not a definition.
  void* defined(const char* name) const {
    void* address = reachable(name);
    if (address == nullptr) return nullptr;
    Dl_info info;
    void* self = nullptr;
    void* owner = nullptr;
    void* entry = nullptr;
    dlinfo(handle_, RTLD_DI_LINKMAP, &self);
    dladdr1(address, &info, &owner, RTLD_DL_LINKMAP);
    dladdr1(address, &info, &entry, RTLD_DL_SYMENT);
    const bool stub = entry != nullptr && static_cast<ElfW(Sym)*>(entry)->st_shndx == SHN_UNDEF;
    return owner == self && !stub ? address : nullptr;
  }

  bool is_drop_in() const { return defined("lapwing_drop_in") != nullptr; }
  // Julia's libblastrampoline has every name, but each leads nowhere, or on to another loaded
  // library, or back to the drop-in.
  bool is_trampoline() const { return defined("lbt_forward") != nullptr; }

  // Of the usual names. The object's own routines are asked before those of its dependencies.
  Width width() const {
    const InsideCpuLibrary inside;
    for (const bool is_own : {true, false}) {
      for (const auto& [name, probe] : width_probes) {
        void* const function = is_own ? defined(name) : reachable(name);
        const auto holder =
            binding::LoadedObject::containing(reinterpret_cast<std::uintptr_t>(function));
        if (holder && !holder->defines("lapwing_drop_in")) return probe(function);
      }
    }
    return Width::unknown;
  }

 private:
  void* handle_;
};

// In the order of loading, but starting after the drop-in, as RTLD_NEXT would: an interposer that
// was preloaded ahead of it would only call it again.
std::vector<std::string> loaded_paths() {
  std::vector<std::string> paths;
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t /*size*/, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(object->dlpi_name);
        return 0;
      },
      &paths);
  const auto is_drop_in = [](const std::string& path) { return Object(path).is_drop_in(); };
  std::rotate(paths.begin(), std::find_if(paths.begin(), paths.end(), is_drop_in), paths.end());
  return paths;
}

bool has_wide_suffix(const std::string& name) {
  return name.ends_with("64_") || name.ends_with("_64");
}

bool is_usual(const std::string& name) {
  return !has_wide_suffix(name) && !name.starts_with("scipy_");
}

// With a `width`, only a library whose usual names have it will do.
void* find_loaded(const std::string& name, std::optional<Width> width) {
  void* found = nullptr;
  for (const std::string& path : loaded_paths()) {
    Object object(path);
    void* const address = object.defined(name.c_str());
    if (address == nullptr || object.is_drop_in() || object.is_trampoline()) continue;
    if (width && is_usual(name) && object.width() != width) continue;
    found = address;
    object.keep_loaded();
    break;
  }
  dlerror();  // The program must not find our failed look-ups there.
  return found;
}

// Local scope keeps the library's xerbla_ and BLAS from displacing the program's.
bool load(const char* path) { return dlopen(path, RTLD_LAZY | RTLD_LOCAL) != nullptr; }

std::span<const char* const> libraries_for(const std::string& name) {
  if (name.starts_with("scipy_")) return {};  // Only a wheel has them, and it loads its own.
  if (has_wide_suffix(name)) return wide_libraries;
  return usual_libraries;
}

// A conda environment names its choice of OpenBLAS, MKL or another by this link. Empty elsewhere.
std::string conda_lapack() {
  const std::string runtime = path_of(&usual_libraries);
  const std::string lib = runtime.substr(0, runtime.rfind('/')) + "/..";
  return os::exists(lib + "/../conda-meta") ? lib + "/liblapack.so.3" : "";
}

void* load_and_find(const std::string& name, std::optional<Width> width) {
  if (const char* chosen = settings::cpu_lapack(); *chosen != '\0') {
    if (!load(chosen)) {
      throw LibraryError(concat("LAPWING_CPU_LAPACK cannot be loaded: ", dlerror()));
    }
    if (void* const address = find_loaded(name, width)) return address;
    throw LibraryError(concat("LAPWING_CPU_LAPACK=", chosen, " has no routine ", name,
                              width ? " with 32-bit integers" : ""));
  }
  if (const std::string conda = conda_lapack(); !conda.empty() && load(conda.c_str())) {
    if (void* const address = find_loaded(name, width)) return address;
  }
  for (const char* library : libraries_for(name)) {
    if (!load(library)) continue;
    if (void* const address = find_loaded(name, width)) return address;
  }
  dlerror();
  throw LibraryError(concat("no CPU library with ", name,
                            " was found; install OpenBLAS or set LAPWING_CPU_LAPACK"));
}

// A routine that has been sought, in lists that only grow, so that no lock can be held across a
// fork.
struct Known {
  std::string name;
  AnyRoutine routine;
  std::string lack;  // Why there is none with 32-bit integers.
  const Known* next = nullptr;
};
std::array<std::atomic<const Known*>, 256> known_routines;

Known find_routine(std::string_view routine) {
  const std::string name(routine);
  const std::string usual = name + '_';
  for (const std::string& symbol : {usual, "scipy_" + usual}) {
    if (void* const address = find_loaded(symbol, Width::as_named))
      return {name, {address, false}, ""};
  }
  try {
    return {name, {load_and_find(usual, Width::as_named), false}, ""};
  } catch (const LibraryError& lack) {
    // LAPWING_CPU_LAPACK may just have loaded a wheel's library.
    if (void* const address = find_loaded("scipy_" + usual, Width::as_named))
      return {name, {address, false}, ""};
    for (const std::string& symbol : {"scipy_" + usual + "64_", usual + "64_", usual}) {
      if (void* const address = find_loaded(symbol, Width::wide))
        return {name, {address, true}, lack.what()};
    }
    throw;
  }
}

const Known& known_routine(std::string_view name) {
  auto& list = known_routines[std::hash<std::string_view>{}(name) % known_routines.size()];
  for (const Known* known = list.load(); known != nullptr; known = known->next) {
    if (known->name == name) return *known;
  }
  auto* const found = new Known(find_routine(name));
  found->next = list.load();
  while (!list.compare_exchange_weak(found->next, found)) {
  }
  return *found;
}

constinit thread_local bool is_inside_cpu_library = false;

}  // namespace

void* find_symbol(const std::string& name) {
  void* const address = find_loaded(name, std::nullopt);
  return address != nullptr ? address : load_and_find(name, std::nullopt);
}

std::string path_of(const void* routine) {
  const auto holder = binding::LoadedObject::containing(reinterpret_cast<std::uintptr_t>(routine));
  return holder ? holder->path() : "";
}

Width hold_library(const void* routine, bool try_integers) {
  Object library(path_of(routine));
  const Width width = try_integers ? library.width() : Width::as_named;
  library.keep_loaded();
  dlerror();
  return width;
}

void* find_beside(const void* address, const char* name) {
  Dl_info info;
  void* const found =
      dladdr(address, &info) != 0 ? Object(info.dli_fname).reachable(name) : nullptr;
  dlerror();
  return found;
}

void* routine(std::string_view name) {
  const Known& known = known_routine(name);
  if (known.routine.is_wide) throw LibraryError(known.lack);
  return known.routine.address;
}

AnyRoutine any_routine(std::string_view name) { return known_routine(name).routine; }

LibraryDescription describe_library() {
  Dl_info info;
  dladdr(any_routine("dgetrf").address, &info);
  const Object object(info.dli_fname);
  LibraryDescription description;
  description.path = info.dli_fname;
  for (const char* prefix : {"", "scipy_"}) {
    for (const char* suffix : {"", "64_"}) {
      const auto name = [&](const char* fact) {
        return concat(prefix, "openblas_get_", fact, suffix);
      };
      if (auto* get = object.reachable<char*()>(name("config").c_str()))
        description.configuration = get();
      if (auto* get = object.reachable<char*()>(name("corename").c_str())) description.core = get();
      if (auto* get = object.reachable<int()>(name("num_threads").c_str()))
        description.threads = get();
    }
  }
  dlerror();
  return description;
}

InsideCpuLibrary::InsideCpuLibrary()
    : was_active_(std::exchange(is_inside_cpu_library, true)),
      on_jump_([](void* before) { is_inside_cpu_library = *static_cast<bool*>(before); },
               &was_active_) {}
InsideCpuLibrary::~InsideCpuLibrary() { is_inside_cpu_library = was_active_; }
bool InsideCpuLibrary::active() { return is_inside_cpu_library; }

}  // namespace lapwing::host
