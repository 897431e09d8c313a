#include "algorithms/schur/window.hpp"

#include <cmath>

#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/multishift.hpp"

namespace lapwing::algorithms {

template <class T>
ThreeDiagonals<T>::ThreeDiagonals(Stream& stream, DeviceView<const T> t) : order_(t.rows) {
  const Scratch<T> band(stream, order_, 3);
  stream.submit(op::ReadBand<T>{t, band});
  entries_ = stream.read(band.view());
}

template <class T>
std::vector<Complex<Real<T>>> ThreeDiagonals<T>::eigenvalues(Range span) const {
  std::vector<Complex<Real<T>>> values(entries_.begin() + order_, entries_.begin() + 2 * order_);
  if constexpr (!is_complex<T>) {
    for (Index i = span.first + 1; i < span.end; ++i) {
      if (below(i) == 0) continue;
      values[i - 1].im = std::sqrt(std::fabs(above(i))) * std::sqrt(std::fabs(below(i)));
      values[i].im = -values[i - 1].im;
    }
  }
  return values;
}

template <class T>
std::vector<bool> ThreeDiagonals<T>::block_structure() const {
  std::vector<bool> continues_block(order_ + 1);
  for (Index i = 1; i < order_; ++i) {
    continues_block[i] = below(i) != T{0} && !continues_block[i - 1];
  }
  return continues_block;
}

template <class T>
void transform_in_place(Stream& stream, Side side, DeviceInput<T> unitary, DeviceView<T> c,
                        Index longest) {
  if (c.empty()) return;
  // Scratch of one size whatever c is, so that the pool reuses it.
  const bool left = side == Side::left;
  const Scratch<T> room(stream, left ? unitary.rows : longest, left ? longest : unitary.rows);
  const DeviceView<T> old = room.block(0, 0, c.rows, c.cols);
  stream.submit(op::Copy<T>{c, old});
  stream.submit(left ? op::Gemm<T>{Op::adjoint, Op::none, T{1}, unitary, old, T{0}, c}
                     : op::Gemm<T>{Op::none, Op::none, T{1}, old, unitary, T{0}, c});
}

template <class T>
Window<T>::Window(Stream& stream, Similarity<T> whole, Range span, bool margin)
    : stream_(stream),
      whole_(whole),
      span_(span),
      first_(margin ? span.first - 1 : span.first),
      order_(span.end - first_),
      entries_(order_, 2 * order_) {
  stream.download(whole.t.block(first_, first_, order_, order_),
                  HostView<T>{t(), order_, order_, order_});
  for (Index i = 0; i < order_; ++i) q()[i + i * order_] = T{1};
}

template <class T>
void Window<T>::commit() {
  const Index size = span_.count();
  const Index margin = order_ - size;
  const Scratch<T> both(stream_, size, 2 * order_);
  stream_.upload(HostView<T>{t() + margin, size, 2 * order_, order_}, both.view());
  stream_.submit(
      op::Copy<T>{both.col_range(0, order_), whole_.t.block(span_.first, first_, size, order_)});

  const DeviceView<T> unitary = both.from(0, order_ + margin);
  const Index longest = max(whole_.t.rows, whole_.z.rows);
  const auto transform = [&](Side side, DeviceView<T> c) {
    transform_in_place(stream_, side, unitary, c, longest);
  };
  transform(Side::right, whole_.t.block(0, span_.first, span_.first, size));
  transform(Side::left, whole_.t.row_range(span_.first, size).from(0, span_.end));
  if (!whole_.z.empty()) transform(Side::right, whole_.z.col_range(span_.first, size));
}

LAPWING_INSTANTIATE_TYPE(class ThreeDiagonals);
LAPWING_INSTANTIATE(transform_in_place);
LAPWING_INSTANTIATE_TYPE(class Window);

}  // namespace lapwing::algorithms
