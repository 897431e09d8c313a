#include "device/emulation/emulate.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/emulation.hpp"
#include "device/operations/integer_gemm.hpp"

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

struct SplitFactor {
  DeviceView<op::IntegerScale> scales;
  DeviceView<std::int8_t> planes;

  DeviceView<std::int8_t> magnitudes() const { return planes.col_range(0, padded(scales.rows)); }
  DeviceView<std::int8_t> residues() const { return planes.from(0, padded(scales.rows)); }
};

template <class T>
SplitFactor split(Stream& stream, op::FactorLines<T> lines, Parcels& parcels) {
  const SplitFactor factor{
      parcels.take<op::IntegerScale>(lines.count()),
      parcels.take<std::int8_t>(padded(lines.depth()),
                                (1 + op::residue_planes<T>)*padded(lines.count()))};
  stream.submit(op::ChooseIntegerScales<T>{lines, factor.scales});
  stream.submit(op::SplitIntoResidues<T>{lines, factor.scales, factor.planes});
  return factor;
}

bool misses(Region region, Index rows, Index cols) {
  return region.end_row(cols - 1, rows) == 0 || region.first_row(0, rows) == rows;
}

// One tile, whose left factor has been split.
template <class T>
class Tile {
 public:
  Tile(Stream& stream, const op::Gemm<T>& product, Region region, Index cell, Parcels parcels)
      : stream_(stream), product_(product), region_(region), cell_(cell), parcels_(parcels) {}

  // Returns how many entries were emulated.
  Index multiply(const SplitFactor& left) {
    const DeviceView<T> c = product_.c;
    const SplitFactor right = split<T>(
        stream_, {product_.b, product_.op_b == Op::none, product_.op_b == Op::adjoint}, parcels_);
    const op::EmulatedTile tile{left.scales, right.scales, region_, cell_};
    const auto magnitudes = parcels_.take<std::int32_t>(padded(c.rows), padded(c.cols));
    const auto failures = parcels_.take<int>(ceil_div(c.rows, cell_), ceil_div(c.cols, cell_));
    stream_.submit(op::IntegerGemm{left.magnitudes(), right.magnitudes(), magnitudes, 1});
    stream_.submit(op::JudgeCells<T>{tile, magnitudes, guards() != 0, failures});
    std::vector<int> failed = stream_.read(failures);

    // The integer products take as long for one cell as for all.
    if (3 * std::ranges::count(failed, 0) < std::ssize(failed)) {
      std::ranges::fill(failed, 1);
    } else {
      constexpr Index planes = op::residue_planes<T>;
      const auto products = parcels_.take<std::int32_t>(magnitudes.rows, planes * magnitudes.cols);
      stream_.submit(op::IntegerGemm{left.residues(), right.residues(), products, planes});
      stream_.submit(op::Recombine<T>{tile, products, failures, product_.alpha, product_.beta, c});
    }
    spare_ = parcels_.take<T>(min(cell_, c.rows), min(cell_, c.cols));
    return entries_in({0, c.rows}, {0, c.cols}) -
           multiply_failed({failed.data(), failures.rows, failures.cols, failures.rows}, 0, 0);
  }

 private:
  Index entries_in(Range rows, Range cols) const {
    const Region region = region_.from(rows.first, cols.first);
    if (region.covers(rows.count(), cols.count())) return rows.count() * cols.count();
    Index entries = 0;
    for (Index j = 0; j < cols.count(); ++j) {
      entries += max(region.end_row(j, rows.count()) - region.first_row(j, rows.count()), 0);
    }
    return entries;
  }

  // Halves a rectangle of cells until one native product can take it. Returns the entries taken.
  Index multiply_failed(HostView<const int> cells, Index down, Index across) {
    const Range rows{down * cell_, min((down + cells.rows) * cell_, product_.c.rows)};
    const Range cols{across * cell_, min((across + cells.cols) * cell_, product_.c.cols)};
    const Region region = region_.from(rows.first, cols.first);
    Index passed = 0;
    for (Index j = 0; j < cells.cols; ++j)
      passed += std::count(&cells(0, j), &cells(0, j) + cells.rows, 0);
    if (passed == cells.size() || misses(region, rows.count(), cols.count())) return 0;

    op::Gemm<T> part = product_.part(rows, cols);
    const bool is_whole = region.covers(rows.count(), cols.count()) &&
                          !region.is_real_at(rows.count() - 1, 0) &&
                          !region.is_real_at(0, cols.count() - 1);
    if (passed == 0 && is_whole) {
      stream_.submit_native(part);
    } else if (cells.size() == 1) {
      const DeviceView<T> target =
          std::exchange(part.c, spare_.block(0, 0, rows.count(), cols.count()));
      if (part.beta != T{0}) stream_.submit(op::Copy<T>{target, part.c, region, op::Outside::zero});
      stream_.submit_native(part);
      stream_.submit(op::Copy<T>{part.c, target, region});
    } else if (cells.rows >= cells.cols) {
      const Index half = cells.rows / 2;
      return multiply_failed(cells.row_range(0, half), down, across) +
             multiply_failed(cells.from(half), down + half, across);
    } else {
      const Index half = cells.cols / 2;
      return multiply_failed(cells.col_range(0, half), down, across) +
             multiply_failed(cells.from(0, half), down, across + half);
    }
    return entries_in(rows, cols);
  }

  Stream& stream_;
  op::Gemm<T> product_;
  Region region_;
  Index cell_;
  Parcels parcels_;
  DeviceView<T> spare_;
};

}  // namespace

template <class T>
double emulate(Stream& stream, const op::Gemm<T>& product, Region region, const EmulationPlan& plan,
               void* workspace) {
  const auto stage = stream.stage("emulated product");
  const Range all_cols{0, product.c.cols};
  double terms_emulated = 0;
  Range{0, product.depth()}.for_each_block(plan.tile.depth, [&](Range terms) {
    const op::Gemm<T> slice = product.slice(terms);
    Range{0, product.c.rows}.for_each_block(plan.tile.rows, [&](Range rows) {
      Parcels parcels(workspace);
      const SplitFactor left = split<T>(
          stream,
          {slice.part(rows, all_cols).a, product.op_a != Op::none, product.op_a == Op::adjoint},
          parcels);
      all_cols.for_each_block(plan.tile.cols, [&](Range cols) {
        const Region own = region.from(rows.first, cols.first);
        if (misses(own, rows.count(), cols.count())) return;
        const Index entries =
            Tile<T>(stream, slice.part(rows, cols), own, plan.cell, parcels).multiply(left);
        terms_emulated += static_cast<double>(entries * terms.count());
      });
    });
  });
  return terms_emulated;
}

template decltype(emulate<double>) emulate<double>;
template decltype(emulate<ComplexDouble>) emulate<ComplexDouble>;

}  // namespace lapwing::device
