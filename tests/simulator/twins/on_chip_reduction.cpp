#include "device/operations/on_chip_reduction.hpp"

#include <vector>

#include "../../../kernels/portable/unscaled_reflection.hpp"
#include "simulator/twin.hpp"

namespace lapwing::op {
namespace {

template <class T>
struct WholeReflector {
  UnscaledReflection<T> scalars;
  host::Array<T> v;

  // The one that clears a column, or a row's adjoint, which then holds it as in LAPACK.
  WholeReflector(DeviceView<T> line, bool is_row) : v(line.size()) {
    const auto entry = [&](Index i) -> T& { return is_row ? line(0, i) : line(i, 0); };
    const auto turned = [&](T x) { return is_row ? conj(x) : x; };
    Real<T> tail = 0;
    for (Index i = 1; i < line.size(); ++i) tail += squared_magnitude(entry(i));
    scalars = reflection_of(turned(entry(0)), tail);
    for (Index i = 0; i < line.size(); ++i) {
      v.data()[i] = i == 0 ? T{1} : scalars.scale * turned(entry(i));
      entry(i) = i == 0 ? T{scalars.beta} : turned(v.data()[i]);
    }
  }

  // c = H' c, or c H from the right.
  void apply(Side side, DeviceView<T> c) const {
    if (c.empty()) return;
    host::Array<T> work(max(c.rows, c.cols));
    const T tau = side == Side::left ? conj(scalars.tau) : scalars.tau;
    host::call<T>("larf", side, c.rows, c.cols, v.data(), Index{1}, tau, c.data, c.ld, work.data());
  }

  // c = H' c H by one update of rank 2, as in the kernel. One side after the other would cost a
  // graded matrix its symmetry, and its small eigenvalues two digits.
  void apply_to_hermitian(DeviceView<T> c) const {
    const T* const u = v.data();
    std::vector<T> w(c.rows);
    Real<T> shift = 0;
    for (Index j = 0; j < c.cols; ++j) {
      for (Index i = 0; i < c.rows; ++i) w[j] += conj(c(i, j)) * u[i];
      w[j] = scalars.tau * w[j];
      shift += real(scalars.tau * conj(w[j]) * u[j]) / 2;
    }
    for (Index i = 0; i < c.rows; ++i) w[i] -= shift * u[i];
    for (Index j = 0; j < c.cols; ++j) {
      for (Index i = 0; i < c.rows; ++i) c(i, j) = c(i, j) - u[i] * conj(w[j]) - w[i] * conj(u[j]);
    }
  }
};

}  // namespace

template <class T>
void run(const TridiagonalizeOnChip<T>& op) {
  const DeviceView<T> a = op.a;
  require(a.rows == a.cols && op.tau.rows < a.rows && op.deal.blocks <= a.cols &&
              op.deal.suits(a.rows, a.cols),
          "the shapes disagree");
  for (Index k = 0; k < op.tau.rows; ++k) {
    const WholeReflector<T> h(a.col(k).from(k + 1), false);
    h.apply_to_hermitian(a.from(k + 1, k + 1));
    a(k, k) = real(a(k, k));
    op.tau[k] = h.scalars.tau;
    poison(a.row(k).from(0, k + 1));
  }
}

template <class T>
void run(const BidiagonalizeOnChip<T>& op) {
  const DeviceView<T> a = op.a;
  require(a.rows >= a.cols && op.tau_q.rows <= a.cols && op.tau_p.rows == op.tau_q.rows &&
              op.deal.suits(a.rows, a.cols),
          "the shapes disagree");
  for (Index k = 0; k < op.tau_q.rows; ++k) {
    const WholeReflector<T> left(a.col(k).from(k), false);
    op.tau_q[k] = left.scalars.tau;
    op.tau_p[k] = T{0};
    if (k + 1 == a.cols) return;
    left.apply(Side::left, a.from(k, k + 1));
    const WholeReflector<T> right(a.row(k).from(0, k + 1), true);
    right.apply(Side::right, a.from(k + 1, k + 1));
    op.tau_p[k] = right.scalars.tau;
  }
}

namespace {
const simulator::Twins tridiagonal{OnChipTridiagonalOperations{}};
const simulator::Twins bidiagonal{OnChipBidiagonalOperations{}};
}  // namespace

}  // namespace lapwing::op
