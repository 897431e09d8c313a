// What is found out about a batch before any of it is changed.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "algorithms/common/inspect.hpp"
#include "core/batch.hpp"
#include "device/operations/batch.hpp"

namespace lapwing::algorithms {

// Whether a thread block for each member is faster than the whole GPU for one after another. A
// block's time grows as the member's entries times its shorter side, and the GPU's as that side.
constexpr bool suits_teams(Index rows, Index cols, Index count, Index largest_order) {
  return min(rows, cols) <= largest_order && rows * cols <= 1024 * min(count + 3, 1024);
}

// Gives `verdict` as its info to each member that holds NaN or Inf, unless it has one. Without
// teams, only the largest entries are measured. Waits for the stream.
template <class T>
std::vector<op::MemberScale<Real<T>>> screen_members(Stream& stream, DeviceInput<T> a,
                                                     Region region, bool by_teams, Index verdict,
                                                     std::vector<Index>& infos) {
  const Index count = std::ssize(infos);
  std::vector<op::MemberScale<Real<T>>> scales(count);
  if (a.empty()) return scales;
  if (by_teams) {
    const Scratch<op::MemberScale<Real<T>>> on_device(stream, count);
    stream.submit(op::MeasureEach<T>{a, region, on_device});
    scales = stream.read(on_device.view());
  } else {
    for (Index k = 0; k < count; ++k) {
      scales[k].largest = largest_entry<T>(stream, member(a, count, k), region);
    }
  }
  for (Index k = 0; k < count; ++k) {
    if (infos[k] == 0 && !std::isfinite(scales[k].largest)) infos[k] = verdict;
  }
  return scales;
}

}  // namespace lapwing::algorithms
