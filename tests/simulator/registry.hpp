// The operations that the simulated device can run, by key.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/function_ref.hpp"
#include "device/backend.hpp"
#include "device/operation.hpp"
#include "simulator/reflection.hpp"

namespace lapwing::simulator {

// A view without its type.
struct ViewField {
  const void* data;
  Index rows;
  Index cols;
  Index ld;
  std::size_t entry_bytes;
  std::size_t entry_alignment;
  bool writes;
};

// Gives the address at which a view's entries really lie.
using Translator = FunctionRef<void*(const ViewField&)>;

struct Implementation {
  std::size_t operation_bytes;
  void (*translate)(void* operation, Translator translator);
  void (*run)(const void* operation);
  std::size_t (*workspace_bytes)(const void* operation) = nullptr;
  // Whether a GPU has the features and the shared memory for it. Null if any has.
  bool (*suits)(const void* operation, const device::Properties& gpu) = nullptr;
  // Vendor routines need ld >= rows, and complex entries aligned to their whole size.
  bool is_twin = false;
  std::string name = {};
};

void register_operation(std::string_view key, Implementation implementation);
// A missing operation is a violation.
const Implementation& implementation_of(std::string_view key);
std::vector<std::string_view> registered_keys();

template <class Operation>
void translate_views(void* operation, Translator translator) {
  static_assert(std::is_aggregate_v<Operation> && std::is_trivially_copyable_v<Operation>);
  for_each_view(*static_cast<Operation*>(operation), [&]<class T>(DeviceView<T>& view) {
    view.data = static_cast<T*>(translator(
        {view.data, view.rows, view.cols, view.ld, sizeof(T), alignof(T), !std::is_const_v<T>}));
  });
}

// For running operations: ends the test, naming the operation and the rule that it broke.
inline void require(bool condition, const char* rule) {
  if (!condition) throw std::logic_error(rule);
}

}  // namespace lapwing::simulator
