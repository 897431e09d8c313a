#include "staging/recovery/level3_on_cpu.hpp"

#include <vector>

#include "algorithms/common/halves.hpp"
#include "host/calls/blas.hpp"

namespace lapwing::on_cpu {
namespace {

namespace blas = host::lapack;
using algorithms::cut_at;

// The BLAS checks the leading dimension even of a matrix with no entries.
template <class T>
HostView<T> host_view(Operand<T> a) {
  return {a.data, a.rows, a.cols, max(a.ld, a.rows)};
}

// Where the entries are independent, the simplest way past those that are home is to put them back.
template <class T, class Compute>
void preserving(Operand<T> block, Region region, Compute compute) {
  const auto for_each_entry = [&](auto visit) {
    for (Index j = 0; j < block.cols; ++j) {
      for (Index i = region.first_row(j, block.rows); i < region.end_row(j, block.rows); ++i)
        visit(block(i, j));
    }
  };
  std::vector<T> saved;
  for_each_entry([&](T entry) { saved.push_back(entry); });
  compute();
  for_each_entry([next = saved.begin()](T& entry) mutable { entry = *next++; });
}

template <class T>
void whole_triangular(bool solves, Triangular form, T alpha, Operand<const T> a, Operand<T> b) {
  if (b.empty()) return;
  if (solves) {
    blas::trsm<T>({form.side, form.uplo, form.op, form.diag, b.rows, b.cols, alpha, host_view(a),
                   host_view(b)});
  } else {
    blas::trmm<T>({form.side, form.uplo, form.op, form.diag, b.rows, b.cols, alpha, host_view(a),
                   host_view(b)});
  }
}

template <class T>
void triangular(bool solves, Triangular form, T alpha, Operand<const T> a, Operand<T> b,
                Progress home) {
  if (form.side == Side::left)
    return whole_triangular(solves, form, alpha, a, b.from(0, home.columns));
  whole_triangular(solves, form, alpha, a, b.from(home.rows.end));
  const algorithms::TriangularHalves<T, Space::caller> strip(
      form.side, form.uplo, form.op, a, b.row_range(home.rows.first, home.rows.count()),
      finishes_backward(form, solves) ? b.cols - home.columns : home.columns);
  if (!solves) return whole_triangular(solves, form, alpha, strip.source.a, strip.source.b);
  gemm<T>(Op::none, form.op, T(-1), strip.source.b, strip.coupling, alpha, strip.target.b);
  whole_triangular(solves, form, T(1), strip.target.a, strip.target.b);
}

}  // namespace

template <class T>
void gemm(Op op_a, Op op_b, T alpha, InputOperand<T> a, InputOperand<T> b, T beta, Operand<T> c,
          Progress home) {
  const auto compute = [&](Range rows, Index first_column) {
    const Operand<T> part = c.row_range(rows.first, rows.count()).from(0, first_column);
    if (part.empty()) return;
    const bool a_plain = op_a == Op::none;
    const auto left =
        a_plain ? a.row_range(rows.first, part.rows) : a.col_range(rows.first, part.rows);
    const auto right = cut_at(b, op_b == Op::none, first_column)[1];
    blas::gemm<T>({op_a, op_b, part.rows, part.cols, a_plain ? a.cols : a.rows, alpha,
                   host_view(left), host_view(right), beta, host_view(part)});
  };
  compute(home.rows, home.columns);
  compute({home.rows.end, c.rows}, 0);
}

template <class T>
void symm(op::Symmetry symmetry, Side side, Uplo uplo, T alpha, InputOperand<T> a,
          InputOperand<T> b, T beta, Operand<T> c, Progress home) {
  const bool left = side == Side::left;
  const Index done = left ? home.columns : home.rows.first;
  const HostView<const T> factor = host_view(cut_at(b, left, done)[1]);
  const HostView<T> rest = host_view(cut_at(c, left, done)[1]);
  if (rest.empty()) return;
  preserving(c.block(home.rows.first, 0, left ? 0 : home.rows.count(), home.columns), Region::all(),
             [&] {
               if constexpr (is_complex<T>) {
                 if (symmetry == op::Symmetry::hermitian) {
                   return blas::hemm<T>(
                       {side, uplo, rest.rows, rest.cols, alpha, host_view(a), factor, beta, rest});
                 }
               }
               return blas::symm<T>(
                   {side, uplo, rest.rows, rest.cols, alpha, host_view(a), factor, beta, rest});
             });
}

template <class T>
void update_triangle(RankUpdate form, T alpha, InputOperand<T> a, std::optional<InputOperand<T>> b,
                     T beta, Operand<T> c, Progress home) {
  const bool plain = form.op == Op::none;
  const Index done = form.uplo == Uplo::lower ? home.columns : home.rows.first;
  const Operand<T> rest = c.from(done, done);
  if (rest.empty()) return;
  const Index n = rest.rows;
  const Index k = plain ? a.cols : a.rows;
  const HostView<const T> x = host_view(cut_at(a, !plain, done)[1]);
  const HostView<const T> y = host_view(cut_at(b.value_or(a), !plain, done)[1]);
  const HostView<T> z = host_view(rest);
  const Index strip_rows = form.uplo == Uplo::lower ? 0 : home.rows.count();
  preserving(rest.block(0, 0, strip_rows, home.columns - done), Region::upper(), [&] {
    if constexpr (is_complex<T>) {
      if (form.symmetry == op::Symmetry::hermitian) {
        return b ? blas::her2k<T>({form.uplo, form.op, n, k, alpha, x, y, real(beta), z})
                 : blas::herk<T>({form.uplo, form.op, n, k, real(alpha), x, real(beta), z});
      }
    }
    return b ? blas::syr2k<T>({form.uplo, form.op, n, k, alpha, x, y, beta, z})
             : blas::syrk<T>({form.uplo, form.op, n, k, alpha, x, beta, z});
  });
}

template <class T>
void trmm(Triangular form, T alpha, InputOperand<T> a, Operand<T> b, Progress home) {
  triangular(false, form, alpha, a, b, home);
}

template <class T>
void trsm(Triangular form, T alpha, InputOperand<T> a, Operand<T> b, Progress home) {
  triangular(true, form, alpha, a, b, home);
}

LAPWING_INSTANTIATE(gemm);
LAPWING_INSTANTIATE(symm);
LAPWING_INSTANTIATE(update_triangle);
LAPWING_INSTANTIATE(trmm);
LAPWING_INSTANTIATE(trsm);

}  // namespace lapwing::on_cpu
