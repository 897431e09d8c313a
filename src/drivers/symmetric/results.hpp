// LAPACK's ways of asking for part of a spectrum, and of returning it.
#pragma once

#include <vector>

#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "staging/lists.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

inline algorithms::Selection select(char range, double vl, double vu, Index il, Index iu) {
  if (range == 'V') return {.lower = vl, .upper = vu};
  if (range == 'I') return {.ranks = {il - 1, iu}};
  return {};
}

template <class T>
void store_pairs(Transaction& transaction, const algorithms::Eigenpairs<T>& pairs,
                 Operand<Real<T>> w, Operand<T> z) {
  if (!pairs.vectors.empty()) transaction.store(pairs.vectors, z.col_range(0, pairs.vectors.cols));
  store_list(transaction, pairs.values, w);
}

}  // namespace lapwing::drivers
