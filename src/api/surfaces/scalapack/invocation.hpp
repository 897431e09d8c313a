// One call of a ScaLAPACK routine, as this rank received it.
#pragma once

#include <array>
#include <string_view>

#include "api/descriptors/fortran_call.hpp"
#include "api/surfaces/scalapack/routines.hpp"

namespace lapwing::cluster {

struct Invocation {
  Entry& entry;
  std::array<const void*, max_arguments> addresses{};

  bool has(std::string_view name) const { return entry.position(name) >= 0; }
  // Null if the routine has no such argument.
  template <class Value = void>
  Value* at(std::string_view name) const {
    const int position = entry.position(name);
    return position < 0 ? nullptr : static_cast<Value*>(const_cast<void*>(addresses[position]));
  }
  Index integer(std::string_view name) const {
    return as_arguments().integer(entry.position(name));
  }
  char option(std::string_view name) const { return as_arguments().option(entry.position(name)); }
  int context() const { return static_cast<const int*>(addresses[entry.first_descriptor])[1]; }

  // In our routine's order, with null for what ScaLAPACK's lacks.
  std::array<const void*, api::max_arguments> for_ours() const {
    std::array<const void*, api::max_arguments> ordered{};
    for (std::size_t i = 0; i < entry.ours->signature.parameters.size(); ++i) {
      if (entry.sources[i] >= 0) ordered[i] = addresses[entry.sources[i]];
    }
    return ordered;
  }

  void forward() const {
    api::call_fortran<void, max_arguments>(entry.original, addresses.data(),
                                           entry.arguments.size());
  }

 private:
  api::Arguments as_arguments() const { return {addresses.data(), sizeof(int)}; }
};

}  // namespace lapwing::cluster
