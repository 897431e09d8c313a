// Where a chain's bulges are during one round, and which thread of its team serves them. The QR and
// the QZ iteration both build on this.
#pragma once

#include "chain_updates.hpp"
#include "device/operations/bulge.hpp"
#include "kernel.hpp"

namespace lapwing::op {

// Rows count from the window's first. The first warp has a thread for each bulge, which does what
// the next reflector waits for. The other threads each take a row or a column of the window.
template <class T, int order>
struct ChainRound {
  using Square = kernels::Square<T, order>;

  Index chain;
  Index first_shift;
  Index origin;
  int size;
  int first;  // Of the unreduced block, as is the end.
  int end;
  int head;
  int bulges;

  LAPWING_KERNEL ChainRound(const BulgeChains& chains, Index which)
      : chain(which),
        first_shift(2 * chain * chains.per_chain),
        origin(chains.window(chain).first),
        size(static_cast<int>(lines_of(chains.window(chain)))),
        first(static_cast<int>(chains.first - origin)),
        end(static_cast<int>(chains.end - origin)),
        head(static_cast<int>(chains.head(chain) - origin)),
        bulges(static_cast<int>(min(chains.per_chain, chains.bulges - chain * chains.per_chain))) {}

  LAPWING_KERNEL DeviceView<T> window_of(DeviceView<T> h) const {
    return h.block(origin, origin, size, size);
  }
  LAPWING_KERNEL int row_of(int step, int bulge) const { return head + step - 3 * bulge; }
  LAPWING_KERNEL bool is_inside(int k) const { return k >= first && k + 1 < end; }
  // At the block's end a reflector has only two rows.
  LAPWING_KERNEL bool has_third(int k) const { return k + 2 < end; }

  // The reflector that moves on the bulge in row k, whose column may lie before the window.
  LAPWING_KERNEL BulgeReflector<T> move_on(Square window, DeviceView<T> h, int k) const {
    if (k == 0) return next_reflector(&h(origin, origin - 1), has_third(k));
    return next_reflector(&window(k, k - 1), has_third(k));
  }

  // Calls visit(line, k, bulge) for the thread's share of the bulges that are in the block.
  template <class Visit>
  LAPWING_KERNEL void for_own_bulges(int step, int thread, Visit visit) const {
    constexpr int warp = 32;
    constexpr int abreast = (Square::threads - warp) / order;
    const int line = (thread - warp) % order;
    if (thread < warp || thread >= warp + abreast * order || line >= size) return;
    LAPWING_UNROLL
    for (int skipped = 0; skipped < order / 6; skipped += abreast) {
      const int bulge = (thread - warp) / order + skipped;
      const int k = row_of(step, bulge);
      if (bulge < bulges && is_inside(k)) visit(line, k, bulge);
    }
  }

  // Reflects the columns from k on, in the rows after k that hold the bulge.
  LAPWING_KERNEL void reflect_bulge(Square window, int k, BulgeReflector<T> h) const {
    if (k + 3 >= end) {
      for (int i = k + 1; i < end; ++i) h.apply(&window(i, k), Square::ld, has_third(k));
      return;
    }
    // All nine are read first, so that their waits overlap.
    T x[3][3];
    LAPWING_UNROLL
    for (int q = 0; q < 9; ++q) x[q / 3][q % 3] = window(k + 1 + q / 3, k + q % 3);
    LAPWING_UNROLL
    for (auto& row : x) h.apply(row[0], row[1], row[2]);
    LAPWING_UNROLL
    for (int q = 0; q < 9; ++q) window(k + 1 + q / 3, k + q % 3) = x[q / 3][q % 3];
  }
};

}  // namespace lapwing::op
