#include "algorithms/expert/refine.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "algorithms/condition/norm_iteration.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/equilibration.hpp"

// The GPU does all that takes n^2 operations, for many right-hand sides at once. The host takes
// each one's decisions as LAPACK does.
namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE refined_at_once{"refine.columns", 256};
LAPWING_TUNABLE measured_at_once{"refine.block", 2048};

// Columns on the host, one after another.
template <class T>
struct HostColumns {
  Index rows;
  std::vector<T> entries;

  std::span<T> operator[](Index j) { return std::span(entries).subspan(j * rows, rows); }
  void upload(Stream& stream, DeviceView<T> target) const {
    stream.upload({entries.data(), rows, target.cols, rows}, target);
  }
};

template <class T>
HostColumns<T> read_columns(Stream& stream, DeviceView<T> source) {
  return {source.rows, stream.read(source)};
}

// One lacn2 iteration for each column of `work`. multiply(op, work) multiplies each by op of its
// own matrix; an iteration that wants the other product waits a turn.
template <class T>
std::vector<Real<T>> estimate_norms(Stream& stream, DeviceView<T> work, Solver<T> multiply) {
  std::vector<NormIteration<T>> iterations(work.cols, NormIteration<T>(work.rows));
  HostColumns<T> x{work.rows, std::vector<T>(work.size())};
  const auto wanted = [&](int request) {
    return std::ranges::count(iterations, request, &NormIteration<T>::request);
  };

  for (Index j = 0; j < work.cols; ++j) iterations[j].advance(x[j]);
  for (int request = 1; wanted(0) < work.cols; request = 3 - request) {
    if (wanted(request) == 0) continue;
    x.upload(stream, work);
    multiply(request == 1 ? Op::none : Op::adjoint, work);
    HostColumns<T> products = read_columns(stream, work);
    for (Index j = 0; j < work.cols; ++j) {
      if (iterations[j].request() != request) continue;
      std::ranges::copy(products[j], x[j].begin());
      iterations[j].advance(x[j]);
    }
  }
  std::vector<Real<T>> estimates(work.cols);
  std::ranges::transform(iterations, estimates.begin(), &NormIteration<T>::estimate);
  return estimates;
}

template <class T>
class Refinement {
 public:
  using R = Real<T>;

  Refinement(Stream& stream, const FactoredSystem<T>& system, DeviceView<const T> b,
             DeviceView<T> x)
      : stream_(stream),
        system_(system),
        b_(b),
        x_(x),
        work_(stream, x.rows, x.cols),
        sizes_(stream, x.rows, x.cols),
        solution_(read_columns(stream, x)),
        guard_(static_cast<R>(x.rows + 1) * safe_minimum<T>) {}

  // A column stops when its error is at rounding level, or has not halved.
  void improve(std::span<R> backward) {
    constexpr int most_corrections = 5;
    std::vector<bool> is_active(x_.cols, true);
    std::ranges::fill(backward, R{3});
    for (int corrections = 0;; ++corrections) {
      measure();
      for (Index j = 0; j < x_.cols; ++j) {
        if (!is_active[j]) continue;
        const R error = backward_error(j);
        is_active[j] =
            error > roundoff && 2 * error <= backward[j] && corrections < most_corrections;
        backward[j] = error;
      }
      if (std::find(is_active.begin(), is_active.end(), true) == is_active.end()) return;

      system_.solve(system_.op, work_);
      HostColumns<T> steps = read_columns(stream_, work_.view());
      for (Index j = 0; j < x_.cols; ++j) {
        for (Index i = 0; is_active[j] && i < x_.rows; ++i) solution_[j][i] += steps[j][i];
      }
      solution_.upload(stream_, x_);
    }
  }

  // Estimates the infinity norm of |inverse(op(A))| w, where w bounds the true residual.
  void bound(std::span<R> forward) {
    HostColumns<R> weights = scales_;
    for (Index k = 0; k < x_.size(); ++k) {
      R& weight = weights.entries[k];
      weight = abs1(residuals_.entries[k]) + static_cast<R>(x_.rows + 1) * roundoff * weight +
               guard_for(weight);
    }
    weights.upload(stream_, sizes_);
    const Op adjoint = opposite(system_.op);
    const auto multiply = [&](Op op, DeviceView<T> v) {
      if (op == Op::none) system_.solve(adjoint, v);
      stream_.submit(op::ScaleEntries<T>{v, sizes_});
      if (op != Op::none) system_.solve(opposite(adjoint), v);
    };
    const std::vector<R> norms = estimate_norms<T>(stream_, work_, multiply);
    for (Index j = 0; j < x_.cols; ++j) {
      R largest = 0;
      for (const T entry : solution_[j]) largest = max(largest, abs1(entry));
      forward[j] = largest == 0 ? norms[j] : norms[j] / largest;
    }
  }

 private:
  static constexpr R roundoff = epsilon<T> / 2;

  // Stands for what underflow may have lost from a sum of that size.
  R guard_for(R scale) const { return scale > guard_ / roundoff ? 0 : guard_; }

  // Finds b - op(A) x, which also stays in work_, and |b| + |op(A)| |x|.
  void measure() {
    const auto [op, a] = std::pair(system_.op, system_.a);
    stream_.submit(op::Copy<T>{b_, work_});
    stream_.submit(op::Gemm<T>{op, Op::none, T(-1), a, x_, T(1), work_});

    const Scratch<R> of_x(stream_, x_.rows, x_.cols);
    const Scratch<R> of_a(stream_, a.rows, min(measured_at_once(), a.cols));
    stream_.submit(op::MeasureEntries<T>{b_, sizes_});
    stream_.submit(op::MeasureEntries<T>{x_, of_x});
    Range{0, a.cols}.for_each_block(of_a.cols, [&](Range columns) {
      const auto [first, count] = std::pair(columns.first, columns.count());
      const auto strip = of_a.col_range(0, count);
      stream_.submit(op::MeasureEntries<T>{a.col_range(first, count), strip});
      stream_.submit(op == Op::none ? op::Gemm<R>{Op::none, Op::none, 1, strip,
                                                  of_x.row_range(first, count), 1, sizes_}
                                    : op::Gemm<R>{Op::transpose, Op::none, 1, strip, of_x, 1,
                                                  sizes_.row_range(first, count)});
    });
    residuals_ = read_columns(stream_, work_.view());
    scales_ = read_columns(stream_, sizes_.view());
  }

  R backward_error(Index j) {
    R worst = 0;
    for (Index i = 0; i < x_.rows; ++i) {
      const R guard = guard_for(scales_[j][i]);
      const R error = (abs1(residuals_[j][i]) + guard) / (scales_[j][i] + guard);
      if (error > worst || std::isnan(error)) worst = error;
    }
    return worst;
  }

  Stream& stream_;
  const FactoredSystem<T>& system_;
  DeviceView<const T> b_;
  DeviceView<T> x_;
  Scratch<T> work_;
  Scratch<R> sizes_;
  HostColumns<T> solution_;
  HostColumns<T> residuals_{};
  HostColumns<R> scales_{};
  R guard_;
};

}  // namespace

template <class T>
ErrorBounds<Real<T>> refine_with_bounds(Stream& stream, const FactoredSystem<T>& system,
                                        DeviceView<T> x) {
  const auto stage = stream.stage("refine");
  ErrorBounds<Real<T>> bounds{std::vector<Real<T>>(x.cols), std::vector<Real<T>>(x.cols)};
  Range{0, x.cols}.for_each_block(max(refined_at_once(), 1), [&](Range columns) {
    const auto [first, count] = std::pair(columns.first, columns.count());
    Refinement<T> refinement(stream, system, system.b.col_range(first, count),
                             x.col_range(first, count));
    refinement.improve(std::span(bounds.backward).subspan(first, count));
    refinement.bound(std::span(bounds.forward).subspan(first, count));
  });
  return bounds;
}

template <class T>
ErrorBounds<Real<T>> solve_with_bounds(Stream& stream, const FactoredSystem<T>& system,
                                       DeviceView<T> x, const LineScaling<Real<T>>& unknowns) {
  if (x.empty()) return {};
  stream.submit(op::Copy<T>{system.b, x});
  system.solve(system.op, x);
  ErrorBounds<Real<T>> bounds = refine_with_bounds(stream, system, x);
  scale_rows(stream, unknowns, x);
  for (Real<T>& bound : bounds.forward) bound /= unknowns.is_applied ? unknowns.ratio : 1;
  return bounds;
}

template <class T>
Real<T> estimate_with_solver(Stream& stream, Index order, Solver<T> solve) {
  const Real<T> estimate = estimate_norms<T>(stream, Scratch<T>(stream, order), solve)[0];
  return std::isnan(estimate) ? std::numeric_limits<Real<T>>::infinity() : estimate;
}

LAPWING_INSTANTIATE(refine_with_bounds);
LAPWING_INSTANTIATE(solve_with_bounds);
LAPWING_INSTANTIATE(estimate_with_solver);

}  // namespace lapwing::algorithms
