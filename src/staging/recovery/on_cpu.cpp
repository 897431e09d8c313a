#include "staging/recovery/on_cpu.hpp"

#include <vector>

#include "algorithms/cholesky/cholesky.hpp"
#include "host/calls/cholesky.hpp"
#include "host/calls/lu.hpp"
#include "host/calls/qr.hpp"
#include "host/calls/qr_oriented.hpp"
#include "staging/recovery/level3_on_cpu.hpp"

namespace lapwing::on_cpu {
namespace {

namespace lapack = host::lapack;

template <class T>
HostView<T> on_host(Operand<T> a) {
  return in_space<Space::host>(a);
}

template <class T>
void exchange_rows(HostView<T> a, std::span<const int> ipiv, Range steps) {
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = steps.first; i < steps.end; ++i) std::swap(a(i, j), a(ipiv[i] - 1, j));
  }
}

// Counted from 1, or 0.
template <class T, class Test>
Index first_on_diagonal(Operand<T> a, Test test) {
  for (Index i = 0; i < min(a.rows, a.cols); ++i) {
    if (test(a(i, i))) return i + 1;
  }
  return 0;
}

// c = op(Q) c, where Q is that of a QR factorization. For LQ everything is the adjoint, and c is
// given as it is stored if `is_turned`.
template <class T>
void reflect(Op factored, Operand<const T> a, std::span<const T> tau, Op op, Operand<T> c,
             bool is_turned) {
  const Index k = std::ssize(tau);
  if (k == 0 || c.empty()) return;
  if (factored == Op::none) {
    lapack::ormqr<T>({Side::left, op, c.rows, c.cols, k, on_host(a), tau, on_host(c)});
  } else {
    lapack::ormlq<T>({is_turned ? Side::right : Side::left, is_turned ? op : opposite(op), c.rows,
                      c.cols, k, on_host(a), tau, on_host(c)});
  }
}

}  // namespace

template <class T>
Index finish_lu(HostView<T> a, std::span<int> ipiv, Index columns) {
  const Operand<T> whole{a.data, a.rows, a.cols, a.ld};
  const Index steps = min(columns, std::ssize(ipiv));
  const Operand<T> rest = whole.from(0, columns);
  const Operand<T> u = rest.row_range(0, steps);
  const Operand<T> trailing = rest.from(steps);
  exchange_rows(on_host(rest), ipiv, {0, steps});
  trsm<T>({Side::left, Uplo::lower, Op::none, Diag::unit}, T(1), whole.block(0, 0, steps, steps),
          u);
  if (!trailing.empty()) {
    gemm<T>(Op::none, Op::none, T(-1), whole.col_range(0, steps).from(steps), u, T(1), trailing);
    lapack::getrf<T>({trailing.rows, trailing.cols, on_host(trailing), ipiv.subspan(steps)});
    for (int& pivot : ipiv.subspan(steps)) pivot += static_cast<int>(steps);
    exchange_rows(a.col_range(0, steps), ipiv, {steps, std::ssize(ipiv)});
  }
  return first_zero_on_diagonal<T>(whole);
}

template <class T>
Index finish_cholesky(Uplo uplo, Operand<T> a, Progress home) {
  const Index n = a.rows;
  const auto l = [&](Range rows, Range cols) {
    return algorithms::block_of_l(uplo, a, rows, cols);
  };
  const auto failure_before = [&](Index end) {
    return first_on_diagonal(a.block(0, 0, end, end), [](T entry) { return !(real(entry) > 0); });
  };
  const Index done = min(home.columns, home.rows.end);
  if (const Index info = failure_before(done)) return info;

  // U comes home by strips of rows, and the last may lack its far end.
  if (const Range cut_short{home.rows.first, done}; uplo == Uplo::upper) {
    const Range far{home.columns, n};
    const Range earlier{0, cut_short.first};
    gemm<T>(Op::adjoint, Op::none, T(-1), l(cut_short, earlier), l(far, earlier), T(1),
            l(far, cut_short));
    trsm<T>({Side::left, uplo, Op::adjoint, Diag::stored}, T(1), l(cut_short, cut_short),
            l(far, cut_short));
  }
  const Range rest{done, n};
  if (rest.empty()) return 0;
  update_triangle<T>({op::Symmetry::hermitian, uplo, algorithms::as_lower(uplo)}, T(-1),
                     l(rest, {0, done}), std::nullopt, T(1), l(rest, rest));
  const Index info = lapack::potrf<T>({uplo, rest.count(), on_host(l(rest, rest))});
  // Some libraries let a NaN pass.
  const Index unreported = failure_before(info == 0 ? n : done + info - 1);
  return unreported != 0 || info == 0 ? unreported : done + info;
}

template <class T>
void finish_qr(Op op, Operand<T> a, std::span<T> tau, Index lines) {
  const Index steps = min(lines, std::ssize(tau));
  const Operand<T> rest = op == Op::none ? a.from(0, lines) : a.from(lines);
  reflect<T>(op, a, tau.first(steps), Op::adjoint, rest, true);
  if (steps == std::ssize(tau)) return;
  const HostView<T> trailing = on_host(a.from(steps, steps));
  if (op == Op::none) {
    lapack::geqrf<T>({trailing.rows, trailing.cols, trailing, tau.subspan(steps)});
  } else {
    lapack::gelqf<T>({trailing.rows, trailing.cols, trailing, tau.subspan(steps)});
  }
}

template <class T>
void solve_with_lu(Op op, InputOperand<T> a, std::span<const Index> ipiv, Operand<T> b) {
  const std::vector<int> narrow(ipiv.begin(), ipiv.end());
  lapack::getrs<T>({op, a.rows, b.cols, on_host(a), narrow, on_host(b)});
}

template <class T>
void solve_with_cholesky(Uplo uplo, InputOperand<T> a, Operand<T> b) {
  lapack::potrs<T>({uplo, a.rows, b.cols, on_host(a), on_host(b)});
}

template <class T>
void apply_q(Op factored, InputOperand<T> a, std::span<const T> tau, Op op, Operand<T> b) {
  reflect<T>(factored, a, tau, op, b, false);
}

template <class T>
Index first_zero_on_diagonal(InputOperand<T> a) {
  return first_on_diagonal(a, [](T entry) { return entry == T(0); });
}

LAPWING_INSTANTIATE(finish_lu);
LAPWING_INSTANTIATE(finish_cholesky);
LAPWING_INSTANTIATE(finish_qr);
LAPWING_INSTANTIATE(solve_with_lu);
LAPWING_INSTANTIATE(solve_with_cholesky);
LAPWING_INSTANTIATE(apply_q);
LAPWING_INSTANTIATE(first_zero_on_diagonal);

}  // namespace lapwing::on_cpu
