// The form in which the bidiagonal reduction takes a matrix.
#pragma once

#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "device/operations/elementwise.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

using algorithms::Method;

// A private copy of the matrix, or of its adjoint if it is wide, with its largest entry near 1.
// Throws CpuIsMoreAccurate if the reduction would lose the smallest entries.
template <class T>
class TallCopy {
 public:
  TallCopy(Transaction& transaction, InputOperand<T> a) : is_adjoint_(a.rows < a.cols) {
    Stream& stream = transaction.stream();
    if (is_adjoint_) {
      const Loaded<const T> wide = transaction.load(a);
      adjoint_ = Scratch<T>(stream, a.cols, a.rows);
      stream.submit(op::Transpose<T>{Op::adjoint, wide, adjoint_});
      matrix_ = {adjoint_.view(), wide.largest};
    } else {
      matrix_ = transaction.load_copy(a);
    }
    grading_ = algorithms::measure_grading<T>(stream, matrix_.view());
    algorithms::hand_over_if_squares_underflow<Real<T>>(grading_.depth);
    exponent_ = algorithms::normalize(stream, matrix_.view(), matrix_.largest);
  }

  DeviceView<T> view() const { return matrix_.view(); }
  bool is_adjoint() const { return is_adjoint_; }
  const algorithms::Grading& grading() const { return grading_; }
  bool is_zero() const { return matrix_.largest == 0; }
  // The copy is the original times this power of two.
  int exponent() const { return exponent_; }

 private:
  bool is_adjoint_;
  Scratch<T> adjoint_;
  Loaded<T> matrix_;
  algorithms::Grading grading_;
  int exponent_ = 0;
};

}  // namespace lapwing::drivers
