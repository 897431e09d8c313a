// Sums along the rows of a panel. A row is too long for one thread and too short for a team, so a
// team takes several rows and cuts each into slices.
#pragma once

#include "kernel.hpp"

namespace lapwing::kernels {

template <class T>
struct RowSums {
  static constexpr Index rows = 32;
  static constexpr Index slices = 8;
  static constexpr int threads = rows * slices;
  static constexpr std::size_t shared_bytes = 2 * threads * sizeof(T);

  T first{0};
  T second{0};

  // Calls finish(i, sums) for each of one team's rows before the end, where sums adds up
  // partial(i, slice).
  template <class Partial, class Finish>
  LAPWING_KERNEL static void form(Team& team, Index first_row, Index end, Partial partial,
                                  Finish finish) {
    const Index count = min(Index{rows}, end - first_row);
    auto* const parts = team.shared<RowSums>(threads);
    team.for_each(count, slices, [&](Index i, Index slice) {
      parts[i + slice * rows] = partial(first_row + i, slice);
    });
    team.for_each(count, [&](Index i) {
      RowSums sums = parts[i];
      for (Index slice = 1; slice < slices; ++slice) {
        sums.first += parts[i + slice * rows].first;
        sums.second += parts[i + slice * rows].second;
      }
      finish(first_row + i, sums);
    });
  }
};

}  // namespace lapwing::kernels
