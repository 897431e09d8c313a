#include "algorithms/qz/balance.hpp"

#include "host/calls/qz_steps.hpp"

namespace lapwing::algorithms {

template <class T>
PencilBalance<T>::PencilBalance(Stream& stream, BalanceJob job, DeviceView<T> a, DeviceView<T> b)
    : stream_(stream), span_{0, a.rows}, left_(a.rows, 1), right_(a.rows, 1) {
  if (job == BalanceJob::none) return;
  // ggbal moves a row or a column with one entry at most.
  if (job == BalanceJob::permute && fewest_entries_in_a_line<T>(stream, a, b) > 1) return;
  const Index n = a.rows;
  host::Array<T> first(n, n);
  host::Array<T> second(n, n);
  stream.download(a, first.view());
  stream.download(b, second.view());
  int ilo = 0;
  int ihi = 0;
  host::lapack::ggbal<T>({job, n, first.view(), second.view(), &ilo, &ihi, left_, right_});
  span_ = {ilo - 1, ihi};
  is_changed_ = true;
  stream.upload(first.view(), a);
  stream.upload(second.view(), b);
}

template <class T>
void PencilBalance<T>::undo(Side side, DeviceView<T> vectors) const {
  if (is_changed_) undo_balancing(stream_, span_, record(side), false, vectors);
}

LAPWING_INSTANTIATE_TYPE(class PencilBalance);

}  // namespace lapwing::algorithms
