// Works out where the loader leads an object's imports, and where it would without the drop-in.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "binding/loaded_object.hpp"

namespace lapwing::binding {

// dlsym(RTLD_NEXT, name), called from within the drop-in.
using NextDefinition = void* (*)(const char* name);

// Makes the drop-in known, whether it is in the global scope or in a plug-in's. It must stay
// loaded for good.
void note_drop_in(NextDefinition next);
bool drop_in_exports(std::string_view symbol);
// The definition that follows the drop-in's in the global scope. 0 if either is not there.
std::uintptr_t global_after_drop_in(const char* symbol);

// Whether the object holds a LAPACK or a BLAS.
bool is_cpu_library(const LoadedObject& object);
// Julia's libblastrampoline has every name, but each leads nowhere, or on to another loaded
// library, or back to the drop-in.
bool is_trampoline(const LoadedObject& object);

struct Callee {
  std::uintptr_t address = 0;  // Never the drop-in's. 0 if there is none, or if it is in doubt.
  bool is_behind_drop_in = false;
  bool is_global = false;
};

class Scope {
 public:
  explicit Scope(const LoadedObject& object) : object_(object) {}

  Callee callee_of(const Import& import);
  bool has_drop_in();
  // Whether the object was loaded with the program, so that all it can reach is global.
  bool is_programs();

 private:
  Callee look_up(const Import& import, bool is_bound_to_drop_in);
  const std::vector<LoadedObject>& group();

  const LoadedObject& object_;
  std::vector<LoadedObject> group_;  // Listed when first needed.
};

}  // namespace lapwing::binding
