// LU, Cholesky and QR of host matrices that do not fit on the device, and solves with their
// factors.
//
// Each is left-looking: the earlier panels stream past a slab, and the in-core algorithm then
// factors it. So the matrix is written once, and a slab as wide as memory allows is reread least
// often. The inputs are screened first, because the caller's arrays change long before the end.
#pragma once

#include "core/options.hpp"
#include "staging/transaction.hpp"

namespace lapwing::out_of_core {

// With an empty b, these only factor.
template <class T>
Index gesv(Transaction& call, Operand<T> a, IntegerOperand ipiv, Operand<T> b);
template <class T>
Index posv(Transaction& call, Uplo uplo, Operand<T> a, Operand<T> b);

template <class T>
Index getrs(Transaction& call, Op op, InputOperand<T> a, IntegerOperand ipiv, Operand<T> b);
template <class T>
Index potrs(Transaction& call, Uplo uplo, InputOperand<T> a, Operand<T> b);

template <class T>
Index geqrf(Transaction& call, Operand<T> a, Operand<T> tau);
template <class T>
Index gels(Transaction& call, Op op, Operand<T> a, Operand<T> b);

}  // namespace lapwing::out_of_core
