// Between sytrf's ipiv and the device's pivots. For the upper triangle the device works on the
// matrix with its rows and columns reversed, so positions count from the other end.
#pragma once

#include "algorithms/indefinite/indefinite.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

// Throws IllegalOperand for pivots that no factorization of that triangle has.
algorithms::BlockPivots load_block_pivots(Transaction& call, algorithms::IndefiniteForm form,
                                          IntegerOperand ipiv);

void store_block_pivots(Transaction& call, algorithms::IndefiniteForm form,
                        const algorithms::BlockPivots& pivots, IntegerOperand ipiv);

}  // namespace lapwing::drivers
