// Applies the transformations that chains of bulges have gathered in their windows to the rest of a
// matrix. Each function is one team's share, in two squares of its shared memory.
#pragma once

#include "device/operations/multishift.hpp"
#include "kernel.hpp"
#include "square.hpp"

namespace lapwing::op {

LAPWING_PORTABLE inline Index lines_of(Range range) { return range.end - range.first; }

template <class T>
LAPWING_KERNEL DeviceView<T> chain_transform(const BulgeChains& chains, DeviceView<T> transforms,
                                             Index chain) {
  const Index size = lines_of(chains.window(chain));
  return {&transforms(0, (chains.round & 1) * chains.count + chain), size, size, chains.widest()};
}

// h becomes left' h right, and z becomes z for_z.
template <class T, int order>
struct ChainUpdates {
  using Piece = kernels::Square<T, order>;

  DeviceView<T> h;
  DeviceView<const T> left;
  DeviceView<const T> right;
  DeviceView<T> z = {};
  DeviceView<const T> for_z = {};

  // The far pieces of a chain are its window's rows of h to the right, and then its columns of h
  // above, cut every so many lines.
  LAPWING_PORTABLE Index pieces_to_the_right(const BulgeChains& chains) const {
    return ceil_div(h.cols - chains.near().end, order);
  }
  LAPWING_PORTABLE static Index pieces_above(const BulgeChains& chains) {
    return ceil_div(chains.near().first, order);
  }
  Index most_far_pieces() const { return ceil_div(h.rows, order) + 1; }

  LAPWING_KERNEL void update_far(Team& team, const BulgeChains& chains, Index chain,
                                 Index piece) const {
    if (!chains.is_under_way(chain)) return;
    const Range window = chains.window(chain);
    const Range near = chains.near();
    const Index to_the_right = pieces_to_the_right(chains);
    const bool is_from_left = piece < to_the_right;
    const Index start = is_from_left ? near.end + order * piece : order * (piece - to_the_right);
    const Index lines = min((is_from_left ? h.cols : near.first) - start, order);
    const DeviceView<T> x = is_from_left ? h.block(window.first, start, lines_of(window), lines)
                                         : h.block(start, window.first, lines, lines_of(window));
    const Piece first(team);
    const Piece second(team);
    kernels::transform(team, first, second, is_from_left ? Side::left : Side::right,
                       chain_transform(chains, is_from_left ? left : right, chain), x);
  }

  // Those of one chain's columns of z.
  LAPWING_PORTABLE Index vector_pieces() const { return ceil_div(z.rows, order); }

  LAPWING_KERNEL void update_vectors(Team& team, const BulgeChains& chains, Index chain,
                                     Index piece) const {
    if (!chains.is_under_way(chain)) return;
    const Range window = chains.window(chain);
    const Piece first(team);
    const Piece second(team);
    kernels::transform(
        team, first, second, Side::right, chain_transform(chains, for_z, chain),
        z.block(order * piece, window.first, min(z.rows - order * piece, order), lines_of(window)));
  }

  // One for each pair of places, of which those before and after the chains are two.
  LAPWING_PORTABLE static Index near_pieces(const BulgeChains& chains) {
    return (chains.count + 2) * (chains.count + 1) / 2;
  }

  LAPWING_KERNEL void update_near(Team& team, const BulgeChains& chains, int piece) const {
    int behind = 0;
    while (piece > behind) piece -= ++behind;
    const int ahead = piece - 1;
    const Range rows = chains.window(behind);
    const Range cols = chains.window(ahead);
    if (lines_of(rows) == 0 || lines_of(cols) == 0) return;
    const DeviceView<T> x = h.block(rows.first, cols.first, lines_of(rows), lines_of(cols));
    const Piece first(team);
    const Piece second(team);
    const auto transform = [&](Side side, DeviceView<const T> transforms, int chain) {
      if (!chains.is_under_way(chain)) return;
      kernels::transform(team, first, second, side, chain_transform(chains, transforms, chain), x);
    };
    transform(Side::left, left, behind);
    transform(Side::right, right, ahead);
  }
};

}  // namespace lapwing::op
