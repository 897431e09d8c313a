// Bartels and Stewart's substitution in tiles, each with a scale of its own (Schwarz and Kjelgaard
// Mikkelsen, LNCS 12043, 2020). All the tiles on an antidiagonal are solved in one launch.
#include "algorithms/schur/sylvester.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/common/scaling.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/schur/window.hpp"
#include "core/tunable.hpp"
#include "device/operations/arithmetic.hpp"
#include "device/operations/reversal.hpp"
#include "device/operations/sylvester.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE sylvester_tile{"trsyl.tile.block", 32};
// So many tiles each way form a group, whose effect on distant ones is a matrix product.
LAPWING_TUNABLE sylvester_group{"trsyl.group.block", 8};

// Tiles that split no 2 x 2 block.
class Tiling {
 public:
  Tiling(Stream& stream, const std::vector<bool>& continues_block) {
    using Cuts = op::SylvesterCuts;
    const Index n = std::ssize(continues_block) - 1;
    const Index widest = min(sylvester_tile(), Cuts::widest_tile);
    std::vector<int> table((n + 1) * Cuts::columns);
    const HostView<int> cuts{table.data(), n + 1, Cuts::columns, n + 1};
    int blocks = 0;
    for (int line = 0; line < n; ++blocks) {
      const int end = line + (continues_block[line + 1] ? 2 : 1);
      if (starts_.empty() || end - starts_.back() > widest) starts_.push_back(line);
      cuts(blocks, Cuts::block_starts) = line;
      for (; line < end; ++line) {
        cuts(line, Cuts::blocks_of_lines) = blocks;
        cuts(line, Cuts::tiles_of_lines) = static_cast<int>(starts_.size()) - 1;
      }
    }
    starts_.push_back(cuts(blocks, Cuts::block_starts) = static_cast<int>(n));
    std::ranges::copy(starts_, &cuts(0, Cuts::tile_starts));
    table_ = upload(stream, table);
    has_wide_blocks_ = blocks < n;
  }

  Index count() const { return std::ssize(starts_) - 1; }
  Index order() const { return starts_.back(); }
  bool has_wide_blocks() const { return has_wide_blocks_; }
  op::SylvesterCuts cuts() const {
    return {table_.reshaped(order() + 1, op::SylvesterCuts::columns), count()};
  }
  // The lines of those tiles, which may reach beyond either end.
  Range lines(Index first, Index end) const {
    return {starts_[std::clamp(first, Index{0}, count())],
            starts_[std::clamp(end, Index{0}, count())]};
  }

 private:
  std::vector<int> starts_;
  Scratch<int> table_;
  bool has_wide_blocks_;
};

template <class T>
DeviceView<T> part_of(DeviceView<T> side_by_side, Index part, Index width) {
  return side_by_side.col_range(part * width, width);
}

// An adjoint is upper triangular again with its rows and columns reversed.
template <class T>
Scratch<T> upper_coefficients(Stream& stream, const std::vector<DeviceView<const T>>& given, Op op,
                              int exponent) {
  const Index n = given[0].rows;
  Scratch<T> all(stream, n, n * std::ssize(given));
  for (Index term = 0; term < std::ssize(given); ++term) {
    const DeviceView<T> copy = part_of(all.view(), term, n);
    stream.submit(
        op::Copy<T>{given[term], copy, SylvesterEquation<T>::region_of(term), op::Outside::zero});
    if (op == Op::none) continue;
    stream.submit(op::TransposeInPlace<T>{Op::adjoint, copy});
    stream.submit(op::Reverse<T>{copy});
  }
  rescale(stream, all.view(), exponent);
  return all;
}

// Reverses the unknowns' rows or columns to match.
template <class T>
void mirror_unknowns(Stream& stream, const SylvesterEquation<T>& equation, DeviceView<T> x) {
  if (equation.op_b != Op::none) stream.submit(op::Reverse<T>{x});
  if ((equation.op_a != Op::none) != (equation.op_b != Op::none)) {
    stream.submit(op::ReverseRows<T>{x});
  }
}

// Subtracts the contributions of a finished group from all but the groups next to it.
template <class T>
void update_distant_groups(Stream& stream, const op::SolveSylvesterTiles<T>& solve,
                           const Tiling& rows, const Tiling& cols, Index up, Index across) {
  const Index bottom = rows.count() - up;
  const Range own_rows = rows.lines(bottom - solve.group, bottom);
  const Range own_cols = cols.lines(across, across + solve.group);
  const Range above = rows.lines(0, bottom - 2 * solve.group);
  const Range beyond = cols.lines(across + 2 * solve.group, cols.count());
  const auto block = [](auto all, int part, Index width, Range down, Range along) {
    return part_of(all, part, width).block(down.first, along.first, down.count(), along.count());
  };
  const auto x = [&](int part, Range down, Range along) {
    return block(solve.x, part, cols.order(), down, along);
  };
  const op::SylvesterForm form = solve.form;
  for (int term = 0; term < form.count; ++term) {
    if (!above.empty()) {
      stream.submit(op::Gemm<T>{Op::none, Op::none, T{-1},
                                block(solve.a, term, rows.order(), above, own_rows),
                                x(form.left_unknown(term), own_rows, own_cols), T{1},
                                x(form.left_equation(term), above, own_cols)});
    }
    if (!beyond.empty()) {
      stream.submit(op::Gemm<T>{Op::none, Op::none, T(static_cast<Real<T>>(-form.sign)),
                                x(form.right_unknown(term), own_rows, own_cols),
                                block(solve.b, term, cols.order(), own_cols, beyond), T{1},
                                x(form.right_equation(term), own_rows, beyond)});
    }
  }
}

template <class T>
void solve_in_waves(Stream& stream, op::SolveSylvesterTiles<T> solve, const Tiling& rows,
                    const Tiling& cols) {
  for (solve.wave = 0; solve.wave < rows.count() + cols.count() - 1; ++solve.wave) {
    stream.submit(solve);
    Range{0, rows.count()}.for_each_block(solve.group, [&](Range up) {
      const Index last = solve.wave - (up.end - 1);
      const bool ends_group = (last + 1) % solve.group == 0 || last + 1 == cols.count();
      if (last < 0 || last >= cols.count() || !ends_group) return;
      update_distant_groups(stream, solve, rows, cols, up.first, last - last % solve.group);
    });
  }
}

}  // namespace

template <class T>
SylvesterOutcome<Real<T>> solve_sylvester(Stream& stream, const SylvesterEquation<T>& equation) {
  using R = Real<T>;
  const auto stage = stream.stage("Sylvester equation");
  const Index m = equation.c[0].rows;
  const Index n = equation.c[0].cols;
  const int count = static_cast<int>(equation.c.size());

  // LAPACK's limits for a pivot, in the scale at which the coefficients are near 1.
  const R tiny = safe_minimum<T> / epsilon<T>;
  const R least = max(epsilon<T> * equation.largest_coefficient, tiny * static_cast<R>(m * n));
  const int exponent = normalizing_exponent(max(equation.largest_coefficient, least));
  // The solution keeps its own scale, unless that leaves it little room to grow or to shrink.
  const int c_top = -normalizing_exponent(equation.largest_in_c);
  const int c_exponent = std::clamp(c_top + exponent, 0, op::sylvester_ceiling<T> / 2) - c_top;

  const Scratch<T> a = upper_coefficients(stream, equation.a, equation.op_a, exponent);
  const Scratch<T> b = upper_coefficients(stream, equation.b, equation.op_b, exponent);
  const Tiling rows(stream, ThreeDiagonals<T>(stream, a.col_range(0, m)).block_structure());
  const Tiling cols(stream, ThreeDiagonals<T>(stream, b.col_range(0, n)).block_structure());
  const Scratch<T> x(stream, m, n * count);
  const Scratch<op::SylvesterTile> scales(stream, rows.count(), cols.count());
  const auto solve = [&](Index group) {
    for (int part = 0; part < count; ++part) {
      stream.submit(op::Copy<T>{equation.c[part], part_of(x.view(), part, n)});
      mirror_unknowns(stream, equation, part_of(x.view(), part, n));
    }
    rescale(stream, x.view(), c_exponent);
    const op::SylvesterForm form{count, equation.op_a != Op::none, equation.sign};
    solve_in_waves<T>(stream,
                      {form, rows.cuts(), cols.cuts(), 0, group, std::ldexp(least, exponent),
                       max(std::ldexp(tiny, exponent), safe_minimum<T>), a, b, x, scales},
                      rows, cols);
    return stream.read(scales.view());
  };
  // Products need one scale for all their tiles. If there are several, each tile forms its own
  // sums.
  const Index most_tiles = max(rows.count(), cols.count());
  std::vector<op::SylvesterTile> tiles = solve(sylvester_group());
  const auto is_scaled = [](const op::SylvesterTile& tile) { return tile.exponent != 0; };
  if (most_tiles > 2 * sylvester_group() && std::ranges::any_of(tiles, is_scaled)) {
    tiles = solve(most_tiles);
  }

  int top = tiles[0].top;
  bool perturbed = false;
  for (const op::SylvesterTile& tile : tiles) {
    top = max(top, tile.top + tile.exponent);
    perturbed = perturbed || tile.perturbed != 0;
  }
  // For a pair of equations, LAPACK's info is the order of the last small system that it perturbs.
  // Among 2 x 2 blocks, that depends on its order of work.
  hand_over_if(perturbed && count == 2 && (rows.has_wide_blocks() || cols.has_wide_blocks()),
               "the spectra meet");
  top += exponent - c_exponent;
  // Beyond the size at which LAPACK scales, the caller must still be able to form a residual.
  const int lapacks_top = std::ilogb(1 / tiny);
  const int products_top = top + max(-exponent, 0);
  const bool fits = top <= lapacks_top ||
                    products_top < std::ilogb(largest_finite<T> / static_cast<R>(4 * (m + n)));
  const int reduction = fits ? 0 : products_top - lapacks_top;
  for (int part = 0; part < count; ++part) {
    const DeviceView<T> solution = part_of(x.view(), part, n);
    stream.submit(op::UnifySylvesterScales<T>{rows.cuts(), cols.cuts(), scales,
                                              exponent - c_exponent - reduction, solution});
    mirror_unknowns(stream, equation, solution);
    stream.submit(op::Copy<T>{solution, equation.c[part]});
  }
  return {std::ldexp(R{1}, -reduction), perturbed};
}

LAPWING_INSTANTIATE(solve_sylvester);

}  // namespace lapwing::algorithms
