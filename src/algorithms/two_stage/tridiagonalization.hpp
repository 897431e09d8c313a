// A Hermitian matrix as Q T Q' with T real and tridiagonal, by way of a band (Bischof, Lang and
// Sun, ACM Trans. Math. Softw. 26, 2000). Unlike sytrd, it does all O(n^3) work in matrix products.
#pragma once

#include <optional>

#include "algorithms/qr/prepared_reflectors.hpp"
#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "device/operations/sweep_reflectors.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// The width of the band between the two stages.
Index intermediate_bandwidth(Index order);

template <class T>
class Tridiagonalization {
 public:
  // `a` is stored in full and scaled clear of overflow. It holds part of Q from now on. A
  // matrix that `is_band`, of the intermediate width, is read only there and needs one stage.
  Tridiagonalization(Stream& stream, DeviceView<T> a, bool keep_q, bool is_band = false);

  const Tridiagonal<Real<T>>& matrix() const { return matrix_; }
  op::SweepReflectors<T> sweeps() const { return {packed_sweeps_, a_.rows, bandwidth_}; }
  // c = Q c takes these two steps, in this order.
  void undo_chase(DeviceView<T> c) const;
  void undo_band(DeviceView<T> c);

 private:
  Stream& stream_;
  DeviceView<T> a_;
  Index bandwidth_;
  Scratch<T> tau_;
  Scratch<T> packed_sweeps_;
  std::optional<PreparedReflectors<T>> band_q_;
  Tridiagonal<Real<T>> matrix_;
};

}  // namespace lapwing::algorithms
