#include "algorithms/jacobi/jacobi_svd.hpp"

#include <bit>
#include <cmath>

#include "algorithms/common/diagonal.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/condition/condition.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/qr/column_pivoting.hpp"
#include "algorithms/qr/qr.hpp"
#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "core/error.hpp"
#include "device/operations/column_pivoting.hpp"
#include "device/operations/jacobi.hpp"

namespace lapwing::algorithms {
namespace {

template <class R>
std::vector<Index> from_largest(std::vector<R> sizes) {
  for (R& size : sizes) size = -size;
  return ascending_order(sizes);
}

template <class T>
void scatter_rows(Stream& stream, DeviceInput<T> source, const std::vector<Index>& places,
                  DeviceView<T> target) {
  stream.submit(op::ScatterRows<T>{source, upload(stream, places), target});
}

template <class T>
void make_unit_columns(Stream& stream, DeviceView<T> a) {
  const Scratch<Real<T>> norms(stream, a.cols);
  stream.submit(op::MeasureNorms<T>{a, norms});
  stream.submit(op::DivideColumns<T>{norms, a});
}

// Whether Jacobi's method can square that size. If not, the CPU library should take the call.
template <class R>
bool can_be_squared(R size) {
  if (size > 0) hand_over_if_squares_underflow<R>(-std::ilogb(size));
  return size >= std::sqrt(safe_minimum<R> / epsilon<R>);
}

template <class T>
Index rank_of(const std::vector<T>& diagonal, RankRule rule) {
  using R = Real<T>;
  constexpr R rounding = epsilon<R> / 2;
  const R noise = std::sqrt(static_cast<R>(diagonal.size())) * rounding * magnitude(diagonal[0]);
  Index rank = 0;
  R before = 0;
  for (const T entry : diagonal) {
    const R size = magnitude(entry);
    if (rule == RankRule::against_norm && size < noise) break;
    if (rule == RankRule::at_gap && size < rounding * before) break;
    if (!can_be_squared(size)) break;
    before = size;
    ++rank;
  }
  return rank;
}

}  // namespace

template <class T>
JacobiSvd<T>::JacobiSvd(Stream& stream, DeviceInput<T> a, R largest, RankRule rule)
    : stream_(stream), factors_(stream, a.rows, a.cols), tau_(stream, a.cols) {
  // As large as lets the sum of all squares be finite, which leaves the most room below.
  const auto size_bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(a.size())));
  const int top = (std::numeric_limits<R>::max_exponent - size_bits) / 2 - 3;
  exponent_ = top + normalizing_exponent(largest);
  hand_over_if_entries_underflow<R>(measure_grading<T>(stream, a).line_spread - top);

  // Then the errors in each row are small beside that row (Cox and Higham, 1998).
  const Scratch<R> row_sizes(stream, a.rows);
  stream.submit(op::MeasureRows<T>{a, row_sizes});
  row_origins_ = from_largest(stream.read(row_sizes.view()));
  scatter_rows<T>(stream, a, ascending_order(row_origins_), factors_);
  rescale(stream, factors_.view(), exponent_);
  column_origins_ = geqp3(stream, factors_.view(), tau_.view());
  rank_ = rank_of(stream.read(diagonal_of(factors_.view())), rule);
}

template <class T>
Scratch<T> JacobiSvd<T>::adjoint_of_r() const {
  Scratch<T> x(stream_, factors_.cols, rank_);
  stream_.submit(op::Fill<T>{x, T(0), T(0)});
  stream_.submit(op::Transpose<T>{Op::adjoint, factors_.row_range(0, rank_), x, Region::lower()});
  return x;
}

template <class T>
Real<T> JacobiSvd<T>::scaled_condition(Uplo uplo) const {
  if (rank_ == 0) return 1;
  const Scratch<T> copy = adjoint_of_r();
  const DeviceView<T> triangle = copy.row_range(0, rank_);
  if (uplo == Uplo::upper) {
    stream_.submit(op::Copy<T>{factors_.block(0, 0, rank_, rank_), triangle, Region::upper(),
                               op::Outside::zero});
  }
  make_unit_columns(stream_, triangle);
  const Op first = uplo == Uplo::lower ? Op::none : Op::adjoint;
  return std::sqrt(
      estimate_inverse_norm<T>(stream_, triangle,
                               {{uplo, first, Diag::stored}, {uplo, opposite(first), Diag::stored}},
                               Op::none, 1 / safe_minimum<T>)
          .estimate);
}

template <class T>
std::vector<Real<T>> JacobiSvd<T>::find_values(bool want_u) {
  const Index n = factors_.cols;
  if (rank_ == 0) return std::vector<R>(n);
  rotated_ = orthogonalize_columns<T>(stream_, adjoint_of_r(), want_u);
  const Scratch<R> on_device(stream_, rotated_.columns.cols);
  stream_.submit(op::MeasureNorms<T>{rotated_.columns.row_range(0, n), on_device});
  const std::vector<R> norms = stream_.read(on_device.view());
  value_origins_ = from_largest(norms);
  value_origins_.resize(rank_);
  std::vector<R> values = gather(norms, value_origins_);
  // Pivoting may have missed a tiny value.
  const bool is_in_range = can_be_squared(values.back());
  scale_by_power_of_two(values, -exponent_);
  // LAPACK would return these with a scale factor.
  if (!is_in_range || values.back() < safe_minimum<R> || !std::isfinite(values.front())) {
    throw CpuIsMoreAccurate{"a singular value is out of range"};
  }
  values.resize(n);
  return values;
}

// Rounding has changed the lengths of V's columns too.
template <class T>
void JacobiSvd<T>::take_sorted(DeviceInput<T> rotated, DeviceView<T> target) const {
  stream_.submit(op::GatherColumns<T>{rotated, upload(stream_, value_origins_), target});
  make_unit_columns(stream_, target);
}

template <class T>
void JacobiSvd<T>::left_vectors(DeviceView<T> u) const {
  const Scratch<T> sorted(stream_, u.rows, u.cols);
  stream_.submit(op::Fill<T>{sorted, T(0), T(1)});
  if (rank_ > 0)
    take_sorted(rotated_.columns.from(factors_.cols), sorted.block(0, 0, rank_, rank_));
  ormqr<T>(stream_, Side::left, Op::none, factors_, tau_, sorted);
  scatter_rows<T>(stream_, sorted, row_origins_, u);
}

template <class T>
void JacobiSvd<T>::right_vectors(DeviceView<T> v) const {
  const Index n = factors_.cols;
  const Scratch<T> pivoted(stream_, n, n);
  stream_.submit(op::Fill<T>{pivoted, T(0), T(1)});
  const DeviceView<T> found = pivoted.col_range(0, rank_);
  if (rank_ > 0) take_sorted(rotated_.columns.row_range(0, n), found);
  if (rank_ > 0 && rank_ < n) {
    // The rest of their Q spans the null space.
    const Scratch<T> reflectors(stream_, n, rank_);
    const Scratch<T> tau(stream_, rank_);
    stream_.submit(op::Copy<T>{found, reflectors});
    geqrf(stream_, reflectors.view(), tau.view());
    ormqr<T>(stream_, Side::left, Op::none, reflectors, tau, pivoted.from(0, rank_));
  }
  scatter_rows<T>(stream_, pivoted, column_origins_, v);
}

LAPWING_INSTANTIATE_TYPE(class JacobiSvd);

}  // namespace lapwing::algorithms
