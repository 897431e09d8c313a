#include "host/library.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/settings.hpp"
#include "host/lapack.hpp"

namespace lapwing::host {
namespace {

constexpr std::array usual_libraries = {"libopenblas.so.0", "libflexiblas.so.3", "liblapack.so.3",
                                        "libblas.so.3",     "libmkl_rt.so.2",    "libmkl_rt.so",
                                        "libopenblas.so",   "liblapack.so",      "libblas.so"};
constexpr std::array wide_libraries = {"libopenblas64_.so.0", "libopenblas64_.so"};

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

  // A length whose low half is 3 and whose whole is negative tells the two integer widths apart.
  // The method is libblastrampoline's.
  bool takes_wide_integers() const {
    using Isamax = int(const std::int64_t*, const float*, const std::int64_t*);
    auto* const isamax = reachable<Isamax>("isamax_");
    const std::int64_t length = 3 - (std::int64_t{1} << 32);
    const std::int64_t increment = 1;
    const std::array<float, 3> x = {1, 2, 1};
    return isamax != nullptr && isamax(&length, x.data(), &increment) == 0;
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

bool has_wide_suffix(const std::string& name) { return name.ends_with("64_"); }

Symbol find_loaded(const std::string& name) {
  Symbol symbol;
  for (const std::string& path : loaded_paths()) {
    Object object(path);
    void* address = object.defined(name.c_str());
    if (address == nullptr || object.is_drop_in() || object.is_trampoline()) continue;
    const bool is_usual = !has_wide_suffix(name) && !name.starts_with("scipy_");
    symbol = {address, is_usual && object.takes_wide_integers()};
    object.keep_loaded();
    break;
  }
  dlerror();  // The program must not find our failed look-ups there.
  return symbol;
}

// Local scope keeps the library's xerbla_ and BLAS from displacing the program's.
bool load(const char* path) { return dlopen(path, RTLD_LAZY | RTLD_LOCAL) != nullptr; }

std::span<const char* const> libraries_for(const std::string& name) {
  if (name.starts_with("scipy_")) return {};  // Only a wheel has them, and it loads its own.
  if (has_wide_suffix(name)) return wide_libraries;
  return usual_libraries;
}

Symbol load_and_find(const std::string& name) {
  if (const char* chosen = settings::cpu_lapack(); *chosen != '\0') {
    if (!load(chosen)) {
      throw LibraryError(concat("LAPWING_CPU_LAPACK cannot be loaded: ", dlerror()));
    }
    if (const Symbol symbol = find_loaded(name); symbol.address != nullptr) return symbol;
    throw LibraryError(concat("LAPWING_CPU_LAPACK=", chosen, " has no routine ", name));
  }
  for (const char* library : libraries_for(name)) {
    if (!load(library)) continue;
    if (const Symbol symbol = find_loaded(name); symbol.address != nullptr) return symbol;
  }
  throw LibraryError(concat("no CPU library with ", name,
                            " was found; install OpenBLAS or set LAPWING_CPU_LAPACK"));
}

void* find_routine(std::string_view name) {
  Symbol symbol = find_loaded(concat(name, '_'));
  if (symbol.address == nullptr) symbol = find_loaded(concat("scipy_", name, '_'));
  if (symbol.address == nullptr) symbol = load_and_find(concat(name, '_'));
  if (symbol.unexpectedly_wide) {
    throw LibraryError(concat("the CPU library's ", name, "_ takes 64-bit integers, not 32-bit"));
  }
  return symbol.address;
}

// Routines already found, in lists that only grow, so that no lock can be held across a fork.
struct Known {
  std::string name;
  void* address;
  const Known* next;
};
std::array<std::atomic<const Known*>, 256> known_routines;

thread_local int cpu_library_depth = 0;

}  // namespace

Symbol find_symbol(const std::string& name) {
  const Symbol symbol = find_loaded(name);
  return symbol.address != nullptr ? symbol : load_and_find(name);
}

void* find_beside(const void* address, const char* name) {
  Dl_info info;
  void* const found =
      dladdr(address, &info) != 0 ? Object(info.dli_fname).reachable(name) : nullptr;
  dlerror();
  return found;
}

void* routine(std::string_view name) {
  auto& list = known_routines[std::hash<std::string_view>{}(name) % known_routines.size()];
  for (const Known* known = list.load(); known != nullptr; known = known->next) {
    if (known->name == name) return known->address;
  }
  void* address = find_routine(name);
  auto* found = new Known{std::string(name), address, list.load()};
  while (!list.compare_exchange_weak(found->next, found)) {
  }
  return address;
}

LibraryDescription describe_library() {
  Dl_info info;
  dladdr(routine("dgetrf"), &info);
  const Object object(info.dli_fname);
  LibraryDescription description;
  description.path = info.dli_fname;
  for (const std::string_view prefix : {"openblas_get_", "scipy_openblas_get_"}) {
    if (auto* get = object.reachable<char*()>(concat(prefix, "config").c_str())) {
      description.configuration = get();
    }
    if (auto* get = object.reachable<char*()>(concat(prefix, "corename").c_str())) {
      description.core = get();
    }
    if (auto* get = object.reachable<int()>(concat(prefix, "num_threads").c_str())) {
      description.threads = get();
    }
  }
  dlerror();
  return description;
}

InsideCpuLibrary::InsideCpuLibrary() { ++cpu_library_depth; }
InsideCpuLibrary::~InsideCpuLibrary() { --cpu_library_depth; }
bool InsideCpuLibrary::active() { return cpu_library_depth > 0; }

}  // namespace lapwing::host
