#include "algorithms/qr/generalized.hpp"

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
  stream.submit(op::Trsm<T>{Side::left, Uplo::upper, Op::none, Diag::stored, T(1), r, x});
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

LAPWING_INSTANTIATE(ggrqf);
LAPWING_INSTANTIATE(gglse);

}  // namespace lapwing::algorithms
