// Checks an operation on the GPU against its twin, or its portable kernel, on the simulated device:
//
//   expect_like_twin([&](Operands& on) { on.submit(op::Potrf<T>{uplo, on(a), on(info)}); });
//
// The matrices then hold the GPU's results. Where the library's device is itself the simulated one,
// this shows only that the operation keeps the rules and repeats its results.
#pragma once

#include <vector>

#include "core/function_ref.hpp"
#include "device/stream.hpp"
#include "support/algebra.hpp"
#include "support/matrix.hpp"

namespace lapwing::test {

class Operands {
 public:
  // Returns the error in units of rounding, or infinity if the two differ in any other way.
  using Comparison = double (*)(const GuardedMemory& before, const void* actual, const void* twin);

  struct Placed {
    const GuardedMemory* host;
    device::Buffer buffer;
    Comparison compare;
  };

  explicit Operands(Stream& stream) : stream_(stream) {}

  // A device copy of the matrix, with its guards; the same one if asked again.
  template <class T>
  DeviceView<T> operator()(const Matrix<T>& a) {
    return {static_cast<T*>(place(a.memory(), compare<Real<T>>)), a.rows, a.cols, a.ld};
  }

  template <class Operation>
  void submit(const Operation& operation) {
    stream_.submit(operation);
  }

  Stream& stream() { return stream_; }
  const std::vector<Placed>& placed() const { return placed_; }

 private:
  template <class Number>
  static double compare(const GuardedMemory& before, const void* actual, const void* twin);
  void* place(const GuardedMemory& memory, Comparison comparison);

  Stream& stream_;
  std::vector<Placed> placed_;
};

// A copy whose columns will start on 16-byte boundaries on the device.
template <class T>
Matrix<T> on_boundaries(const Matrix<T>& a) {
  return Matrix<T>(a.view(), round_up(a.rows + 1, 4) - a.rows);
}

// Integers, guards and untouched poison must agree exactly, and numbers to `limit` rounding errors
// of their matrix's largest entry. An entry that the twin made NaN, or -1, may hold anything.
void expect_like_twin(FunctionRef<void(Operands&)> work, double limit = threshold);

}  // namespace lapwing::test
