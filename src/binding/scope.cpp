#include "binding/scope.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>

namespace lapwing::binding {
namespace {

struct DropIn {
  LoadedObject object;
  NextDefinition next;
};
constinit std::atomic<const DropIn*> known_drop_in{nullptr};

bool is_drop_in(const LoadedObject& object) {
  const DropIn* const drop_in = known_drop_in;
  return drop_in != nullptr && drop_in->object == object;
}

std::uintptr_t global_definition(const char* symbol) {
  static constinit std::atomic<void*> program{nullptr};
  if (program == nullptr) program = dlopen(nullptr, RTLD_LAZY);
  void* const address = dlsym(program, symbol);
  if (address == nullptr) dlerror();  // The program must not find our failed look-ups there.
  return reinterpret_cast<std::uintptr_t>(address);
}

bool drop_in_is_global() {
  return known_drop_in != nullptr && global_definition("lapwing_drop_in") != 0;
}

std::uintptr_t next_definition(const char* symbol) {
  void* const address = known_drop_in.load()->next(symbol);
  if (address == nullptr) dlerror();
  return reinterpret_cast<std::uintptr_t>(address);
}

bool needs(const LoadedObject& object, const LoadedObject& other) {
  bool found = false;
  object.for_each_dependency(
      [&](std::string_view name) { found = found || other.answers_to(name); });
  return found;
}

// The object that was opened by name when this one was loaded.
LoadedObject root_of(LoadedObject object) {
  for (;;) {
    const auto loader = LoadedObject::find(
        [&](const LoadedObject& earlier) { return earlier == object || needs(earlier, object); });
    if (!loader || *loader == object) return object;
    object = *loader;
  }
}

}  // namespace

void note_drop_in(NextDefinition next) {
  if (const auto object = LoadedObject::containing(reinterpret_cast<std::uintptr_t>(next))) {
    known_drop_in = new DropIn{*object, next};
  }
}

bool drop_in_exports(std::string_view symbol) {
  const DropIn* const drop_in = known_drop_in;
  return drop_in != nullptr && drop_in->object.defines(symbol);
}

std::uintptr_t global_after_drop_in(const char* symbol) {
  return drop_in_is_global() ? next_definition(symbol) : 0;
}

bool is_cpu_library(const LoadedObject& object) {
  constexpr std::array hallmarks{
      "dgemm_",         "dgemm_64_",      "scipy_dgemm_",      "scipy_dgemm_64_",  "dgetrf_",
      "dgetrf_64_",     "scipy_dgetrf_",  "scipy_dgetrf_64_",  "cblas_dgemm",      "cblas_dgemm64_",
      "cblas_dgemm_64", "LAPACKE_dgetrf", "LAPACKE_dgetrf64_", "LAPACKE_dgetrf_64"};
  return std::ranges::any_of(hallmarks, [&](const char* name) { return object.defines(name); });
}

bool is_trampoline(const LoadedObject& object) { return object.defines("lbt_forward"); }

// The root and all that it needs, breadth first, as the loader searches them.
const std::vector<LoadedObject>& Scope::group() {
  if (!group_.empty()) return group_;
  group_.push_back(root_of(object_));
  for (std::size_t next = 0; next < group_.size(); ++next) {
    LoadedObject(group_[next]).for_each_dependency([&](std::string_view name) {
      const auto answers = [name](const LoadedObject& one) { return one.answers_to(name); };
      if (std::ranges::any_of(group_, answers)) return;
      if (const auto needed = LoadedObject::find(answers)) group_.push_back(*needed);
    });
  }
  return group_;
}

bool Scope::is_programs() { return group().front().is_program(); }

bool Scope::has_drop_in() {
  if (known_drop_in == nullptr) return false;
  return drop_in_is_global() || std::ranges::any_of(group(), is_drop_in);
}

Callee Scope::callee_of(const Import& import) {
  if (object_.is_unbound(import)) return look_up(import, false);
  const auto holder = LoadedObject::containing(*import.slot);
  if (holder && is_drop_in(*holder)) return look_up(import, true);
  // Otherwise it may be a variable that the program has changed, or an entry in its linkage table.
  return holder && holder->defines(import.symbol) ? Callee{*import.slot} : Callee{};
}

Callee Scope::look_up(const Import& import, bool is_bound_to_drop_in) {
  const char* const symbol = import.symbol.data();  // NOLINT: ELF's names end in a null.
  Callee callee{global_definition(symbol), is_bound_to_drop_in};
  if (const auto holder = LoadedObject::containing(callee.address)) {
    // A program that takes a function's address has an entry under its name, but no definition.
    const bool is_entry = !holder->defines(symbol);
    if (is_entry) callee.address = 0;
    if (is_entry ? drop_in_exports(symbol) && drop_in_is_global() : is_drop_in(*holder)) {
      callee = {next_definition(symbol), true};
    }
  }
  callee.is_global = callee.address != 0;
  if (callee.is_global && callee.is_behind_drop_in) return callee;

  for (const LoadedObject& member : group()) {
    const std::uintptr_t local = member.definition(symbol);
    if (local == 0) continue;
    if (is_drop_in(member)) {
      callee.is_behind_drop_in = callee.is_behind_drop_in || !callee.is_global;
      continue;
    }
    // With RTLD_DEEPBIND the local one would win, and nothing tells whether that was asked for.
    const bool is_in_doubt = local != callee.address && !is_programs();
    if (!callee.is_global || is_in_doubt) callee.address = callee.is_global ? 0 : local;
    break;
  }
  return callee;
}

}  // namespace lapwing::binding
