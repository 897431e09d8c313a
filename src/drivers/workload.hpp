// What routing knows about a call.
#pragma once

#include "core/scalar.hpp"

namespace lapwing::drivers {

// Routines of one kind reach a similar share of a processor's peak, and cost a similar time for
// each sequential step.
enum class Kind : char {
  product,             // Level-3 BLAS, and what is built from it alone: getrs, ormqr, trtri.
  cholesky,            // potrf, posv.
  factorization,       // LU, QR and the drivers over them.
  batch_solver,        // Many LU or Cholesky factorizations, which the CPU does one to a core.
  reduction,           // Half or more of the work is matrix-vector: gebrd, gehrd, geqp3, sytrf.
  symmetric_eigen,     //
  singular_values,     //
  nonsymmetric_eigen,  //
  unblocked,           // What LAPACK does on one core, at level 1 or 2: QZ, trsyl, trsen.
  matrix_vector,       // Level-2 BLAS, which is worth the GPU only for a kept matrix.
  streaming,           // One pass over memory, which is never worth the link.
};

// Whether the GPU ever takes such a call on host arrays that are not kept.
constexpr bool repays_the_link(Kind kind) {
  return kind != Kind::matrix_vector && kind != Kind::streaming;
}

struct Workload {
  Kind kind;
  Precision precision;
  double flops;  // Real operations: four times the textbook count for complex matrices.
  double steps;  // The length of the sequential chain, usually min(m, n).
  double bytes;  // Across the link, both ways together, if nothing is on the GPU already.
  // The parts of those for which a cached copy is expected, and which are in kept arrays.
  double cached_bytes = 0;
  double kept_bytes = 0;
};

}  // namespace lapwing::drivers
