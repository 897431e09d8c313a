// Writes to the caller the small results that the host holds.
#pragma once

#include <cstddef>
#include <vector>

#include "staging/transaction.hpp"

namespace lapwing {

// Writes the operand's first entries. An empty operand is an output that the call does not want.
template <class T>
void store_list(Transaction& transaction, const std::vector<T>& values, Operand<T> operand) {
  const auto count = static_cast<Index>(values.size());
  if (count == 0 || operand.empty()) return;
  transaction.store_from_host(HostView<const T>{values.data(), count}, operand.row_range(0, count));
}

inline void store_count(Transaction& transaction, std::size_t count, IntegerOperand operand) {
  const Index value[] = {static_cast<Index>(count)};
  transaction.store_integers(value, operand);
}

}  // namespace lapwing
