// Generalized eigenproblems with B = L L' positive definite, as standard ones.
#pragma once

#include "algorithms/cholesky/cholesky.hpp"
#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// LAPACK's itype.
enum class PencilType : char { ax_equals_bx = 1, abx = 2, bax = 3 };

template <class T>
struct Pencil {
  PencilType type;
  Uplo uplo;
  DeviceView<const T> factor;  // B's, from potrf.

  // Replaces A's triangle by that of inverse(L) A inverse(L'), or of L' A L for the product types.
  // The other triangle is workspace.
  void make_standard(Stream& stream, DeviceView<T> a) const;
  // Turns the standard problem's eigenvectors into the pencil's.
  void recover_vectors(Stream& stream, DeviceView<T> vectors) const;

 private:
  // op_l(factor) is L.
  Op op_l() const { return as_lower(uplo); }
};

}  // namespace lapwing::algorithms
