// The permutations and diagonal scalings that precede a pencil's eigenproblem, as ggbal defines
// them.
#pragma once

#include <vector>

#include "algorithms/qz/equivalence.hpp"
#include "algorithms/schur/balance.hpp"

namespace lapwing::algorithms {

template <class T>
class PencilBalance {
 public:
  // The device finds whether there is anything to do; if so, the CPU library does it.
  PencilBalance(Stream& stream, BalanceJob job, DeviceView<T> a, DeviceView<T> b);

  Range span() const { return span_; }
  // ggbal's record of the exchanges and the factors, for the rows or for the columns.
  const std::vector<Real<T>>& record(Side side) const {
    return side == Side::left ? left_ : right_;
  }
  // Turns the balanced pencil's left or right vectors into the original's.
  void undo(Side side, DeviceView<T> vectors) const;

 private:
  Stream& stream_;
  bool is_changed_ = false;
  Range span_;
  std::vector<Real<T>> left_;
  std::vector<Real<T>> right_;
};

}  // namespace lapwing::algorithms
