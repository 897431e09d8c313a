// The schedule that LU, Cholesky and QR share.
#pragma once

#include "algorithms/common/block_mover.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// A one-sided factorization, as steps on ranges of columns. None of them allocates or waits.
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
};

// Right-looking with one panel of look-ahead: the urgent stream factors the next panel while
// `stream` applies the current one. Columns that are still crossing the link are left out, and
// catch up, left-looking, when they join. The order of work depends on the layout alone and never
// on timing, so the same input gives the same bits.
void factor_with_lookahead(Stream& stream, BlockMover& mover, PanelSteps& steps,
                           PanelLayout layout);

// A panel width for a factorization of this many columns: wide enough for gemm to run at full speed
// on a large matrix, and narrow enough to leave something to overlap on a small one.
Index panel_width(const Tunable& widest, Index factored_cols);

}  // namespace lapwing::algorithms
