// pstrf.
#pragma once

#include "algorithms/cholesky/pivoted.hpp"
#include "staging/lists.hpp"

namespace lapwing::drivers {

template <class T>
Index pstrf(Transaction& call, Uplo uplo, Operand<T> a, IntegerOperand piv, IntegerOperand rank,
            Real<T> tolerance) {
  const DeviceView<T> factor = call.load_copy(a, Region::hermitian(uplo));
  algorithms::PivotedCholesky result = algorithms::pstrf(call.stream(), uplo, factor, tolerance);
  for (Index& row : result.order) ++row;
  call.store(factor, a, Region::triangle(uplo));
  call.store_integers(result.order, piv);
  store_count(call, result.rank, rank);
  return result.rank < a.rows ? 1 : 0;
}

}  // namespace lapwing::drivers
