#include "algorithms/symmetric/one_stage.hpp"

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/reduction/on_chip.hpp"
#include "algorithms/two_stage/band_reduction.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reversal.hpp"
#include "device/operations/sytrd.hpp"

namespace lapwing::algorithms {
namespace {

// The diagonal of a square matrix, as a row.
template <class T>
DeviceView<T> diagonal_of(DeviceView<T> a) {
  return {a.data, 1, a.cols, a.ld + 1};
}

template <class T>
DeviceView<T> off_diagonal_of(DeviceView<T> a, Uplo uplo) {
  const Index row = uplo == Uplo::lower ? 1 : 0;
  return diagonal_of(a.block(row, 1 - row, a.rows - 1, a.rows - 1));
}

template <class T>
Tridiagonal<Real<T>> read_tridiagonal(Stream& stream, Uplo uplo, DeviceView<T> a) {
  const Scratch<T> both(stream, 2 * a.rows - 1);
  stream.submit(op::Transpose<T>{Op::transpose, diagonal_of(a), both.row_range(0, a.rows)});
  stream.submit(op::Transpose<T>{Op::transpose, off_diagonal_of(a, uplo), both.from(a.rows)});
  Tridiagonal<Real<T>> t;
  for (const T entry : stream.read(both.view())) {
    (t.order() < a.rows ? t.diagonal : t.off_diagonal).push_back(real(entry));
  }
  return t;
}

template <class T>
void write_row(Stream& stream, const std::vector<Real<T>>& values, DeviceView<T> row) {
  const Scratch<T> column = upload(stream, std::vector<T>(values.begin(), values.end()));
  stream.submit(op::Transpose<T>{Op::transpose, column, row});
}

// Each off-diagonal entry is the norm of the column that its reflector cleared.
template <class T>
bool is_clear_of_underflow(const std::vector<Real<T>>& norms, const std::vector<T>& tau) {
  const Real<T> smallest_safe = std::sqrt(safe_minimum<T>) / epsilon<T>;
  for (std::size_t i = 0; i < norms.size(); ++i) {
    const bool is_identity = norms[i] == 0 && tau[i] == T(0);
    if (!is_identity && !(std::fabs(norms[i]) >= smallest_safe)) return false;
  }
  return true;
}

// The upper form is the lower one of the reversed matrix.
template <class T, class ReduceLower>
void reduce_triangle(Stream& stream, Uplo uplo, DeviceView<T> a, DeviceView<T> tau,
                     ReduceLower reduce_lower) {
  tau = tau.row_range(0, a.rows - 1);
  if (uplo == Uplo::upper) stream.submit(op::Reverse<T>{a});
  reduce_lower(tau);
  if (uplo == Uplo::upper) {
    stream.submit(op::Reverse<T>{a});
    stream.submit(op::Reverse<T>{tau});
  }
}

}  // namespace

template <class T>
std::optional<Tridiagonal<Real<T>>> try_vendor_sytrd(Stream& stream, Uplo uplo, DeviceView<T> a,
                                                     DeviceView<T> tau) {
  const auto stage = stream.stage("reduce to tridiagonal");
  const Scratch<T> reduced(stream, a.rows, a.cols);
  const Scratch<Real<T>> d(stream, a.rows);
  const Scratch<Real<T>> e(stream, a.rows);
  const Scratch<int> info(stream, 1);
  stream.submit(op::Copy<T>{a, reduced});
  stream.submit(op::Sytrd<T>{uplo, reduced, d, e, tau, info});

  Tridiagonal<Real<T>> t{stream.read(d.view()), stream.read(e.view())};
  t.off_diagonal.pop_back();
  if (!is_clear_of_underflow(t.off_diagonal, stream.read(tau)) ||
      !std::isfinite(largest_entry<T>(stream, reduced, Region::triangle(uplo)))) {
    return std::nullopt;
  }
  stream.submit(op::Copy<T>{reduced, a, Region::triangle(uplo)});
  return t;
}

template <class T>
std::optional<Tridiagonal<Real<T>>> try_one_stage(Stream& stream, Uplo uplo, DeviceView<T> a,
                                                  Real<T> largest, const Grading& grading,
                                                  DeviceView<T> tau,
                                                  FunctionRef<void()> meanwhile) {
  if (!fits_on_chip(stream.properties(), a) ||
      squares_underflow<Real<T>>(max(grading.depth, grading.line_spread))) {
    if (a.rows > largest_vendor_sytrd) return std::nullopt;
    auto t = try_vendor_sytrd(stream, uplo, a, tau);
    if (t) meanwhile();
    return t;
  }
  const auto stage = stream.stage("reduce to tridiagonal");
  const int exponent = normalize(stream, a, largest);
  reduce_triangle(stream, uplo, a, tau,
                  [&](DeviceView<T> scalars) { tridiagonalize_on_chip(stream, a, scalars); });
  meanwhile();
  Tridiagonal<Real<T>> t = read_tridiagonal(stream, uplo, a);
  t.scale(-exponent);
  return t;
}

template <class T>
Tridiagonal<Real<T>> sytrd(Stream& stream, Hermitian<T> matrix, DeviceView<T> tau) {
  const Uplo uplo = matrix.uplo;
  const DeviceView<T> a = matrix.a;
  const auto [grading, exponent] = matrix.complete_and_make_safe(stream);
  std::optional<Tridiagonal<Real<T>>> t =
      try_one_stage(stream, uplo, a, std::ldexp(matrix.largest, exponent), grading, tau, [] {});
  if (!t) {
    // The band reduction rescales each column, and can be taken all the way.
    reduce_triangle(stream, uplo, a, tau,
                    [&](DeviceView<T> scalars) { reduce_to_band(stream, a, 1, scalars); });
    t = read_tridiagonal(stream, uplo, a);
  }
  t->scale(-exponent);
  write_row(stream, t->diagonal, diagonal_of(a));
  write_row(stream, t->off_diagonal, off_diagonal_of(a, uplo));
  return std::move(*t);
}

LAPWING_INSTANTIATE(try_vendor_sytrd);
LAPWING_INSTANTIATE(try_one_stage);
LAPWING_INSTANTIATE(sytrd);

}  // namespace lapwing::algorithms
