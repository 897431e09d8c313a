#include "device/emulation/emulate.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/emulation/tally.hpp"
#include "device/operations/emulation.hpp"
#include "device/operations/integer_gemm.hpp"
#include "device/spare_product.hpp"

namespace lapwing::device {
namespace {

// At 0, only NaN, Inf and extreme exponents are refused. That shows what the guard is for.
LAPWING_TUNABLE guards{"emulation.guard", 1};

Index padded(Index size) { return round_up(size, op::IntegerGemm::granule); }

// Hands out the workspace from its start.
class Parcels {
 public:
  explicit Parcels(void* workspace) : next_(static_cast<std::byte*>(workspace)) {}

  template <class Entry>
  DeviceView<Entry> take(Index rows, Index cols = 1) {
    const DeviceView<Entry> parcel{reinterpret_cast<Entry*>(next_), rows, cols, rows};
    next_ += round_up(rows * cols * Index{sizeof(Entry)}, 1024);
    return parcel;
  }

 private:
  std::byte* next_;
};

// Some lines of a factor, as integers.
struct SplitLines {
  Range lines;
  DeviceView<op::IntegerScale> scales;
  DeviceView<std::int8_t> planes;

  DeviceView<std::int8_t> magnitudes() const { return planes.col_range(0, padded(lines.count())); }
  DeviceView<std::int8_t> residues() const { return planes.from(0, padded(lines.count())); }
};

template <class T>
class ScaledFactor {
 public:
  ScaledFactor(Stream& stream, op::FactorLines<T> whole, Parcels& parcels)
      : whole_(whole), scales_(parcels.take<op::IntegerScale>(whole.count())) {
    stream.submit(op::ChooseIntegerScales<T>{whole_, scales_});
  }

  Range lines() const { return {0, whole_.count()}; }

  SplitLines split(Stream& stream, Range lines, Parcels& parcels) const {
    op::FactorLines<T> part = whole_;
    part.matrix = part.are_columns ? part.matrix.col_range(lines.first, lines.count())
                                   : part.matrix.row_range(lines.first, lines.count());
    const SplitLines result{
        lines, scales_.row_range(lines.first, lines.count()),
        parcels.take<std::int8_t>(padded(part.depth()),
                                  (1 + op::residue_planes<T>)*padded(lines.count()))};
    stream.submit(op::SplitIntoResidues<T>{part, result.scales, result.planes});
    return result;
  }

 private:
  op::FactorLines<T> whole_;
  DeviceView<op::IntegerScale> scales_;
};

// A product whose sums are short enough to take at once.
template <class T>
class EmulatedPass {
 public:
  EmulatedPass(Stream& stream, const op::Gemm<T>& product, Region region, const EmulationPlan& plan,
               void* workspace)
      : stream_(stream),
        product_(product),
        region_(region),
        plan_(plan),
        parcels_(workspace),
        verdicts_(parcels_.take<int>(EmulationPlan::most_unsettled_tiles * plan.cells())),
        spare_(parcels_.take<T>(min(plan.cell, plan.tile.rows), min(plan.cell, plan.tile.cols))) {}

  // Returns how many entries were emulated.
  Index run() {
    const Op op_a = product_.op_a;
    const Op op_b = product_.op_b;
    const ScaledFactor<T> left(stream_, {product_.a, op_a != Op::none, op_a == Op::adjoint},
                               parcels_);
    const ScaledFactor<T> right(stream_, {product_.b, op_b == Op::none, op_b == Op::adjoint},
                                parcels_);
    const ScaledFactor<T>& held = plan_.holds_left ? left : right;
    held.lines().for_each_block(
        plan_.held_lines, [&](Range lines) { hold(held, lines, plan_.holds_left ? right : left); });
    settle();
    return entries_;
  }

 private:
  struct Block {
    Range rows;
    Range cols;
  };

  void hold(const ScaledFactor<T>& held, Range lines, const ScaledFactor<T>& passing) {
    Parcels after_held = parcels_;
    std::vector<SplitLines> blocks;
    lines.for_each_block(plan_.held_in_tile(), [&](Range block) {
      blocks.push_back(held.split(stream_, block, after_held));
    });
    passing.lines().for_each_block(plan_.strip(), [&](Range strip_lines) {
      if (misses(plan_.holds_left ? Block{lines, strip_lines} : Block{strip_lines, lines})) return;
      Parcels rest = after_held;
      const SplitLines strip = passing.split(stream_, strip_lines, rest);
      for (const SplitLines& block : blocks) {
        plan_.holds_left ? multiply(block, strip, rest) : multiply(strip, block, rest);
      }
    });
  }

  // Reading a verdict leaves the GPU idle. So once a tile has proved worth emulating, the next are
  // taken on trust. Recombine leaves the cells that fail as they were, for settle().
  void multiply(const SplitLines& left, const SplitLines& right, Parcels parcels) {
    constexpr Index planes = op::residue_planes<T>;
    const Block block{left.lines, right.lines};
    if (misses(block)) return;
    const DeviceView<T> c = product_.part(block.rows, block.cols).c;
    const op::EmulatedTile tile{left.scales, right.scales, region_of(block), plan_.cell};
    const auto all = parcels.take<std::int32_t>(padded(c.rows), (1 + planes) * padded(c.cols));
    const auto magnitudes = all.col_range(0, padded(c.cols));
    const auto products = all.from(0, padded(c.cols));
    const auto failures = cells_of(block, verdicts_.from(verdicts_in_use_));

    stream_.submit(is_trusting_
                       ? op::IntegerGemm{left.planes, right.planes, all, 1 + planes}
                       : op::IntegerGemm{left.magnitudes(), right.magnitudes(), magnitudes, 1});
    stream_.submit(op::JudgeCells<T>{tile, magnitudes, guards() != 0, failures});
    const op::Recombine<T> recombine{tile, products, failures, product_.alpha, product_.beta, c};
    if (is_trusting_) {
      stream_.submit(recombine);
      unsettled_.push_back(block);
      verdicts_in_use_ += failures.size();
      if (std::ssize(unsettled_) == EmulationPlan::most_unsettled_tiles) settle();
      return;
    }

    std::vector<int> failed = stream_.read(failures);
    const auto cells = cells_of(block, as_column(failed));
    is_trusting_ = is_worth_emulating(cells);
    if (is_trusting_) {
      stream_.submit(op::IntegerGemm{left.residues(), right.residues(), products, planes});
      stream_.submit(recombine);
    } else {
      std::ranges::fill(failed, 1);
    }
    entries_ += entries_in(block) - multiply_failed(block, cells);
  }

  void settle() {
    if (unsettled_.empty()) return;
    std::vector<int> failed = stream_.read(verdicts_.row_range(0, verdicts_in_use_));
    Index first = 0;
    for (const Block block : unsettled_) {
      const auto cells = cells_of(block, as_column(failed).from(first));
      first += cells.size();
      is_trusting_ = is_worth_emulating(cells);
      entries_ += entries_in(block) - multiply_failed(block, cells);
    }
    unsettled_.clear();
    verdicts_in_use_ = 0;
  }

  static HostView<int> as_column(std::vector<int>& list) {
    return {list.data(), std::ssize(list), 1, std::ssize(list)};
  }

  // The start of a list, as a matrix with an entry for each cell of the block.
  template <Space S>
  View<int, S> cells_of(Block block, View<int, S> list) const {
    const Index down = ceil_div(block.rows.count(), plan_.cell);
    return {list.data, down, ceil_div(block.cols.count(), plan_.cell), down};
  }

  static Index passed_among(HostView<int> cells) {
    Index passed = 0;
    for (Index j = 0; j < cells.cols; ++j)
      passed += std::count(&cells(0, j), &cells(0, j) + cells.rows, 0);
    return passed;
  }

  // The integer products take as long for one cell as for all.
  static bool is_worth_emulating(HostView<int> cells) {
    return 3 * passed_among(cells) >= cells.size();
  }

  Region region_of(Block block) const { return region_.from(block.rows.first, block.cols.first); }

  bool misses(Block block) const {
    const Region region = region_of(block);
    const Index rows = block.rows.count();
    return region.end_row(block.cols.count() - 1, rows) == 0 || region.first_row(0, rows) == rows;
  }

  Index entries_in(Block block) const {
    return entries_within(region_of(block), block.rows.count(), block.cols.count());
  }

  // Halves a block until one native product can take its failed cells. Returns the entries taken.
  Index multiply_failed(Block block, HostView<int> cells) {
    const Index passed = passed_among(cells);
    if (passed == cells.size() || misses(block)) return 0;

    const auto [rows, cols] = block;
    const Region region = region_of(block);
    const auto natively = [&](const op::Gemm<T>& part) { stream_.submit_native(part); };
    const bool is_whole = region.covers(rows.count(), cols.count()) &&
                          !region.is_real_at(rows.count() - 1, 0) &&
                          !region.is_real_at(0, cols.count() - 1);
    if (passed == 0 && is_whole) {
      natively(product_.part(rows, cols));
    } else if (cells.size() == 1) {
      multiply_through_spare(stream_, product_.part(rows, cols), region, spare_, natively);
    } else if (cells.rows >= cells.cols) {
      const Index half = cells.rows / 2;
      const Index middle = rows.first + half * plan_.cell;
      return multiply_failed({{rows.first, middle}, cols}, cells.row_range(0, half)) +
             multiply_failed({{middle, rows.end}, cols}, cells.from(half));
    } else {
      const Index half = cells.cols / 2;
      const Index middle = cols.first + half * plan_.cell;
      return multiply_failed({rows, {cols.first, middle}}, cells.col_range(0, half)) +
             multiply_failed({rows, {middle, cols.end}}, cells.from(0, half));
    }
    return entries_in(block);
  }

  Stream& stream_;
  op::Gemm<T> product_;
  Region region_;
  EmulationPlan plan_;
  Parcels parcels_;
  DeviceView<int> verdicts_;  // The failures in each cell of the unsettled tiles.
  DeviceView<T> spare_;
  std::vector<Block> unsettled_;
  Index verdicts_in_use_ = 0;
  bool is_trusting_ = false;
  Index entries_ = 0;
};

}  // namespace

template <class T>
double emulate(Stream& stream, const op::Gemm<T>& product, Region region, const EmulationPlan& plan,
               void* workspace) {
  const auto stage = stream.stage("emulated product");
  double terms_emulated = 0;
  Range{0, product.depth()}.for_each_block(plan.tile.depth, [&](Range terms) {
    const Index entries =
        EmulatedPass<T>(stream, product.slice(terms), region, plan, workspace).run();
    terms_emulated += static_cast<double>(entries * terms.count());
  });
  return terms_emulated;
}

template decltype(emulate<double>) emulate<double>;
template decltype(emulate<ComplexDouble>) emulate<ComplexDouble>;

}  // namespace lapwing::device
