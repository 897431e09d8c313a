#include "algorithms/symmetric/eigen.hpp"

#include <optional>

#include "algorithms/reduction/on_chip.hpp"
#include "algorithms/symmetric/one_stage.hpp"
#include "algorithms/tridiagonal/bisection.hpp"
#include "algorithms/tridiagonal/divide_and_conquer.hpp"
#include "algorithms/two_stage/band_eigenpairs.hpp"
#include "algorithms/two_stage/band_reduction.hpp"
#include "algorithms/two_stage/tridiagonalization.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reversal.hpp"

namespace lapwing::algorithms {
namespace {

// The order from which two stages are used. By default it depends on the problem.
LAPWING_TUNABLE two_stage_order{"syev.two_stage", 0};
// With vectors, one stage is faster up to this order, or four fifths of it in double complex.
LAPWING_TUNABLE largest_one_stage{"syev.one_stage.block", 3200};

template <class T>
bool prefers_one_stage(const device::Properties& gpu, DeviceView<T> a, bool with_vectors,
                       const Grading& grading) {
  // A second stage costs the small eigenvalues of a graded matrix two digits.
  if (!with_vectors && grading.is_graded()) return true;
  // Undoing a second stage takes 4 n^3 flops, which a GPU with slow FP64 never wins back.
  const bool is_slow = std::is_same_v<Real<T>, double> && 8 * gpu.fp64_flops < gpu.fp32_flops;
  const bool is_small = a.rows <= largest_one_stage() * (sizeof(T) == 16 ? 4 : 5) / 5;
  const bool is_faster = fits_on_chip(gpu, a) || (with_vectors && (is_slow || is_small));
  return a.rows < two_stage_order.or_else(is_faster ? a.rows + 1 : two_stage_order.preset);
}

// A = Q T Q', by whichever method suits the matrix.
template <class T>
class Reduction {
 public:
  Reduction(Stream& stream, Hermitian<T> matrix, bool keep_q, const PreparedHermitian& prepared)
      : a_(matrix.a) {
    if (!matrix.is_band && prefers_one_stage(stream.properties(), a_, keep_q, prepared.grading)) {
      tau_ = Scratch<T>(stream, a_.rows - 1);
      const Real<T> largest = std::ldexp(matrix.largest, prepared.exponent);
      one_stage_ =
          reduce_in_one_stage(stream, Uplo::lower, a_, largest, prepared.grading, tau_.view(), [&] {
            if (keep_q)
              one_stage_q_.emplace(stream, Op::none, band_reflectors(a_, tau_.rows), tau_);
          });
    } else {
      two_stages_.emplace(stream, a_, keep_q, matrix.is_band);
    }
  }

  const Tridiagonal<Real<T>>& matrix() const {
    return two_stages_ ? two_stages_->matrix() : one_stage_;
  }

  // The vectors still lack the first stage's Q. A chase is undone for all of them together, since a
  // few take as long as many.
  Eigenpairs<T> inner_eigenpairs(Stream& stream, Selection selection, VectorSpace<T> space,
                                 Care care) const {
    if (!two_stages_) return divide_and_conquer(stream, matrix(), selection, space, care);
    return band_eigenpairs(stream, matrix(), two_stages_->sweeps(), selection, space, care);
  }

  void undo_chase(DeviceView<T> c) const {
    if (two_stages_) two_stages_->undo_chase(c);
  }

  void undo_first_stage(DeviceView<T> c, FinishedVectors<T> finished) {
    for_each_strip(c, [&](DeviceView<T> strip, Index first) {
      two_stages_ ? two_stages_->undo_band(strip) : one_stage_q_.value().apply(Op::none, strip);
      finished(strip, first);
    });
  }

 private:
  DeviceView<T> a_;
  Scratch<T> tau_;
  Tridiagonal<Real<T>> one_stage_;
  std::optional<PreparedReflectors<T>> one_stage_q_;
  std::optional<Tridiagonalization<T>> two_stages_;
};

template <class T>
void complete(Stream& stream, Hermitian<T> matrix) {
  const Region other = Region::strictly(opposite(matrix.uplo));
  stream.submit(op::Transpose<T>{Op::adjoint, matrix.a, matrix.a, other});
}

// LAPACK reduces an upper triangle from its last column, and a graded matrix keeps its small
// eigenvalues only if the reduction starts at its large end. So such a matrix is turned round.
template <class T>
PreparedHermitian prepare_to_reduce(Stream& stream, Hermitian<T> matrix) {
  const Index width = matrix.is_band ? intermediate_bandwidth(matrix.a.rows) : Region::unbounded;
  if (!matrix.is_band) complete(stream, matrix);
  if (matrix.uplo == Uplo::upper) stream.submit(op::Reverse<T>{matrix.a});
  const Grading grading = measure_grading<T>(stream, matrix.a, Shape::hermitian, width);
  hand_over_if_squares_underflow<Real<T>>(grading.depth);
  const int exponent = safe_scaling_exponent(matrix.largest);
  rescale(stream, matrix.a, exponent, Region{width, width});
  return {grading, exponent};
}

}  // namespace

template <class T>
Hermitian<T> Hermitian<T>::as_lower(Stream& stream) const {
  if (uplo == Uplo::upper) complete(stream, *this);
  return {Uplo::lower, a, largest, is_band};
}

template <class T>
PreparedHermitian Hermitian<T>::complete_and_make_safe(Stream& stream) const {
  complete(stream, *this);
  const Grading grading = measure_grading<T>(stream, a, Shape::hermitian);
  hand_over_if_scales_are_mixed(grading);
  const int exponent = safe_scaling_exponent(largest);
  if (exponent < 0) hand_over_if_entries_underflow<Real<T>>(grading.line_spread);
  rescale(stream, a, exponent);
  return {grading, exponent};
}

template <class T>
std::vector<Real<T>> eigenvalues(Stream& stream, Hermitian<T> matrix, Selection selection) {
  const auto [grading, exponent] = prepare_to_reduce(stream, matrix);
  if (!grading.falls_steadily()) hand_over_if_scales_are_mixed(grading);
  // Only a reduction in one stage keeps the small eigenvalues, and a band has no room for that.
  if (matrix.is_band && !grading.is_narrow) hand_over_if_graded(grading, Method::iteration);
  const Reduction<T> reduced(stream, matrix, false, {grading, exponent});
  std::vector<Real<T>> values = bisect(stream, reduced.matrix(), selection.scaled(exponent)).values;
  scale_by_power_of_two(values, -exponent);
  return values;
}

template <class T>
Eigenpairs<T> eigenpairs(Stream& stream, Hermitian<T> matrix, Selection selection, Method method,
                         VectorSpace<T> space, FinishedVectors<T> finished, DeviceView<T> q) {
  const auto [grading, exponent] = prepare_to_reduce(stream, matrix);
  hand_over_if_graded(grading, method);
  Reduction<T> reduced(stream, matrix, true, {grading, exponent});
  Eigenpairs<T> pairs =
      reduced.inner_eigenpairs(stream, selection.scaled(exponent), space, {grading, method});
  const auto turn_back = [&](DeviceView<T> strip, Index /*first*/) {
    if (matrix.uplo == Uplo::upper) stream.submit(op::ReverseRows<T>{strip});
  };
  if (!q.empty()) {
    stream.submit(op::Fill<T>{q, 0, 1});
    reduced.undo_chase(q);
    reduced.undo_first_stage(q, turn_back);
  }
  reduced.undo_first_stage(pairs.vectors, [&](DeviceView<T> strip, Index first) {
    turn_back(strip, first);
    finished(strip, first);
  });
  scale_by_power_of_two(pairs.values, -exponent);
  return pairs;
}

LAPWING_INSTANTIATE_TYPE(struct Hermitian);
LAPWING_INSTANTIATE(eigenvalues);
LAPWING_INSTANTIATE(eigenpairs);

}  // namespace lapwing::algorithms
