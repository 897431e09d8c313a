#include "algorithms/qz/equivalence.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/schur/window.hpp"

namespace lapwing::algorithms {

template <class T>
std::vector<double> column_squares(Stream& stream, DeviceInput<T> a, Region region) {
  if (a.empty()) return {};
  const Scratch<double> sums(stream, a.cols);
  stream.submit(op::SumColumnSquares<T>{a, region, sums});
  return stream.read(sums.view());
}

template <class T>
double frobenius_norm_of(Stream& stream, DeviceInput<T> a) {
  const std::vector<double> sums = column_squares<T>(stream, a, Region::all());
  return std::sqrt(std::accumulate(sums.begin(), sums.end(), 0.0));
}

template <class T>
Index fewest_entries_in_a_line(Stream& stream, DeviceInput<T> a, DeviceInput<T> b) {
  const Scratch<int> counts(stream, a.rows);
  stream.submit(op::CountPencilEntries<T>{a, b, counts});
  return std::ranges::min(stream.read(counts.view()));
}

template <class T>
void hand_over_graded_pencil(Stream& stream, Range span, Equivalence<T> form) {
  hand_over_graded_schur_form<T>(stream, form.a, span);
  hand_over_graded_schur_form<T>(stream, form.b, span);
}

template <class T>
PencilScaling<T>::PencilScaling(Stream& stream, DeviceView<T> a, DeviceView<T> b, int a_exponent,
                                int b_exponent)
    : stream_(stream), a_(a), b_(b), a_exponent_(a_exponent), b_exponent_(b_exponent) {
  rescale(stream, a, a_exponent);
  rescale(stream, b, b_exponent);
}

template <class T>
PencilScaling<T> PencilScaling<T>::normalizing(Stream& stream, Equivalence<T> form, Range span) {
  const auto exponent_for = [&](DeviceView<T> x) {
    return x.empty() ? 0 : normalizing_exponent(largest_entry<T>(stream, x));
  };
  const DeviceView<T> a = diagonal_block(form.a, span);
  const DeviceView<T> b = diagonal_block(form.b, span);
  return {stream, a, b, exponent_for(a), exponent_for(b)};
}

template <class T>
void PencilScaling<T>::undo() const {
  rescale(stream_, a_, -a_exponent_);
  rescale(stream_, b_, -b_exponent_);
}

template <class T>
PencilWindow<T>::PencilWindow(Stream& stream, Equivalence<T> whole, Range span, bool margin)
    : stream_(stream),
      whole_(whole),
      span_(span),
      first_(margin ? span.first - 1 : span.first),
      order_(span.end - first_),
      entries_(order_, 4 * order_) {
  const SmallPencil<T> own = pencil();
  stream.download(diagonal_block(whole.a, {first_, span.end}), own.a);
  stream.download(diagonal_block(whole.b, {first_, span.end}), own.b);
  for (Index i = 0; i < order_; ++i) own.q(i, i) = own.z(i, i) = T{1};
}

template <class T>
SmallPencil<T> PencilWindow<T>::pencil() {
  const auto part = [&](Index k) { return entries_.view().col_range(k * order_, order_); };
  return {part(0), part(1), part(2), part(3)};
}

template <class T>
void PencilWindow<T>::commit() {
  const Index size = span_.count();
  const Index margin = order_ - size;
  const Scratch<T> all(stream_, size, 4 * order_);
  stream_.upload(entries_.view().from(margin), all.view());
  const DeviceView<T> q = all.col_range(2 * order_ + margin, size);
  const DeviceView<T> z = all.col_range(3 * order_ + margin, size);
  const auto transform = [&](Side side, DeviceView<T> unitary, DeviceView<T> c) {
    transform_in_place(stream_, side, unitary, c, whole_.a.rows);
  };
  const auto put_back = [&](DeviceView<T> block, DeviceView<T> x) {
    stream_.submit(op::Copy<T>{block, x.block(span_.first, first_, size, order_)});
    transform(Side::right, z, x.block(0, span_.first, span_.first, size));
    transform(Side::left, q, x.row_range(span_.first, size).from(0, span_.end));
  };
  put_back(all.col_range(0, order_), whole_.a);
  put_back(all.col_range(order_, order_), whole_.b);
  if (!whole_.q.empty()) transform(Side::right, q, whole_.q.col_range(span_.first, size));
  if (!whole_.z.empty()) transform(Side::right, z, whole_.z.col_range(span_.first, size));
}

LAPWING_INSTANTIATE(column_squares);
LAPWING_INSTANTIATE(fewest_entries_in_a_line);
LAPWING_INSTANTIATE(hand_over_graded_pencil);
LAPWING_INSTANTIATE(frobenius_norm_of);
LAPWING_INSTANTIATE_TYPE(class PencilScaling);
LAPWING_INSTANTIATE_TYPE(class PencilWindow);

}  // namespace lapwing::algorithms
