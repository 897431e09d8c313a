// Between LAPACK's pivots, which count from 1, and the device's, which count from 0.
#pragma once

#include <vector>

#include "algorithms/common/upload.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "staging/transaction.hpp"

namespace lapwing {

// A pivot outside the matrix would fault the GPU, so it is refused here.
inline std::vector<Index> checked_pivots(Transaction& call, IntegerOperand ipiv, Index rows) {
  std::vector<Index> pivots = call.load_integers(ipiv);
  for (const Index pivot : pivots) {
    if (pivot < 1 || pivot > rows) {
      throw IllegalOperand{ipiv.data,
                           concat("holds ", pivot, ", which is not a row from 1 to ", rows)};
    }
  }
  return pivots;
}

inline Scratch<Index> load_pivots(Transaction& call, IntegerOperand ipiv, Index rows) {
  std::vector<Index> pivots = checked_pivots(call, ipiv, rows);
  for (Index& pivot : pivots) --pivot;
  return algorithms::upload(call.stream(), pivots);
}

inline void store_pivots(Transaction& call, DeviceView<const Index> on_device,
                         IntegerOperand ipiv) {
  std::vector<Index> pivots = call.stream().read(on_device);
  for (Index& pivot : pivots) ++pivot;
  call.store_integers(pivots, ipiv);
}

}  // namespace lapwing
