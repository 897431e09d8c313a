// Whole routines for the members of a batch (core/batch.hpp), with a thread block for each.
//
// `infos` has an entry for each member, and one whose entry is not 0 is passed over. A block works
// on room() entries of shared memory, or of its column of `spill` if that is not empty.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// The least and the greatest of some binary exponents.
struct Exponents {
  int least = 1 << 20;
  int greatest = -(1 << 20);

  LAPWING_PORTABLE Exponents with(Exponents other) const {
    return {min(least, other.least), max(greatest, other.greatest)};
  }
  int spread() const { return max(greatest - least, 0); }
};

// Each size is that of the largest real or imaginary part, and NaN counts as infinity.
template <class R>
struct MemberScale {
  R largest = 0;
  Exponents lines = {};      // Of the rows and columns that are not zero.
  Exponents couplings = {};  // The same without the diagonal.
  int is_narrow = 1;         // Tridiagonal, or narrower.
};

// A region with a real diagonal stands for the whole Hermitian matrix.
template <class T>
struct MeasureEach {
  DeviceView<const T> a;
  Region region;
  DeviceView<MemberScale<Real<T>>> scales;
};

// getrf, or gesv if b is not empty. Each member has a column of pivots, which count from 0.
template <class T>
struct FactorEachLu {
  DeviceView<T> a;
  DeviceView<Index> pivots;
  DeviceView<T> b;
  DeviceView<Index> infos;
  DeviceView<T> spill = {};

  LAPWING_PORTABLE Index room() const { return (a.rows | 1) * (a.cols / infos.rows); }
};

// potrf, or posv if b is not empty.
template <class T>
struct FactorEachCholesky {
  Uplo uplo;
  DeviceView<T> a;
  DeviceView<T> b;
  DeviceView<Index> infos;
  DeviceView<T> spill = {};

  LAPWING_PORTABLE Index room() const { return (a.rows | 1) * a.rows; }
};

// The next two use Jacobi's method, and pass over a member whose scale is not finite.
template <class R>
struct JacobiOutcome {
  R faintest_end;  // The least first or last entry, zeros apart, of a narrow member's vectors.
  int has_converged;
  int is_indefinite;  // By more than rounding errors.
};

// They scale the largest entry to this power of two, so that squares span the range of numbers.
template <class T>
inline constexpr int working_exponent = std::numeric_limits<Real<T>>::max_exponent / 2 - 16;

// A column of ascending eigenvalues for each member, and vectors unless that view is empty.
template <class T>
struct DiagonalizeEach {
  Uplo uplo;
  DeviceView<const T> a;
  DeviceView<const MemberScale<Real<T>>> scales;
  DeviceView<Real<T>> values;
  DeviceView<T> vectors;
  DeviceView<JacobiOutcome<Real<T>>> outcomes;
  DeviceView<T> spill = {};

  LAPWING_PORTABLE Index even_order() const { return round_up(a.rows, 2); }
  LAPWING_PORTABLE Index room() const {
    return even_order() * (even_order() + (vectors.empty() ? 0 : a.rows));
  }
};

// A column of descending singular values for each member. u and vt are empty, thin or square.
template <class T>
struct DecomposeEach {
  DeviceView<const T> a;
  DeviceView<const MemberScale<Real<T>>> scales;
  DeviceView<Real<T>> values;
  DeviceView<T> u;
  DeviceView<T> vt;
  DeviceView<JacobiOutcome<Real<T>>> outcomes;
  DeviceView<T> spill = {};

  LAPWING_PORTABLE Index longer_side() const { return max(a.rows, a.cols / values.cols); }
  // The number of singular vectors of that length, or of the values if none are wanted.
  LAPWING_PORTABLE Index long_vectors() const {
    return max(values.rows, max(u.cols / values.cols, vt.rows));
  }
  LAPWING_PORTABLE Index room() const {
    return (longer_side() + 1) * long_vectors() + (u.empty() ? 0 : values.rows * values.rows);
  }
};

using BatchSolverOperations =
    device::InAllPrecisions<MeasureEach, FactorEachLu, FactorEachCholesky>;
using BatchSpectralOperations = device::InAllPrecisions<DiagonalizeEach, DecomposeEach>;

}  // namespace lapwing::op
