// Between LAPACK's band and packed storage, and views that dense operations can use.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// In band storage each row is a diagonal, and `diagonal` is the row of the main one.
template <class T>
struct BandStorage {
  DeviceView<T> entries;
  Index diagonal;
};

// Copies the entries of a rows x cols matrix that are in the band, which both sides can hold. The
// band's real_diagonal concerns the main diagonal alone.
template <class T>
struct CopyBand {
  BandStorage<const T> source;
  BandStorage<T> target;
  Index rows;
  Index cols;
  Region band;
};

LAPWING_PORTABLE constexpr Index packed_position(Uplo uplo, Index order, Index i, Index j) {
  return i + (uplo == Uplo::lower ? j * (2 * order - j - 1) : j * (j + 1)) / 2;
}

// Sets the other triangle to zero.
template <class T>
struct UnpackTriangle {
  Uplo uplo;
  DeviceView<const T> packed;
  DeviceView<T> a;
};

// a may be a leading block of the matrix of that order.
template <class T>
struct PackTriangle {
  Uplo uplo;
  Index order;
  DeviceView<const T> a;
  DeviceView<T> packed;
};

using CompactStorageOperations = device::InAllPrecisions<CopyBand, UnpackTriangle, PackTriangle>;

}  // namespace lapwing::op
