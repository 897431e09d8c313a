// The second stage of the reductions to tridiagonal and to bidiagonal form.
#pragma once

#include "device/operation.hpp"
#include "device/operations/sweep_reflectors.hpp"

namespace lapwing::op {

enum class BandKind : char { hermitian, triangular };

// Reduces a band B to Q' B P, which is real, with d on its diagonal and e beside it. A Hermitian B
// is read from a's lower triangle, and Q = P. A triangular one is upper, and starts with a real
// entry. Reflectors are kept unless their view is empty.
//
// Each step of a sweep has a station, which holds that step's part of the band.
template <class T>
struct ChaseBand {
  static constexpr Index mail_entries = (2 * max_chase_bandwidth + 1) * (sizeof(T) == 4 ? 4 : 2);
  static constexpr std::size_t working_bytes = 8 * max_chase_bandwidth * sizeof(T);

  BandKind kind;
  DeviceView<const T> a;
  SweepReflectors<T> p;
  SweepReflectors<T> q;  // For a triangular band.
  DeviceView<Real<T>> d;
  DeviceView<Real<T>> e;
  DeviceView<T> mail;  // A column of zeros for each station.
  // A column for each station. If this is empty, the band has the greatest width, and each team
  // keeps one station in shared memory.
  DeviceView<T> blocks;
  Index stations_per_team;

  static LAPWING_PORTABLE constexpr Index block_entries(Index bandwidth) {
    return 2 * bandwidth * (bandwidth + 1);
  }
  static constexpr std::size_t shared_bytes(bool with_blocks) {
    return working_bytes + (with_blocks ? block_entries(max_chase_bandwidth) * sizeof(T) : 0);
  }
};

using BulgeChaseOperations = device::InAllPrecisions<ChaseBand>;

}  // namespace lapwing::op
