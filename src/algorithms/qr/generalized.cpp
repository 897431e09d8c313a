#include "algorithms/qr/generalized.hpp"

#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/inspect.hpp"
#include "algorithms/qr/orientation.hpp"
#include "algorithms/qr/qr.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

constexpr Orientation rq = Orientation::rq();

// x = inverse(r) b for an upper triangular r, unless that is singular.
template <class T>
bool solve_upper(Stream& stream, DeviceInput<T> r, DeviceInput<T> b, DeviceView<T> x) {
  if (first_zero_on_diagonal(stream, r) != 0) return false;
  stream.submit(op::Copy<T>{b, x});
  guarded_trsm<T>(stream, {Side::left, Uplo::upper, Op::none, Diag::stored, T(1), r, x});
  return true;
}

}  // namespace

template <class T>
void ggrqf(Stream& stream, DeviceView<T> a, DeviceView<T> tau_a, DeviceView<T> b,
           DeviceView<T> tau_b, DeviceView<T> c) {
  if (!a.empty()) {
    factor_oriented(stream, rq, a, tau_a);
    apply_q(stream, rq, Side::right, Op::adjoint, rq.lines(a, tau_a.rows), tau_a, b);
  }
  geqrf(stream, b, tau_b, BlockMover::resident(), c);
}

template <class T>
Index gglse(Stream& stream, DeviceView<T> a, DeviceView<T> b, DeviceView<T> c, DeviceInput<T> d,
            DeviceView<T> x) {
  const Index constraints = b.rows;
  const Index freedoms = a.cols - constraints;
  const Scratch<T> tau_a(stream, min(a.rows, a.cols));
  const Scratch<T> tau_b(stream, constraints);
  const Scratch<T> coupling(stream, tau_a.rows, constraints);
  ggrqf<T>(stream, b, tau_b, a, tau_a, c);

  // The constraints fix the last entries of Q x, and least squares the others.
  const auto constrained = x.from(freedoms);
  if (!solve_upper(stream, b.from(0, freedoms), d, constrained)) return 1;
  stream.submit(op::Copy<T>{a.block(0, freedoms, coupling.rows, constraints), coupling,
                            Region::upper().from(0, freedoms), op::Outside::zero});
  stream.submit(
      op::Gemv<T>{Op::none, T(-1), coupling, constrained, T(1), c.row_range(0, coupling.rows)});
  if (!solve_upper(stream, a.block(0, 0, freedoms, freedoms), c.row_range(0, freedoms),
                   x.row_range(0, freedoms))) {
    return 2;
  }
  apply_q(stream, rq, Side::left, Op::adjoint, b, tau_b, x);
  return 0;
}

template <class T>
void ggqrf(Stream& stream, DeviceView<T> a, DeviceView<T> tau_a, DeviceView<T> b,
           DeviceView<T> tau_b) {
  if (!a.empty()) geqrf(stream, a, tau_a);
  if (b.empty()) return;
  ormqr(stream, Side::left, Op::adjoint, a.col_range(0, tau_a.rows), tau_a, b);
  factor_oriented(stream, rq, b, tau_b);
}

template <class T>
Index ggglm(Stream& stream, DeviceView<T> a, DeviceView<T> b, DeviceView<T> d, DeviceView<T> x,
            DeviceView<T> y) {
  const Index unknowns = a.cols;
  const Index freedoms = b.cols - (a.rows - unknowns);
  const Scratch<T> tau_a(stream, unknowns);
  const Scratch<T> tau_b(stream, min(b.rows, b.cols));
  ggqrf<T>(stream, a, tau_a, b, tau_b);
  ormqr(stream, Side::left, Op::adjoint, a, tau_a, d);

  // The equations that x cannot meet fix the last entries of Z y, and the others are best zero.
  const auto fixed = y.from(freedoms);
  const auto met = d.row_range(0, unknowns);
  stream.submit(op::Fill<T>{y, T(0), T(0)});
  if (!solve_upper(stream, b.from(unknowns, freedoms), d.from(unknowns), fixed)) return 1;
  stream.submit(
      op::Gemv<T>{Op::none, T(-1), b.block(0, freedoms, unknowns, fixed.rows), fixed, T(1), met});
  if (!solve_upper(stream, a.row_range(0, unknowns), met, x)) return 2;
  if (!b.empty()) apply_q(stream, rq, Side::left, Op::adjoint, rq.lines(b, tau_b.rows), tau_b, y);
  return 0;
}

LAPWING_INSTANTIATE(ggqrf);
LAPWING_INSTANTIATE(ggglm);
LAPWING_INSTANTIATE(ggrqf);
LAPWING_INSTANTIATE(gglse);

}  // namespace lapwing::algorithms
