// Without Hopper's tensor cores, the reflectors are too short for the compact WY form to pay.
// Multiplied out into dense tiles they cost twice the arithmetic, but all of it is in large
// products, a whole wave of tiles to a call.
#include "algorithms/two_stage/sweep_reflectors.hpp"

#include <cstdlib>
#include <utility>

#include "algorithms/common/side_stream.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/block_diagonal.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/tensor_sweeps.hpp"

namespace lapwing::algorithms {
namespace {

// Half a tile's order. Forming the tiles costs in proportion to it.
LAPWING_TUNABLE sweeps_per_tile{"chase.tile.block", 128};
// The waves whose tiles are formed at once, which takes a thread for each row of each.
LAPWING_TUNABLE waves_at_once{"chase.waves.block", 16};
LAPWING_TUNABLE fewest_columns_in_place{"chase.in_place.columns", 6144};
// The order from which two chases are undone side by side.
LAPWING_TUNABLE sides_overlap_order{"chase.sides.overlap.block", 1};

// Our kernel takes as long for a few columns as for thousands, but tiles must first be formed.
template <class T>
bool is_faster_in_place(DeviceView<T> c, Index columns) {
  constexpr Index few_rows = 1536;
  const Index enough = is_complex<T>
                           ? min(c.rows / 2, 2048)
                           : (c.rows < few_rows ? c.rows / 2 : fewest_columns_in_place.preset);
  return columns >= fewest_columns_in_place.or_else(enough);
}

template <class T>
void apply_wave(Stream& stream, DeviceInput<T> transposes, DeviceInput<T> source,
                DeviceView<T> target) {
  const Index rest = target.rows % transposes.rows;
  const Index whole = target.rows - rest;
  if (whole > 0) {
    stream.submit(op::BlockDiagonalGemm<T>{Op::transpose, transposes.col_range(0, whole),
                                           source.row_range(0, whole), target.row_range(0, whole)});
  }
  if (rest > 0) {
    stream.submit(op::Gemm<T>{Op::transpose, Op::none, 1, transposes.block(0, whole, rest, rest),
                              source.from(whole), 0, target.from(whole)});
  }
}

}  // namespace

template <class T>
void apply_sweep_reflectors(Stream& stream, op::SweepReflectors<T> reflectors, DeviceView<T> c) {
  const auto stage = stream.stage("undo the chase");
  const Index n = reflectors.order;
  if (n == 1 || c.empty()) return;
  const op::ApplySweeps<T> in_place{{reflectors.packed, n, reflectors.bandwidth}, c};
  if (in_place.can_run_on(stream.properties()) && is_faster_in_place(c, c.cols)) {
    return stream.submit(in_place);
  }
  const Index step = round_up(min(sweeps_per_tile(), n), reflectors.bandwidth);
  const Index last_wave = (n - 1) / step;
  const Index batch = min(waves_at_once(), last_wave + 1);
  const Scratch<T> tiles(stream, 2 * step, batch * n);
  const Scratch<T> spare(stream, n, c.cols);

  // Products alternate between c and its spare. Up to wave 0 each wave takes in `step` more rows at
  // the top, and from there on each leaves as many behind.
  DeviceView<T> current = c;
  DeviceView<T> next = spare;
  for (Index wave = -last_wave; wave <= last_wave; ++wave) {
    const Index slot = (wave + last_wave) % batch;
    if (slot == 0) {
      stream.submit(
          op::FormSweepTiles<T>{{reflectors.packed, n, reflectors.bandwidth},
                                step,
                                wave,
                                tiles.col_range(0, min(batch, last_wave + 1 - wave) * n)});
    }
    const Index top = std::abs(wave) * step;
    const auto edge = [&](DeviceView<T> matrix) {
      return matrix.row_range(top, min(step, n - top));
    };
    if (wave <= 0 && current.data != c.data) stream.submit(op::Copy<T>{edge(c), edge(current)});
    apply_wave(stream, tiles.col_range(slot * n + top, n - top), current.from(top), next.from(top));
    std::swap(current, next);
    if (wave >= 0 && current.data != c.data) stream.submit(op::Copy<T>{edge(current), edge(c)});
  }
}

template <class T>
void apply_both_sweep_reflectors(Stream& stream, op::SweepReflectors<T> q, DeviceView<T> u,
                                 op::SweepReflectors<T> p, DeviceView<T> v) {
  const op::ApplySweeps<T> left{{q.packed, q.order, q.bandwidth}, u};
  const op::ApplySweeps<T> right{{p.packed, p.order, p.bandwidth}, v};
  // Tiles fill the GPU, and would need workspace for both.
  if (q.order < sides_overlap_order() || !left.can_run_on(stream.properties()) ||
      !right.can_run_on(stream.properties()) || !is_faster_in_place(u, u.cols + v.cols)) {
    apply_sweep_reflectors(stream, q, u);
    return apply_sweep_reflectors(stream, p, v);
  }
  const auto stage = stream.stage("undo the chase");
  SideStream side(stream);
  side.fork([&](Stream& beside) { beside.submit(right); });
  stream.submit(left);
  side.join();
}

LAPWING_INSTANTIATE(apply_sweep_reflectors);
LAPWING_INSTANTIATE(apply_both_sweep_reflectors);

}  // namespace lapwing::algorithms
