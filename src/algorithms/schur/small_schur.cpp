// The double-shift iteration touches only the active block and z, whose columns suit vectors. The
// rest of the triangle comes from two products at the end.
#include "algorithms/schur/small_schur.hpp"

#include <algorithm>
#include <array>
#include <complex>
#include <vector>

#include "core/widest_vectors.hpp"
#include "device/operations/bulge.hpp"
#include "host/calls/small_schur.hpp"

namespace lapwing::algorithms {
namespace {

template <class T>
struct DiagonalsOf {
  HostView<T> h;

  T below(Index i) const { return h(i, i - 1); }
  T diagonal(Index i) const { return h(i, i); }
  T above(Index j) const { return h(j - 1, j); }
};

// Those of the last two rows and columns.
template <class T>
std::array<Complex<Real<T>>, 2> corner_eigenvalues(HostView<T> h) {
  using R = Real<T>;
  const HostView<T> corner = h.from(h.rows - 2, h.rows - 2);
  const R scale = abs1(corner(0, 0)) + abs1(corner(0, 1)) + abs1(corner(1, 0)) + abs1(corner(1, 1));
  const T mean = (corner(0, 0) + corner(1, 1)) / R{2};
  const T half_gap = (corner(0, 0) - mean) / scale;
  const T square = half_gap * half_gap + corner(0, 1) / scale * (corner(1, 0) / scale);
  const std::complex<R> root = std::sqrt(std::complex<R>(real(square), imag(square))) * scale;
  const Complex<R> offset{root.real(), root.imag()};
  return {Complex<R>{mean} + offset, Complex<R>{mean} - offset};
}

template <class T>
[[gnu::always_inline]] inline void reflect_columns(op::BulgeReflector<T> h, T* __restrict x,
                                                   T* __restrict y, T* __restrict z, Index rows) {
  for (Index i = 0; i < rows; ++i) h.apply(x[i], y[i], z[i]);
}

template <class T>
LAPWING_FUSED_VECTORS void sweep(HostView<T> h, HostView<T> z) {
  const Index n = h.rows;
  const auto [a, b] = corner_eigenvalues(h);
  for (Index k = 0; k + 2 < n; ++k) {
    const auto reflector =
        k == 0 ? op::first_reflector<T>(h, 0, a, b) : op::next_reflector(&h(k, k - 1), true);
    const auto conjugate = reflector.conjugate();
    for (Index j = k; j < n; ++j) conjugate.apply(&h(k, j), 1, true);
    reflect_columns(reflector, &h(0, k), &h(0, k + 1), &h(0, k + 2), min(k + 4, n));
    reflect_columns(reflector, &z(0, k), &z(0, k + 1), &z(0, k + 2), z.rows);
  }
  const auto last = op::next_reflector(&h(n - 2, n - 3), false);
  for (Index j = n - 2; j < n; ++j) last.conjugate().apply(&h(n - 2, j), 1, false);
  for (const HostView<T> x : {h, z}) {
    for (Index i = 0; i < x.rows; ++i) last.apply(&x(i, n - 2), static_cast<int>(x.ld), false);
  }
}

// y = y + x factors, for as many columns of x as there are factors.
template <class T>
LAPWING_FUSED_VECTORS void add_product(T* __restrict y, HostView<const T> x, const T* factors) {
  for (Index k = 0; k < x.cols; ++k) {
    const T factor = factors[k];
    const T* __restrict const column = &x(0, k);
    for (Index i = 0; i < x.rows; ++i) y[i] += column[i] * factor;
  }
}

// Everything above the diagonal blocks of t.
template <class T>
void fill_in_triangle(HostView<T> t, HostView<const T> original, HostView<const T> z) {
  const Index n = t.rows;
  std::vector<T> entries(n * n);
  const HostView<T> adjoint{entries.data(), n, n, n};
  for (Index j = 0; j < n; ++j) {
    for (Index i = 0; i < n; ++i) adjoint(i, j) = conj(z(j, i));
  }
  for (Index j = 1; j < n; ++j) {
    const Index rows = t(j, j - 1) == T{0} ? j : j - 1;
    if (rows == 0) continue;
    std::vector<T> image(n, T{0});
    add_product(image.data(), original, &z(0, j));
    for (Index i = 0; i < rows; ++i) t(i, j) = T{0};
    add_product<T>(&t(0, j), adjoint.row_range(0, rows), image.data());
  }
}

// For a block of two rows, which it standardizes, and one that needs its exceptional shifts.
template <class T>
bool finish_with_lapack(HostView<T> h, HostView<T> z) {
  std::vector<Real<T>> re(h.rows);
  std::vector<Real<T>> im(h.rows);
  std::vector<T> values(h.rows);
  return host::lapack::lahqr<T>({.wantt = 1,
                                 .wantz = 1,
                                 .n = h.rows,
                                 .ilo = 1,
                                 .ihi = h.rows,
                                 .h = h,
                                 .wr = re,
                                 .wi = im,
                                 .w = values,
                                 .iloz = 1,
                                 .ihiz = z.rows,
                                 .z = z}) == 0;
}

}  // namespace

template <class T>
bool small_schur(HostView<T> h, HostView<T> z) {
  constexpr int most_sweeps = 12;
  const Index n = h.rows;
  std::vector<T> entries(n * n);
  const HostView<T> original{entries.data(), n, n, n};
  for (Index j = 0; j < n; ++j) std::copy_n(&h(0, j), n, &original(0, j));

  int sweeps = 0;
  for (Index end = n; end > 0;) {
    Index first = end - 1;
    while (first > 0 && !is_negligible<T>(DiagonalsOf<T>{h}, first, {0, n})) --first;
    if (first > 0) h(first, first - 1) = T{0};
    const HostView<T> block = h.block(first, first, end - first, end - first);
    if (block.rows > 2 && sweeps++ < most_sweeps) {
      sweep(block, z.col_range(first, block.rows));
      continue;
    }
    if (block.rows > 1 && !finish_with_lapack(block, z.col_range(first, block.rows))) return false;
    end = first;
    sweeps = 0;
  }
  fill_in_triangle<T>(h, original, z);
  return true;
}

LAPWING_INSTANTIATE(small_schur);

}  // namespace lapwing::algorithms
