#include "exports.hpp"

#include <dlfcn.h>

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>

#include "api/surfaces/c/public.hpp"
#include "cula.h"

namespace lapwing::test {
namespace {

// Pointers of all types are passed alike, so many routines share one instantiation.
template <class Parameter>
using Passed = std::conditional_t<std::is_pointer_v<Parameter>, void*, Parameter>;

template <class Value>
Value fetch(void* address) {
  if constexpr (std::is_pointer_v<Value>) {
    return address;
  } else {
    Value value;
    std::memcpy(&value, address, sizeof(value));
    return value;
  }
}

template <class Result, class... Values>
int call_with(void* function, const Addresses& addresses) {
  const auto typed = reinterpret_cast<Result (*)(Values...)>(function);
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    if constexpr (std::is_void_v<Result>) {
      typed(fetch<Values>(addresses.at(I))...);
      return 0;
    } else {
      return typed(fetch<Values>(addresses.at(I))...);
    }
  }(std::index_sequence_for<Values...>());
}

const api::Routine& routine_named(std::string_view name) {
  for (const api::Routine* routine : api::all_routines()) {
    if (routine->name == name) return *routine;
  }
  throw std::logic_error(std::string(name) + " is in no table");
}

template <class Function>
constexpr Caller caller_of = nullptr;
template <class Result, class... Parameters>
constexpr Caller caller_of<Result(Parameters...)> = call_with<int, Passed<Parameters>...>;

// One line of the generated inventory.
struct Item {
  char surface;  // 'c' for the C API, 'u' for CULA, 'd' for the drop-in.
  const char* routine;
  Caller caller;
  void* host = nullptr;
  void* device = nullptr;
  const char* name = "";
  const char* device_arrays = "";
  std::size_t integer_width = sizeof(int);
};

#define FORMS(host, device) \
  caller_of<decltype(host)>, reinterpret_cast<void*>(host), reinterpret_cast<void*>(device)
#define C_ROUTINE(name) {'c', #name, FORMS(lapwing_##name, lapwing_device_##name)},
#define CULA_ROUTINE(name, suffix, external, arrays) \
  {'u', #name, FORMS(cula##suffix, culaDevice##suffix), external, arrays},
#define FORTRAN_ROUTINE(name, width, symbol) \
  {'d', #name, nullptr, nullptr, nullptr, symbol, "", width},
#define CBLAS_ROUTINE(name, width, symbol, ...) \
  {'d', #name, call_with<void, int, __VA_ARGS__>, nullptr, nullptr, symbol, "", width},

const Item inventory[] = {
#include "inventory.inc"
};

CExport as_c_export(const Item& item) {
  return {routine_named(item.routine), item.caller, item.host, item.device};
}

}  // namespace

std::vector<CExport> c_exports() {
  std::vector<CExport> exports;
  for (const Item& item : inventory) {
    if (item.surface == 'c') exports.push_back(as_c_export(item));
  }
  return exports;
}

std::vector<CulaExport> cula_exports() {
  std::vector<CulaExport> exports;
  for (const Item& item : inventory) {
    if (item.surface == 'u') exports.push_back({as_c_export(item), item.name, item.device_arrays});
  }
  return exports;
}

std::vector<DropInExport> drop_in_exports() {
  std::vector<DropInExport> exports;
  for (const Item& item : inventory) {
    if (item.surface != 'd') continue;
    const api::Routine& routine = routine_named(item.routine);
    if (routine.on_gpu == nullptr) continue;  // LAPWING_PRECISIONS has left it out.
    exports.push_back({routine, item.integer_width, item.name, item.caller});
  }
  return exports;
}

const CExport& c_export_of(const api::Routine& routine) {
  static const std::vector<CExport> exports = c_exports();
  for (const CExport& candidate : exports) {
    if (&candidate.routine == &routine) return candidate;
  }
  throw std::logic_error(std::string(routine.name) + " is not in the C API");
}

void* drop_in_symbol(const std::string& name) {
  static void* const library = [] {
    // It lies beside the C API's library.
    Dl_info info;
    dladdr(lapwing_version(), &info);
    const std::string path = info.dli_fname;
    return dlopen((path.substr(0, path.rfind('/')) + "/liblapwing_lapack.so").c_str(), RTLD_NOW);
  }();
  void* symbol = library != nullptr ? dlsym(library, name.c_str()) : nullptr;
  if (symbol == nullptr) throw std::runtime_error("the drop-in does not export " + name);
  return symbol;
}

ScopedRoute::ScopedRoute(int route) : previous_(lapwing_get_route()) { lapwing_set_route(route); }
ScopedRoute::~ScopedRoute() { lapwing_set_route(previous_); }

}  // namespace lapwing::test
