// The permutation and diagonal scaling that precede a general eigenproblem, as gebal defines them.
#pragma once

#include <vector>

#include "core/options.hpp"
#include "core/range.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

enum class BalanceJob : char { none = 'N', permute = 'P', scale = 'S', both = 'B' };

template <class T>
class Balance {
 public:
  // Balances a. The device finds whether there is anything to do; if so, the CPU library does it.
  Balance(Stream& stream, BalanceJob job, DeviceView<T> a);

  Range span() const { return span_; }
  // gebal's record of the exchanges and the factors.
  const std::vector<Real<T>>& record() const { return record_; }
  // Turns the balanced matrix's left or right vectors into the original's.
  void undo(Side side, DeviceView<T> vectors) const;

 private:
  Stream& stream_;
  BalanceJob job_;
  Range span_;
  std::vector<Real<T>> record_;
};

// Multiplies or divides the span's rows by the record's factors, then undoes its exchanges.
template <class T>
void undo_balancing(Stream& stream, Range span, const std::vector<Real<T>>& record, bool divides,
                    DeviceView<T> vectors);

// Waits for the stream.
template <class T>
Real<T> one_norm_of_square(Stream& stream, DeviceView<T> a);

}  // namespace lapwing::algorithms
