#include "algorithms/symmetric/one_stage.hpp"

#include "algorithms/common/diagonal.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/reduction/tridiagonal.hpp"
#include "algorithms/two_stage/band_reduction.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reversal.hpp"

namespace lapwing::algorithms {
namespace {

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

}  // namespace

template <class T>
Tridiagonal<Real<T>> reduce_in_one_stage(Stream& stream, Uplo uplo, DeviceView<T> a,
                                         Real<T> largest, const Grading& grading, DeviceView<T> tau,
                                         FunctionRef<void()> meanwhile) {
  const auto stage = stream.stage("reduce to tridiagonal");
  // The band reduction is slower, but rescales each column, and can be taken all the way.
  const bool needs_rescaling = squares_underflow<Real<T>>(max(grading.depth, grading.line_spread));
  const int exponent = needs_rescaling ? 0 : normalize(stream, a, largest);
  // The upper form is the lower one of the reversed matrix.
  if (uplo == Uplo::upper) stream.submit(op::Reverse<T>{a});
  needs_rescaling ? reduce_to_band(stream, a, 1, tau) : tridiagonalize(stream, a, tau);
  if (uplo == Uplo::upper) {
    stream.submit(op::Reverse<T>{a});
    stream.submit(op::Reverse<T>{tau});
  }
  meanwhile();
  Tridiagonal<Real<T>> t = read_tridiagonal(stream, uplo, a);
  t.scale(-exponent);
  return t;
}

template <class T>
Tridiagonal<Real<T>> sytrd(Stream& stream, Hermitian<T> matrix, DeviceView<T> tau) {
  const auto [grading, exponent] = matrix.complete_and_make_safe(stream);
  Tridiagonal<Real<T>> t = reduce_in_one_stage(
      stream, matrix.uplo, matrix.a, std::ldexp(matrix.largest, exponent), grading, tau, [] {});
  t.scale(-exponent);
  write_row(stream, t.diagonal, diagonal_of(matrix.a));
  write_row(stream, t.off_diagonal, off_diagonal_of(matrix.a, matrix.uplo));
  return t;
}

LAPWING_INSTANTIATE(reduce_in_one_stage);
LAPWING_INSTANTIATE(sytrd);

}  // namespace lapwing::algorithms
