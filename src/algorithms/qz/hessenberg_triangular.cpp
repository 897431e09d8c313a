// The reflectors that make a inverse(b) Hessenberg reduce a too, once an RQ factorization has made
// b triangular again. An ill-conditioned b leaves small entries below the subdiagonal, which
// another pass removes (Steel and Vandebril, Electron. J. Linear Algebra 39, 2023). Only unitary
// matrices ever touch the pencil.
#include "algorithms/qz/hessenberg_triangular.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/blas/triangular.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/qr/column_pivoting.hpp"
#include "algorithms/qr/orientation.hpp"
#include "algorithms/qr/qr.hpp"
#include "algorithms/reduction/hessenberg.hpp"
#include "algorithms/schur/window.hpp"
#include "core/error.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// Of passes, and of rounds of infinite eigenvalues. Each costs about 1% of the CPU's reduction.
LAPWING_TUNABLE most_attempts{"gghrd.most_attempts", 8};
// Each attempt finishes a column at least, so a small pencil may have as many as it needs.
LAPWING_TUNABLE always_finished{"gghrd.always_finished.order", 128};

template <class T>
class PencilReduction {
 public:
  PencilReduction(Stream& stream, Range span, Equivalence<T> form)
      : stream_(stream), span_(span), form_(form) {}

  void triangularize_b() const {
    const DeviceView<T> b = diagonal_block(form_.b, span_);
    if (b.rows < 2) return;
    const Scratch<T> tau(stream_, b.rows);
    geqrf(stream_, b, tau.view());
    reflect_rows(span_.first, span_.end, b, tau);
    clear(b, Region::strictly(Uplo::lower));
  }

  void reduce() {
    a_norm_ = frobenius_norm_of<T>(stream_, diagonal_block(form_.a, span_));
    b_norm_ = frobenius_norm_of<T>(stream_, diagonal_block(form_.b, span_));
    if (reduced_columns() == span_.count()) return drop_reduced_columns(span_.count());
    const Index finished = may_hand_over() ? always_finished() : span_.count();
    Scratch<T> x = quotient();
    for (Index attempt = 1; suggests_singular_b(x) && split_off_infinite(); ++attempt) {
      if (span_.count() <= 2) return;
      give_up_unless(attempt < most_attempts() || span_.count() <= finished);
      x = quotient();
    }
    for (Index attempt = 1;; ++attempt) {
      give_up_unless(std::isfinite(frobenius_norm_of<T>(stream_, x)));
      pass(std::move(x));
      drop_reduced_columns(reduced_columns());
      if (span_.count() <= 2) return;
      const Index small = span_.count() <= finished ? finished : 0;
      give_up_unless(attempt < most_attempts() + small);
      x = quotient();
    }
  }

 private:
  static void give_up_unless(bool may_go_on) {
    if (!may_go_on) throw CpuIsMoreAccurate{"the pencil is too nearly singular for the reduction"};
  }

  void clear(DeviceView<T> x, Region region = Region::all()) const {
    if (!x.empty()) stream_.submit(op::Fill<T>{x, T{0}, T{0}, region});
  }

  // Acts on the span's last rows of a and of b, from those columns on.
  void reflect_rows(Index a_column, Index b_column, DeviceView<T> reflectors,
                    DeviceView<T> tau) const {
    const Index first = span_.end - reflectors.rows;
    const auto apply = [&](Side side, DeviceView<T> c) {
      ormqr<T>(stream_, side, side == Side::left ? Op::adjoint : Op::none, reflectors, tau, c);
    };
    apply(Side::left, form_.a.row_range(first, reflectors.rows).from(0, a_column));
    apply(Side::left, form_.b.row_range(first, reflectors.rows).from(0, b_column));
    if (!form_.q.empty()) apply(Side::right, form_.q.col_range(first, reflectors.rows));
  }

  // Makes a block of a or b triangular by transforming the span's last columns. So many leading
  // rows of a and of b receive that too.
  void factor_from_right(DeviceView<T> rows, Index a_rows, Index b_rows) const {
    const Index first = span_.end - rows.cols;
    const Scratch<T> tau(stream_, rows.rows);
    factor_oriented(stream_, Orientation::rq(), rows, tau.view());
    const auto apply = [&](DeviceView<T> c, Index count) {
      if (count == 0) return;
      apply_q<T>(stream_, Orientation::rq(), Side::right, Op::adjoint, rows, tau,
                 c.block(0, first, count, rows.cols));
    };
    apply(form_.a, a_rows);
    apply(form_.b, b_rows);
    apply(form_.z, form_.z.empty() ? 0 : form_.z.rows);
    clear(rows, Orientation::rq().tails(rows.rows, rows.cols));
  }

  Scratch<T> quotient() const {
    Scratch<T> x(stream_, span_.count(), span_.count());
    stream_.submit(op::Copy<T>{diagonal_block(form_.a, span_), x});
    solve_triangular<T>(stream_, {Side::right, Uplo::upper, Op::none, Diag::stored, T{1},
                                  diagonal_block(form_.b, span_), x});
    return x;
  }

  // Whether the quotient is as large as a negligible singular value would make it, or not finite.
  bool suggests_singular_b(DeviceView<T> x) const {
    const double least_image = a_norm_ / (16 * std::sqrt(static_cast<double>(x.rows)));
    return !(frobenius_norm_of<T>(stream_, x) * epsilon<T> * b_norm_ < least_image);
  }

  // One step of Van Dooren's staircase (Linear Algebra Appl. 27, 1979): b's last rows become zero,
  // and a's triangular. Negligible is what LAPACK's hgeqz takes for zero. Returns whether any were.
  bool split_off_infinite() {
    const auto stage = stream_.stage("infinite eigenvalues");
    const Index n = span_.count();
    const Scratch<T> factors(stream_, n, n);
    const Scratch<T> tau(stream_, n);
    stream_.submit(op::Copy<T>{diagonal_block(form_.b, span_), factors});
    geqp3(stream_, factors.view(), tau.view());
    const ThreeDiagonals<T> band(stream_, factors);
    Index rank = n;
    while (rank > 0 && magnitude(band.diagonal(rank - 1)) <= epsilon<T> * b_norm_) --rank;
    if (rank == n) return false;

    reflect_rows(span_.first, span_.first, factors.col_range(0, rank), tau.row_range(0, rank));
    const Index end = span_.first + rank;
    clear(diagonal_block(form_.b, span_).from(rank));
    factor_from_right(diagonal_block(form_.a, span_).from(rank), end, end);
    span_.end = end;
    triangularize_b();
    return true;
  }

  void pass(Scratch<T> x) const {
    const Index n = x.rows;
    const Scratch<T> tau(stream_, n - 1);
    gehrd(stream_, {0, n}, x.view(), tau.view());
    reflect_rows(span_.first, span_.first + 1, x.block(1, 0, n - 1, n - 1), tau);
    x = {};
    factor_from_right(diagonal_block(form_.b, span_).from(1, 1), span_.end, span_.first + 1);
  }

  // How many of the span's first columns have only rounding errors below the subdiagonal.
  Index reduced_columns() const {
    const double limit = 2 * epsilon<T> * a_norm_;
    const auto tails =
        column_squares<T>(stream_, diagonal_block(form_.a, span_), Region::lower(-2));
    return std::ranges::find_if(tails, [&](double sum) { return sum > limit * limit; }) -
           tails.begin();
  }

  void drop_reduced_columns(Index count) {
    clear(diagonal_block(form_.a, span_).col_range(0, count), Region::lower(-2));
    span_.first += count;
  }

  Stream& stream_;
  Range span_;
  Equivalence<T> form_;
  double a_norm_ = 0;
  double b_norm_ = 0;
};

}  // namespace

template <class T>
void triangularize_b(Stream& stream, Range span, Equivalence<T> form) {
  PencilReduction<T>(stream, span, form).triangularize_b();
}

template <class T>
void gghrd(Stream& stream, Range span, Equivalence<T> form) {
  if (span.count() <= 2) return;
  const auto stage = stream.stage("Hessenberg-triangular form");
  const auto scaling = PencilScaling<T>::normalizing(stream, form, span);
  PencilReduction<T>(stream, span, form).reduce();
  scaling.undo();
}

LAPWING_INSTANTIATE(triangularize_b);
LAPWING_INSTANTIATE(gghrd);

}  // namespace lapwing::algorithms
