// LU and Cholesky factorizations in band storage, and Cholesky's in packed storage.
#pragma once

#include <vector>

#include "algorithms/cholesky/cholesky.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/inverse/inverse.hpp"
#include "core/text.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/exchanges.hpp"
#include "drivers/band/band_operand.hpp"
#include "drivers/band/packed_operand.hpp"

namespace lapwing::drivers {

// On the device, a pivot counts from the first row of its panel.
inline Scratch<Index> load_band_pivots(Transaction& call, IntegerOperand ipiv, Index kl,
                                       Index panel_width) {
  std::vector<Index> pivots = call.load_integers(ipiv);
  for (Index k = 0; k < ipiv.size; ++k) {
    if (pivots[k] <= k || pivots[k] > min(k + 1 + kl, ipiv.size)) {
      throw IllegalOperand{ipiv.data, concat("holds ", pivots[k], " at position ", k + 1,
                                             ", which is not a row of that column's lower band")};
    }
    pivots[k] -= k / panel_width * panel_width + 1;
  }
  return algorithms::upload(call.stream(), pivots);
}

inline void store_band_pivots(Transaction& call, DeviceView<const Index> on_device,
                              Index panel_width, IntegerOperand ipiv) {
  std::vector<Index> pivots = call.stream().read(on_device);
  for (Index k = 0; k < ipiv.size; ++k) pivots[k] += k / panel_width * panel_width + 1;
  call.store_integers(pivots, ipiv);
}

template <class T>
Index gbsv(Transaction& call, Index m, Index kl, Index ku, Operand<T> ab, IntegerOperand ipiv,
           Operand<T> b) {
  Stream& stream = call.stream();
  const BandOperand<T> a(call, ab, m, {kl, kl + ku}, {kl, ku});
  const auto x = call.load(b);
  const Scratch<Index> pivots(stream, ipiv.size);

  const Index info = algorithms::gbtrf(stream, a.band(), pivots);
  const bool solves = info == 0 && !b.empty();
  if (solves) algorithms::gbtrs(stream, Op::none, a.band(), pivots, x);
  stream.submit(op::ApplyLaterExchanges<T>{.l = a.band().dense(),
                                           .pivots = pivots,
                                           .panel_width = a.band().panel_width(),
                                           .undo = true});

  a.store(ab, m, ab.cols);
  store_band_pivots(call, pivots, a.band().panel_width(), ipiv);
  if (solves) call.store(x, b);
  return info;
}

template <class T>
Index gbtrs(Transaction& call, Op op, Index kl, Index ku, InputOperand<T> ab, IntegerOperand ipiv,
            Operand<T> b) {
  const BandOperand<T> factors(call, ab, ab.cols, {kl, kl + ku}, {kl, kl + ku});
  const algorithms::PaddedBand<T>& band = factors.band();
  const Scratch<Index> pivots = load_band_pivots(call, ipiv, kl, band.panel_width());
  const auto x = call.load(b);
  call.stream().submit(op::ApplyLaterExchanges<T>{band.dense(), pivots, band.panel_width()});
  algorithms::gbtrs(call.stream(), op, band, pivots, x);
  call.store(x, b);
  return 0;
}

constexpr Region half_band(Uplo uplo, Index kd, bool real_diagonal = false) {
  return {uplo == Uplo::lower ? kd : 0, uplo == Uplo::upper ? kd : 0, real_diagonal};
}

// Leaves what LAPACK does where a Cholesky factorization fails: the pivot that is not positive.
// `columns` are those in which its row of L has entries, and it follows them.
template <class T>
void restore_failed_pivot(Stream& stream, Uplo uplo, DeviceView<T> factor, Range columns,
                          DeviceInput<T> given) {
  const Range failed{columns.end, columns.end + 1};
  const auto pivot = algorithms::block_of_l(uplo, factor, failed, failed);
  stream.submit(op::Copy<T>{given, pivot, Region::hermitian(uplo)});
  stream.submit(op::Syrk<T>{op::Symmetry::hermitian, uplo, algorithms::as_lower(uplo), T(-1),
                            algorithms::block_of_l(uplo, factor, failed, columns), T(1), pivot});
}

template <class T>
Index pbsv(Transaction& call, Uplo uplo, Index kd, Operand<T> ab, Operand<T> b) {
  const BandOperand<T> a(call, ab, ab.cols, half_band(uplo, kd), half_band(uplo, kd, true));
  const auto x = call.load(b);

  const Index info = algorithms::pbtrf(call.stream(), uplo, a.band());
  const bool solves = info == 0 && !b.empty();
  if (solves) algorithms::pbtrs(call.stream(), uplo, a.band(), x);
  if (info > 0) {
    restore_failed_pivot(call.stream(), uplo, a.band().dense(), {max(info - 1 - kd, 0), info - 1},
                         a.given_diagonal(info - 1));
  }

  const Index reached = info == 0 ? ab.cols : info;
  a.store(ab, reached, reached);
  if (solves) call.store(x, b);
  return info;
}

template <class T>
Index pbtrs(Transaction& call, Uplo uplo, Index kd, InputOperand<T> ab, Operand<T> b) {
  const BandOperand<T> factor(call, ab, ab.cols, half_band(uplo, kd), half_band(uplo, kd));
  const auto x = call.load(b);
  algorithms::pbtrs(call.stream(), uplo, factor.band(), x);
  call.store(x, b);
  return 0;
}

template <class T>
Index ppsv(Transaction& call, Uplo uplo, Index n, Operand<T> ap, Operand<T> b) {
  Stream& stream = call.stream();
  const PackedOperand a(call, op::Symmetry::hermitian, uplo, n, ap);
  const DeviceView<T> factor = a.matrix();
  const auto x = call.load(b);

  const Index info = algorithms::potrf(stream, uplo, factor);
  const bool solves = info == 0 && !b.empty();
  if (solves) algorithms::potrs(stream, uplo, factor, x);
  if (info > 0)
    restore_failed_pivot(stream, uplo, factor, {0, info - 1}, a.given_diagonal(info - 1));

  a.store(info == 0 ? factor : factor.block(0, 0, info, info));
  if (solves) call.store(x, b);
  return info;
}

template <class T>
void pptrs(Transaction& call, Uplo uplo, InputOperand<T> ap, Operand<T> b) {
  const PackedOperand factor(call, op::Symmetry::symmetric, uplo, b.rows, ap);
  const auto x = call.load(b);
  algorithms::potrs<T>(call.stream(), uplo, factor.matrix(), x);
  call.store(x, b);
}

template <class T>
Index pptri(Transaction& call, Uplo uplo, Index n, Operand<T> ap) {
  const PackedOperand a(call, op::Symmetry::symmetric, uplo, n, ap);
  const Index info = algorithms::invert_from_factor<T>(call.stream(), uplo, a.matrix());
  if (info == 0) a.store(a.matrix());
  return info;
}

}  // namespace lapwing::drivers
