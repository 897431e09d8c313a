#include "algorithms/qz/balance.hpp"

#include <algorithm>

#include "host/calls/qz_steps.hpp"

namespace lapwing::algorithms {
namespace {

// ggbal moves a row or a column with one entry at most.
template <class T>
bool has_isolated_line(Stream& stream, DeviceView<T> a, DeviceView<T> b) {
  const Scratch<int> counts(stream, a.rows);
  stream.submit(op::CountPencilEntries<T>{a, b, counts});
  return std::ranges::min(stream.read(counts.view())) <= 1;
}

}  // namespace

template <class T>
PencilBalance<T>::PencilBalance(Stream& stream, BalanceJob job, DeviceView<T> a, DeviceView<T> b)
    : stream_(stream), span_{0, a.rows}, left_(a.rows, 1), right_(a.rows, 1) {
  if (job == BalanceJob::none) return;
  if (job == BalanceJob::permute && !has_isolated_line(stream, a, b)) return;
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
