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

// The solvers have no vector that fails to converge.
inline void store_count_and_failures(Transaction& transaction, std::size_t found, IntegerOperand m,
                                     IntegerOperand ifail) {
  store_count(transaction, found, m);
  if (ifail.size > 0) transaction.store_integers(std::vector<Index>(found), ifail);
}

// Any of a vector's entries may be nonzero.
inline void store_count_and_supports(Transaction& transaction, std::size_t found, IntegerOperand m,
                                     Index order, IntegerOperand isuppz) {
  store_count(transaction, found, m);
  if (isuppz.size == 0) return;
  std::vector<Index> supports;
  for (std::size_t j = 0; j < found; ++j) supports.insert(supports.end(), {1, order});
  transaction.store_integers(supports, isuppz);
}

}  // namespace lapwing::drivers
