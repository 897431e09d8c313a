// The factorization L D L' or U D U' of a symmetric or Hermitian matrix, and its uses. All of this
// may overwrite the other triangle.
//
// U D U' is L D L' of the matrix with its rows and columns reversed, and its BlockPivots are that
// matrix's.
#pragma once

#include "algorithms/indefinite/panels.hpp"

namespace lapwing::algorithms {

struct IndefiniteForm {
  op::Symmetry symmetry;
  Uplo uplo;
  op::Pivoting pivoting = op::Pivoting::bunch_kaufman;

  Region region() const { return stored_part(symmetry, uplo); }
};

// Leaves the factors in sytrf's storage. Waits for the stream, and returns LAPACK's info.
template <class T>
Index sytrf(Stream& stream, IndefiniteForm form, DeviceView<T> a, const BlockPivots& pivots);

// Factors, rearranged in their own memory so that L is a true triangular matrix.
template <class T>
class IndefiniteFactors {
 public:
  // From sytrf's storage, or from sytrf_rk's if there is an e.
  IndefiniteFactors(Stream& stream, IndefiniteForm form, DeviceView<T> factors,
                    const BlockPivots& pivots, DeviceView<const T> e = {});

  // LAPACK's info. Waits for the stream.
  Index singularity() const;
  // b = inverse(A) b
  void solve(DeviceView<T> b) const;

  // These two replace the factors: by the inverse, and by sytrf_rk's storage.
  void invert() const;
  void store_as_rk(DeviceView<T> e) const;

 private:
  void divide_by_d(DeviceView<T> b) const;

  Stream& stream_;
  IndefiniteForm form_;
  DeviceView<T> factors_;
  const BlockPivots& pivots_;
  Scratch<T> subdiagonal_;
};

}  // namespace lapwing::algorithms
