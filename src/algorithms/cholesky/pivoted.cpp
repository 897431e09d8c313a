#include "algorithms/cholesky/pivoted.hpp"

#include <numeric>
#include <utility>

#include "algorithms/common/diagonal.hpp"
#include "algorithms/common/real_diagonal.hpp"
#include "algorithms/indefinite/panels.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {

template <class T>
PivotedCholesky pstrf(Stream& stream, Uplo uplo, DeviceView<T> a, Real<T> tolerance) {
  using R = Real<T>;
  if (tolerance < 0) {
    R largest = 0;
    for (const R entry : read_real_diagonal<T>(stream, a)) largest = max(largest, entry);
    tolerance = static_cast<R>(a.rows) * (epsilon<T> / 2) * largest;
  }
  const auto mirror_into = [&](Uplo target) {
    if (uplo == Uplo::upper)
      stream.submit(op::Transpose<T>{Op::adjoint, a, a, Region::strictly(target)});
  };

  mirror_into(Uplo::lower);
  const BlockPivots pivots(stream, a.rows);
  const Index rank = factor_by_panels<T>(
      stream, {op::Symmetry::hermitian, op::Pivoting::cholesky, false, tolerance}, a, pivots);
  const auto steps = pivots.rows.row_range(0, rank);
  apply_later_exchanges(stream, a, steps);
  make_diagonal_real(stream, a);
  mirror_into(Uplo::upper);

  std::vector<Index> order(a.rows);
  std::iota(order.begin(), order.end(), 0);
  for (Index k = 0; const Index partner : stream.read(steps)) std::swap(order[k++], order[partner]);
  return {rank, std::move(order)};
}

LAPWING_INSTANTIATE(pstrf);

}  // namespace lapwing::algorithms
