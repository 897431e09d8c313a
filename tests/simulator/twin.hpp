// A twin does on the host what a vendor routine or a hand-tuned kernel does on the GPU. A file in
// twins/ defines these in namespace lapwing::op, for each operation in one header:
//
//   template <class T> void run(const Potrf<T>& op) { ... }  // The views point to host memory.
//   template <class T> std::size_t workspace_bytes(const Potrf<T>& op) { ... }  // Optional.
//
//   const simulator::Twins twins{CholeskyOperations{}};
//
// A twin refuses what the GPU's version cannot take, and poisons what that leaves undefined.
#pragma once

#include <cmath>
#include <cstddef>
#include <limits>

#include "device/operation.hpp"
#include "host/array.hpp"
#include "host/lapack.hpp"
#include "simulator/rectangle.hpp"
#include "simulator/registry.hpp"

namespace lapwing::simulator {

class Twins {
 public:
  template <class... Operations>
  explicit Twins(device::List<Operations...> /*operations*/) {
    (add<Operations>(), ...);
  }

 private:
  template <class Operation>
  static void add() {
    Implementation twin{
        .operation_bytes = sizeof(Operation),
        .translate = translate_views<Operation>,
        .run = [](const void* operation) { run(*static_cast<const Operation*>(operation)); },
        .is_twin = true};
    if constexpr (requires(const Operation& operation) { workspace_bytes(operation); }) {
      twin.workspace_bytes = [](const void* operation) -> std::size_t {
        return workspace_bytes(*static_cast<const Operation*>(operation));
      };
    }
    twin.suits = []([[maybe_unused]] const void* erased,
                    [[maybe_unused]] const device::Properties& gpu) {
      if constexpr (requires(const Operation& operation) { operation.can_run_on(gpu); }) {
        return static_cast<const Operation*>(erased)->can_run_on(gpu);
      } else if constexpr (requires { Operation::suits(gpu); }) {
        return Operation::suits(gpu);
      } else {
        return true;
      }
    };
    register_operation(device::key_of<Operation>(), twin);
  }
};

template <class T>
bool is_finite(DeviceView<T> a, Region region = Region::all()) {
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = region.first_row(j, a.rows); i < region.end_row(j, a.rows); ++i) {
      if (!std::isfinite(real(a(i, j))) || !std::isfinite(imag(a(i, j)))) return false;
    }
  }
  return true;
}

template <class T>
void poison(DeviceView<T> a, Region region = Region::all()) {
  constexpr Real<T> nan = std::numeric_limits<Real<T>>::quiet_NaN();
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = region.first_row(j, a.rows); i < region.end_row(j, a.rows); ++i) {
      if constexpr (is_complex<T>) {
        a(i, j) = {nan, nan};
      } else {
        a(i, j) = std::is_integral_v<T> ? T(-1) : T(nan);
      }
    }
  }
}

template <class T, class U>
bool overlap(DeviceView<T> a, DeviceView<U> b) {
  return overlap(Rectangle::of(a), Rectangle::of(b));
}

}  // namespace lapwing::simulator

namespace lapwing::op {
using simulator::is_finite;
using simulator::overlap;
using simulator::poison;
using simulator::require;
}  // namespace lapwing::op
