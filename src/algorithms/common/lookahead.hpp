// The schedule that LU, Cholesky and QR share.
#pragma once

#include "algorithms/common/block_mover.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// A one-sided factorization, as steps on ranges of columns. None of them allocates or waits,
// unless its products are emulated.
class PanelSteps {
 public:
  virtual BlockMover::Ticket fetch(Range columns) = 0;
  virtual void factor(Stream& stream, Range panel) = 0;
  // Applies one or more consecutive factored panels to later columns.
  virtual void update(Stream& stream, Range panels, Range columns) = 0;
  // Called for each panel in turn, once it has been applied to every column.
  virtual void retire(Stream& stream, Range panel) = 0;

 protected:
  ~PanelSteps() = default;
};

struct PanelLayout {
  Index cols;
  Index factored_cols;  // Fewer than cols for a wide matrix.
  Index width;
  bool overlaps = true;      // Otherwise one stream takes all the steps, in the same order.
  Index joining_panels = 2;  // How many panels' worth of arriving columns join at each step.
};

// Right-looking with one panel of look-ahead: the urgent stream factors the next panel while
// `stream` applies the current one. Columns that are still crossing the link are left out, and
// catch up, left-looking, when they join. The order of work depends on the layout alone and never
// on timing, so the same input gives the same bits.
void factor_with_lookahead(Stream& stream, BlockMover& mover, PanelSteps& steps,
                           PanelLayout layout);

// A panel width for a factorization of this many columns: wide enough for gemm to run at full speed
// on a large matrix, and narrow enough to leave something to overlap on a small one. Unless the
// tunable is set, it is at least `depth`.
Index panel_width(const Tunable& widest, Index factored_cols, Index depth = 0);

// How deep the updates of such a matrix should be if they will be emulated, or else 0. Emulation
// pays for each entry of the result whatever the depth, and waits for its stream, which leaves
// nothing for a panel to overlap with.
template <class T>
Index emulated_update_depth(const device::Properties& gpu, Index rows, Index cols);

}  // namespace lapwing::algorithms
