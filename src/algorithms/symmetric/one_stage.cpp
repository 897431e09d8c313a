#include "algorithms/symmetric/one_stage.hpp"

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/upload.hpp"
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
std::vector<Real<T>> read_real_parts(Stream& stream, DeviceView<T> row) {
  const Scratch<T> column(stream, row.cols);
  stream.submit(op::Transpose<T>{Op::transpose, row, column});
  std::vector<Real<T>> parts;
  for (const T entry : stream.read(column.view())) parts.push_back(real(entry));
  return parts;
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

// The band reduction, taken all the way. The upper form is the lower one of the reversed matrix.
template <class T>
Tridiagonal<Real<T>> reduce_column_by_column(Stream& stream, Uplo uplo, DeviceView<T> a,
                                             DeviceView<T> tau) {
  if (uplo == Uplo::upper) stream.submit(op::Reverse<T>{a});
  reduce_to_band(stream, a, 1, tau);
  if (uplo == Uplo::upper) {
    stream.submit(op::Reverse<T>{a});
    stream.submit(op::Reverse<T>{tau});
  }
  return {read_real_parts(stream, diagonal_of(a)),
          read_real_parts(stream, off_diagonal_of(a, uplo))};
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
Tridiagonal<Real<T>> sytrd(Stream& stream, Hermitian<T> matrix, DeviceView<T> tau) {
  const Uplo uplo = matrix.uplo;
  const DeviceView<T> a = matrix.a;
  const int exponent = matrix.complete_and_make_safe(stream);
  std::optional<Tridiagonal<Real<T>>> t;
  if (a.rows <= largest_vendor_sytrd) t = try_vendor_sytrd(stream, uplo, a, tau);
  if (!t) t = reduce_column_by_column(stream, uplo, a, tau.row_range(0, a.rows - 1));
  t->scale(-exponent);
  write_row(stream, t->diagonal, diagonal_of(a));
  write_row(stream, t->off_diagonal, off_diagonal_of(a, uplo));
  return std::move(*t);
}

LAPWING_INSTANTIATE(try_vendor_sytrd);
LAPWING_INSTANTIATE(sytrd);

}  // namespace lapwing::algorithms
