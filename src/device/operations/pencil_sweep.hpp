// The multishift QZ iteration on a Hessenberg-triangular pencil (Kagstrom and Kressner, SIAM J.
// Matrix Anal. Appl. 29, 2006). Its chains of bulges move as those of the QR iteration do.
#pragma once

#include "device/operations/multishift.hpp"
#include "device/operations/pencil.hpp"

namespace lapwing::op {

// Four matrices of a window's order must fit in a team's shared memory.
template <class T>
inline constexpr int most_pencil_bulges = sizeof(T) == 4   ? 8
                                          : sizeof(T) == 8 ? 6
                                                           : 4;

// A round's transformations from each side, laid out as for ChaseBulges.
template <class Entry>
struct ChainTransforms {
  DeviceView<Entry> left;
  DeviceView<Entry> right;
};

// As ChaseBulges. The largest entries of the block's a and b must be near 1.
template <class T>
struct ChasePencilBulges {
  BulgeChains chains;
  DeviceView<const Complex<Real<T>>> shifts;
  Equivalence<T> form;
  ChainTransforms<T> transforms;
  ChainTransforms<const T> previous;
};

// As UpdateNearWindows, for a and for b.
template <class T>
struct UpdateNearPencilWindows {
  BulgeChains chains;
  ChainTransforms<const T> transforms;
  DeviceView<T> a;
  DeviceView<T> b;
};

using PencilSweepOperations = device::InAllPrecisions<ChasePencilBulges, UpdateNearPencilWindows>;

}  // namespace lapwing::op
