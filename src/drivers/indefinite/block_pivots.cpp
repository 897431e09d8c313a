#include "drivers/indefinite/block_pivots.hpp"

#include <cstdlib>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace lapwing::drivers {
namespace {

// From the caller's numbering to the device's, or back.
Index reflected(Uplo uplo, Index order, Index position) {
  return uplo == Uplo::lower ? position : order - 1 - position;
}

}  // namespace

// Bunch and Kaufman's block of order 2 has one exchange, which both its entries name. A rook's has
// two.
algorithms::BlockPivots load_block_pivots(Transaction& call, algorithms::IndefiniteForm form,
                                          IntegerOperand ipiv) {
  const Index n = ipiv.size;
  const std::vector<Index> given = call.load_integers(ipiv);
  std::vector<Index> rows(n);
  std::vector<Index> orders(n);
  for (Index k = 0; k < n; ++k) {
    const Index pivot = given[reflected(form.uplo, n, k)];
    orders[k] = k > 0 && orders[k - 1] == 2 ? 0 : (pivot < 0 ? 2 : 1);
    const bool stays = orders[k] == 2 && form.pivoting != op::Pivoting::rook;
    rows[k] = stays ? k : reflected(form.uplo, n, std::abs(pivot) - 1);
    if (rows[k] < k || rows[k] >= n) {
      throw IllegalOperand{ipiv.data,
                           concat("holds ", pivot, " at position ", reflected(form.uplo, n, k) + 1,
                                  ", which is not a row that remained at that step")};
    }
  }
  algorithms::BlockPivots pivots(call.stream(), n);
  call.stream().upload({rows.data(), n}, pivots.rows.view());
  call.stream().upload({orders.data(), n}, pivots.orders.view());
  return pivots;
}

void store_block_pivots(Transaction& call, algorithms::IndefiniteForm form,
                        const algorithms::BlockPivots& pivots, IntegerOperand ipiv) {
  const Index n = ipiv.size;
  const std::vector<Index> rows = call.stream().read(pivots.rows);
  const std::vector<Index> orders = call.stream().read(pivots.orders);
  std::vector<Index> result(n);
  for (Index k = 0; k < n; ++k) {
    const bool names_next = orders[k] == 2 && form.pivoting != op::Pivoting::rook;
    const Index partner = reflected(form.uplo, n, rows[names_next ? k + 1 : k]) + 1;
    result[reflected(form.uplo, n, k)] = orders[k] == 1 ? partner : -partner;
  }
  call.store_integers(result, ipiv);
}

}  // namespace lapwing::drivers
