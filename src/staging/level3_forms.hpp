// The options of level-3 BLAS.
#pragma once

#include "core/options.hpp"
#include "core/region.hpp"
#include "device/operations/blas.hpp"

namespace lapwing {

// Of syrk and its relatives.
struct RankUpdate {
  op::Symmetry symmetry;
  Uplo uplo;
  Op op;
};

// Of trmm and trsm.
struct Triangular {
  Side side;
  Uplo uplo;
  Op op;
  Diag diag;

  Region region() const { return Region::triangle(uplo, diag); }
  // From the right, whether b's first columns are computed from its last.
  constexpr bool acts_as_lower() const { return (uplo == Uplo::lower) == (op == Op::none); }
};

}  // namespace lapwing
