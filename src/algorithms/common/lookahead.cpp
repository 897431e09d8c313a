#include "algorithms/common/lookahead.hpp"

#include <bit>
#include <cstddef>
#include <vector>

#include "device/emulation/plan.hpp"

namespace lapwing::algorithms {
namespace {

// If set, this replaces the layout's.
LAPWING_TUNABLE joining_panels{"lookahead.joining_panels", 2};
// Once this many columns are factored, a new column takes longer to catch up than to arrive. Then
// all the rest join without starving the GPU, and finished blocks can start for home sooner.
LAPWING_TUNABLE link_outpaced_at{"lookahead.link_outpaced_at", 6144};
// With emulated updates, a matrix has at least so many panels. At 0 it keeps the usual ones.
LAPWING_TUNABLE deep_panels{"lookahead.deep_panels", 8};

// Step k, with time to the right. F(k) factors panel k, and U(k, c) applies it to columns c.
//
//   urgent   F(k) ---+-----------+--> U(k, k+1) ------+--> F(k+1) ----------> to step k+1
//                    |           ^                    |
//                    |     next_is_current       looked_ahead
//                    |           |                    |
//   from step k-1 ---|-----------+                    +-------------+
//                    v                                              v
//   main     --------+--> U(k, k+2 to the front) --+--> admit --+---+--> retire(k)
//                                                  |            |
//                                               updated   if panel k+2 has just joined
//                                                  +------------+-----------> to step k+1
//
// U(k, k+1) needs panel k+1 to have met panel k-1, which the main stream saw to in step k-1.
// Retiring a panel may move its rows, so it waits until both streams have read it.
class Schedule {
 public:
  Schedule(Stream& stream, BlockMover& mover, PanelSteps& steps, PanelLayout layout)
      : stream_(stream),
        mover_(mover),
        steps_(steps),
        layout_(layout),
        intake_(mover.moves_data()
                    ? max(joining_panels.or_else(layout.joining_panels), 1) * layout.width
                    : layout.cols) {
    Range{0, layout.cols}.for_each_block(
        layout.width, [&](Range columns) { tickets_.push_back(steps.fetch(columns)); });
  }

  void run(Stream& urgent) {
    Range panel = panel_at(0);
    admit(panel.end, 0);
    urgent.wait(stream_);
    factor(urgent, panel);
    admit(mover_.moves_data() ? panel_at(panel.end).end : layout_.cols, 0);
    device::Event* next_is_current = &stream_.record();

    while (!panel.empty()) {
      const Range next = panel_at(panel.end);
      stream_.wait(urgent);
      update(stream_, panel, {next.end, front_});
      const bool holds_panel_after_next = front_ >= panel_at(next.end).end;
      device::Event& updated = stream_.record();

      urgent.wait(*next_is_current);
      update(urgent, panel, next);
      device::Event& looked_ahead = urgent.record();
      if (!next.empty()) factor(urgent, next);

      const bool all_join = next.empty() || panel.end >= link_outpaced_at();
      admit(all_join ? layout_.cols : front_ + intake_, panel.end);
      next_is_current = holds_panel_after_next ? &updated : &stream_.record();
      if (front_ == layout_.cols) {
        stream_.wait(looked_ahead);
        retire_through(panel.end);
      }
      panel = next;
    }
  }

 private:
  Range panel_at(Index first) const {
    return {first, min(first + layout_.width, layout_.factored_cols)};
  }

  void update(Stream& stream, Range panels, Range columns) {
    if (panels.empty() || columns.empty()) return;
    const auto stage = stream.stage("update");
    steps_.update(stream, panels, columns);
  }

  void factor(Stream& stream, Range panel) {
    const auto stage = stream.stage("panel");
    steps_.factor(stream, panel);
  }

  // Brings the columns before `end` in, and up to date with the first `factored` columns.
  void admit(Index end, Index factored) {
    // A wide matrix has far more columns than steps, so they join in larger groups.
    const Index group = max(intake_, layout_.cols / 32);
    Range{front_, min(end, layout_.cols)}.for_each_block(group, [&](Range columns) {
      mover_.await(stream_, tickets_[(columns.end - 1) / layout_.width]);
      update(stream_, {0, factored}, columns);
      front_ = columns.end;
    });
  }

  void retire_through(Index end) {
    Range{retired_, end}.for_each_block(layout_.width,
                                        [&](Range panel) { steps_.retire(stream_, panel); });
    retired_ = end;
  }

  Stream& stream_;
  BlockMover& mover_;
  PanelSteps& steps_;
  PanelLayout layout_;
  Index intake_;
  std::vector<BlockMover::Ticket> tickets_;
  Index front_ = 0;  // The columns before it have joined.
  Index retired_ = 0;
};

}  // namespace

void factor_with_lookahead(Stream& stream, BlockMover& mover, PanelSteps& steps,
                           PanelLayout layout) {
  if (layout.factored_cols == 0) return;
  // A single panel has nothing to overlap with.
  Stream& urgent =
      layout.overlaps && layout.factored_cols > layout.width ? stream.urgent() : stream;
  try {
    Schedule(stream, mover, steps, layout).run(urgent);
  } catch (...) {
    // The caller is about to give up scratch memory that the urgent stream may still be using.
    stream.wait(urgent);
    throw;
  }
}

Index panel_width(const Tunable& widest, Index factored_cols, Index depth) {
  constexpr Index narrowest = 64;
  constexpr Index fewest_panels = 16;
  Index width = widest.preset;
  while (width > narrowest && width * fewest_panels > factored_cols) width /= 2;
  return max(min(widest.or_else(max(width, depth)), factored_cols), 1);
}

template <class T>
Index emulated_update_depth(const device::Properties& gpu, Index rows, Index cols) {
  constexpr Index shallowest = 128;
  constexpr Index deepest = 4096;
  if (deep_panels() <= 0) return 0;
  const auto share = static_cast<std::size_t>(min(rows, cols) / deep_panels());
  const Index depth = min(static_cast<Index>(std::bit_floor(share)), deepest);
  const bool pays = depth >= shallowest && device::is_emulated<T>(gpu, rows / 2, cols / 2, depth);
  return pays ? depth : 0;
}

LAPWING_INSTANTIATE(emulated_update_depth);

}  // namespace lapwing::algorithms
