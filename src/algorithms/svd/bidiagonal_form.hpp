// A matrix with no more columns than rows, and its largest entry near 1, on its way to the SVD.
#pragma once

#include <optional>

#include "algorithms/qr/prepared_reflectors.hpp"
#include "algorithms/svd/bidiagonal_svd.hpp"
#include "core/options.hpp"
#include "device/operations/sweep_reflectors.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// A = Q B P' with B an upper band matrix, after a QR factorization if A is far from square. A small
// matrix goes straight to one superdiagonal; a large one gets there by chasing bulges down B.
template <class T>
class BidiagonalForm {
 public:
  // Q and P overwrite a. Only the sides that are kept can get vectors.
  BidiagonalForm(Stream& stream, DeviceView<T> a, bool keep_left, bool keep_right);

  void singular_values(DeviceView<Real<T>> values) const;
  BidiagonalVectors<T> bidiagonal_vectors(Index largest_exact_block = 0) const {
    return {stream_, d_, e_, keeps_left_, keeps_right_, largest_exact_block};
  }
  // Both at once.
  BidiagonalVectors<T> values_and_vectors(DeviceView<Real<T>> values,
                                          Index largest_exact_block = 0) const;
  // Makes those the singular vectors of B, for the kept sides and from that rank on. u is the
  // identity beyond B's order.
  void inner_vectors(BidiagonalVectors<T> found, DeviceView<T> u, DeviceView<T> v,
                     Index first = 0) const;
  // c = op(Q) c for the left side, or c = op(P) c for the right. c is empty unless the side is
  // kept.
  void apply(Side side, Op op, DeviceView<T> c);

 private:
  void reduce_in_two_stages();
  void prepare_reflectors();
  op::SweepReflectors<T> sweeps(DeviceView<T> packed) const {
    return {packed, a_.cols, bandwidth_};
  }

  Stream& stream_;
  DeviceView<T> a_;
  DeviceView<T> reduced_;  // Either a_ or triangle_.
  bool keeps_left_;
  bool keeps_right_;
  Index bandwidth_ = 1;
  Scratch<T> triangle_;
  Scratch<T> tau_qr_;
  Scratch<T> tau_q_;
  Scratch<T> tau_p_;
  Scratch<T> left_sweeps_;
  Scratch<T> right_sweeps_;
  Scratch<Real<T>> d_;
  Scratch<Real<T>> e_;
  std::optional<PreparedReflectors<T>> qr_;
  std::optional<PreparedReflectors<T>> q_;
  std::optional<PreparedReflectors<T>> p_;
};

}  // namespace lapwing::algorithms
