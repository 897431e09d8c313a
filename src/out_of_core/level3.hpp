// Level-3 BLAS on host matrices that do not fit on the device: each operation is halved until its
// operands do. The inputs have been screened, and alpha is not zero unless there are no terms.
#pragma once

#include <cstddef>
#include <optional>

#include "staging/in_core_level3.hpp"
#include "staging/transaction.hpp"

namespace lapwing::out_of_core {

template <class T>
class Tiles {
 public:
  using Input = Operand<const T>;

  // Throws DeviceError if there is too little room for an operation of this order.
  Tiles(Transaction& call, Index order);

  void gemm(Op op_a, Op op_b, T alpha, Input a, Input b, T beta, Operand<T> c) const;
  void symm(op::Symmetry symmetry, Side side, Uplo uplo, T alpha, Input a, Input b, T beta,
            Operand<T> c) const;
  void update_triangle(RankUpdate form, T alpha, Input a, std::optional<Input> b, T beta,
                       Operand<T> c) const;
  void trmm(Triangular form, T alpha, Input a, Operand<T> b) const;
  void trsm(Triangular form, T alpha, Input a, Operand<T> b) const;

 private:
  template <class InCore>
  bool run_if_fits(Index entries, InCore in_core) const;
  // c = alpha op(a) b + beta c, or alpha b op(a) + beta c from the right.
  void multiply(Side side, Op op, T alpha, Input a, Input b, T beta, Operand<T> c) const;
  void triangular(bool solves, Triangular form, T alpha, Input a, Operand<T> b) const;

  Transaction& call_;
  Index capacity_ = 0;
};

}  // namespace lapwing::out_of_core
