#include "algorithms/common/inspect.hpp"

#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {

template <class T>
Real<T> largest_entry(Stream& stream, DeviceView<const T> a, Region region) {
  if (a.empty()) return 0;
  constexpr Index entries_per_share = 4096;
  const Index most_shares = Index{16} * stream.properties().multiprocessors;
  const Scratch<Real<T>> partial(stream, min(ceil_div(a.size(), entries_per_share), most_shares));
  stream.submit(op::FindLargest<T>{a, region, partial});
  Real<T> largest = 0;
  for (const Real<T> value : stream.read(partial)) largest = max(largest, value);
  return largest;
}

template <class T>
Index first_zero_on_diagonal(Stream& stream, DeviceView<const T> a) {
  const Scratch<Index> position(stream, 1);
  stream.submit(op::FindZeroOnDiagonal<T>{a, position});
  return stream.read(position)[0];
}

// Transaction has all four precisions, whichever the build chooses.
template decltype(largest_entry<float>) largest_entry<float>;
template decltype(largest_entry<double>) largest_entry<double>;
template decltype(largest_entry<ComplexFloat>) largest_entry<ComplexFloat>;
template decltype(largest_entry<ComplexDouble>) largest_entry<ComplexDouble>;
LAPWING_INSTANTIATE(first_zero_on_diagonal);

}  // namespace lapwing::algorithms
