// A caller's triangle in packed storage, and its copy in full storage on the device.
#pragma once

#include <cmath>
#include <type_traits>

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/real_diagonal.hpp"
#include "core/error.hpp"
#include "device/operations/compact_storage.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

// The imaginary parts of a Hermitian diagonal may hold anything, and no Region finds them in a
// packed array. So the array is screened on the device. T is const for an array that is only read.
template <class T>
class PackedOperand {
 public:
  using Entry = std::remove_const_t<T>;

  // Throws NonFiniteInput. A triangular factor is loaded as `symmetric`, which keeps its diagonal.
  PackedOperand(Transaction& call, op::Symmetry symmetry, Uplo uplo, Index order, Operand<T> ap)
      : call_(call),
        uplo_(uplo),
        operand_(ap),
        array_(call.load_unscreened(ap)),
        matrix_(call.stream(), order, order) {
    Stream& stream = call.stream();
    stream.submit(op::UnpackTriangle<Entry>{uplo, array_, matrix_});
    if (symmetry == op::Symmetry::hermitian) algorithms::make_diagonal_real(stream, matrix_.view());
    largest_ = algorithms::largest_entry<Entry>(stream, matrix_, Region::triangle(uplo));
    if (!std::isfinite(largest_)) throw NonFiniteInput{ap.data};
  }

  // As from Transaction::load_copy: private, with zeros in the other triangle.
  Loaded<Entry> matrix() const { return {matrix_.view(), largest_}; }
  // The diagonal entry as the caller gave it, until store().
  DeviceView<const Entry> given_diagonal(Index k) const {
    return array_.row(op::packed_position(uplo_, matrix_.rows, k, k));
  }

  // Writes the triangle of `result`, which may be a leading block, to the caller's array.
  void store(DeviceView<const Entry> result) const
    requires(!std::is_const_v<T>)
  {
    call_.stream().submit(op::PackTriangle<T>{uplo_, matrix_.rows, result, array_});
    call_.store(array_, operand_);
  }

 private:
  Transaction& call_;
  Uplo uplo_;
  Operand<T> operand_;
  DeviceView<T> array_;
  Scratch<Entry> matrix_;
  Real<T> largest_ = 0;
};

}  // namespace lapwing::drivers
