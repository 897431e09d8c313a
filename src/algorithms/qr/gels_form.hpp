// Which of its four problems a call of gels poses.
#pragma once

#include "core/options.hpp"
#include "core/scalar.hpp"

namespace lapwing::algorithms {

// The LQ factorization of a wide matrix is the adjoint of its adjoint's QR, so only whether op(A)
// is tall decides the steps of the solution.
struct GelsForm {
  GelsForm(Op op, Index rows, Index cols)
      : is_wide(rows < cols),
        is_overdetermined(is_wide == (op != Op::none)),
        order(min(rows, cols)),
        equations(op == Op::none ? rows : cols),
        unknowns(op == Op::none ? cols : rows) {}

  Op op_of_r() const { return is_overdetermined ? Op::none : Op::adjoint; }

  // Undoes the scaling of A and B by those powers of two, through rescale(rows of x, exponent). The
  // rows after the solution hold the residual, which does not depend on A's scale.
  template <class Solution, class Rescale>
  void restore_scale(Solution x, int a_exponent, int b_exponent, Rescale rescale) const {
    rescale(x.row_range(0, unknowns), a_exponent - b_exponent);
    rescale(x.from(unknowns), -b_exponent);
  }

  bool is_wide;
  bool is_overdetermined;
  Index order;
  Index equations;
  Index unknowns;
};

}  // namespace lapwing::algorithms
