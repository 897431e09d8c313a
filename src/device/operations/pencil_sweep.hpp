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

// As ChaseBulges. The largest entries of the block's a and b must be near 1.
template <class T>
struct ChasePencilBulges {
  static constexpr int thread_limit = ChaseBulges<T>::thread_limit;

  SweepsInFlight<T> flight;
  Equivalence<T> form;
};

using PencilSweepOperations = device::InAllPrecisions<ChasePencilBulges>;

}  // namespace lapwing::op
