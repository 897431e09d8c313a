// A team's working copy of a matrix, for an operation with room() and `spill`: see
// device/operations/batch.hpp.
#pragma once

#include "kernel.hpp"

namespace lapwing::kernels {

// `wanted` threads, within what is worth having. `other_bytes` are for the team's short lists.
template <class Operation>
Teams teams_with_room(const Operation& op, Index count, Index wanted, std::size_t other_bytes = 0) {
  constexpr std::size_t gaps = 128;  // Between the pieces of shared memory.
  const std::size_t bytes = op.spill.empty() ? op.room() * sizeof(*op.spill.data) : 0;
  return {count, static_cast<int>(min(round_up(max(wanted, 1), 32), 512)),
          bytes + other_bytes + gaps};
}

template <class T>
class Room {
 public:
  template <class Operation>
  LAPWING_KERNEL Room(Team& team, const Operation& op)
      : unused_(op.spill.empty() ? team.shared<T>(op.room()) : &op.spill(0, team.index())) {}

  LAPWING_KERNEL DeviceView<T> take(Index rows, Index cols, Index ld) {
    const DeviceView<T> matrix{unused_, rows, cols, max(ld, 1)};
    unused_ += ld * cols;
    return matrix;
  }
  LAPWING_KERNEL DeviceView<T> take(Index rows, Index cols) { return take(rows, cols, rows); }

 private:
  T* unused_;
};

// The first of the largest among some sizes, to be found by Team::reduce.
template <class R>
struct Largest {
  R size;
  int position;

  template <class Size>
  LAPWING_KERNEL static Largest among(Team& team, Index count, Size size_at) {
    constexpr R infinity = std::numeric_limits<R>::infinity();
    return team.reduce(
        count, Largest{-infinity, 0},
        [&](Index i) {
          const R found = size_at(i);
          return Largest{std::isnan(found) ? infinity : found, static_cast<int>(i)};
        },
        [](Largest x, Largest y) {
          return x.size > y.size || (x.size == y.size && x.position < y.position) ? x : y;
        });
  }
};

// The place of each key in ascending order. It takes `count` ints of shared memory.
template <class Key>
LAPWING_KERNEL const int* find_ranks(Team& team, Index count, Key key) {
  int* const ranks = team.shared<int>(count);
  team.for_each(count, [&](Index j) {
    int rank = 0;
    for (Index i = 0; i < count; ++i) rank += key(i) < key(j) || (key(i) == key(j) && i < j);
    ranks[j] = rank;
  });
  return ranks;
}

}  // namespace lapwing::kernels
