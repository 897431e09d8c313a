#include "device/operations/sylvester.hpp"

#include "householder.hpp"
#include "kernel.hpp"

namespace lapwing::op {
namespace {

template <class T>
LAPWING_KERNEL void exchange(T& x, T& y) {
  const T held = x;
  x = y;
  y = held;
}

template <class T>
LAPWING_KERNEL T shifted(T x, int exponent) {
  return exponent == 0 ? x : times_power_of_two(x, exponent);
}

// The equations of one diagonal block of A with one of B.
template <class T>
struct SmallSystem {
  static constexpr int most = is_complex<T> ? 2 : 8;

  int order;
  T matrix[most][most];
  T values[most];

  // Gaussian elimination with complete pivoting, on the matrix times `factor`. Returns whether a
  // pivot had to be raised to `least`.
  LAPWING_KERNEL bool solve(Real<T> factor, Real<T> least) {
    bool perturbed = false;
    int partners[most];
    for (int k = 0; k < order; ++k) {
      int row = k;
      int col = k;
      Real<T> largest = 0;
      for (int i = k; i < order; ++i) {
        for (int j = k; j < order; ++j) {
          if (k == 0) matrix[i][j] *= factor;
          if (abs1(matrix[i][j]) <= largest) continue;
          largest = abs1(matrix[i][j]);
          row = i;
          col = j;
        }
      }
      for (int j = k; j < order; ++j) exchange(matrix[k][j], matrix[row][j]);
      for (int i = 0; i < order; ++i) exchange(matrix[i][k], matrix[i][col]);
      exchange(values[k], values[row]);
      partners[k] = col;
      perturbed = perturbed || largest <= least;
      const T pivot = largest <= least ? T(least) : matrix[k][k];
      values[k] = values[k] / pivot;
      for (int j = k + 1; j < order; ++j) matrix[k][j] = matrix[k][j] / pivot;
      for (int i = k + 1; i < order; ++i) {
        values[i] -= matrix[i][k] * values[k];
        for (int j = k + 1; j < order; ++j) matrix[i][j] -= matrix[i][k] * matrix[k][j];
      }
    }
    for (int k = order - 1; k >= 0; --k) {
      for (int i = 0; i < k; ++i) values[i] -= matrix[i][k] * values[k];
    }
    for (int k = order - 1; k >= 0; --k) exchange(values[k], values[partners[k]]);
    return perturbed;
  }
};

struct Lines {
  int first;
  int end;

  LAPWING_KERNEL int count() const { return end - first; }
};

LAPWING_KERNEL Lines tile_lines(const SylvesterCuts& cuts, Index tile) {
  return {cuts.tile_start(tile), cuts.tile_start(tile + 1)};
}

LAPWING_KERNEL Lines block_lines(const SylvesterCuts& cuts, Index block) {
  return {cuts.block_start(block), cuts.block_start(block + 1)};
}

struct BlockOutcome {
  int excess;  // The solution was stored 2^excess times too small, to stay below the ceiling.
  int perturbed;
};

constexpr int tile_stride = SylvesterCuts::widest_tile + 1;
constexpr int tile_entries = tile_stride * SylvesterCuts::widest_tile;

// A tile in shared memory, with the indices of the whole matrix.
template <class T>
struct TileSolver {
  using R = Real<T>;

  const SolveSylvesterTiles<T>& op;
  Lines rows;
  Lines cols;
  T* entries;

  LAPWING_KERNEL T& held(int part, int i, int j) const {
    return entries[part * tile_entries + (i - rows.first) + (j - cols.first) * tile_stride];
  }
  LAPWING_KERNEL T& stored(int part, int i, int j) const {
    return op.x(i, j + part * op.cols.lines());
  }
  LAPWING_KERNEL T a(int term, int i, int k) const { return op.a(i, k + term * op.a.rows); }
  LAPWING_KERNEL T b(int term, int l, int j) const { return op.b(l, j + term * op.b.rows); }

  // Takes from entry (i, j) of the right-hand sides 2^exponent times the contribution of x's rows
  // `below` in column j, or of its columns `before` in row i.
  template <class Unknowns>
  LAPWING_KERNEL void subtract_rows(int i, int j, Lines below, int exponent, Unknowns x) const {
    for (int term = 0; term < op.form.count; ++term) {
      const int part = op.form.left_unknown(term);
      T sum{0};
      for (int k = below.first; k < below.end; ++k) sum += a(term, i, k) * x(part, k, j);
      held(op.form.left_equation(term), i, j) -= shifted(sum, exponent);
    }
  }
  template <class Unknowns>
  LAPWING_KERNEL void subtract_cols(int i, int j, Lines before, int exponent, Unknowns x) const {
    for (int term = 0; term < op.form.count; ++term) {
      const int part = op.form.right_unknown(term);
      T sum{0};
      for (int l = before.first; l < before.end; ++l) sum += x(part, i, l) * b(term, l, j);
      held(op.form.right_equation(term), i, j) -= R(op.form.sign) * shifted(sum, exponent);
    }
  }

  LAPWING_KERNEL BlockOutcome solve_block(Lines down, Lines across) const {
    const SylvesterForm form = op.form;
    const int height = down.count();
    const int width = across.count();
    // Each extent is 1 or 2, so these split a position into its part, column and row.
    const auto position = [&](int part, int i, int j) { return i + height * (j + width * part); };
    const auto entry = [&](int k) -> T& {
      return held(k >> (height + width - 2), down.first + (k & (height - 1)),
                  across.first + ((k >> (height - 1)) & (width - 1)));
    };
    SmallSystem<T> system;
    system.order = height * width * form.count;
    for (int k = 0; k < system.order; ++k) {
      system.values[k] = entry(k);
      for (int l = 0; l < system.order; ++l) system.matrix[k][l] = T{0};
    }
    R largest = 0;
    for (int term = 0; term < form.count; ++term) {
      for (int k = 0; k < height * width; ++k) {
        const int i = k & (height - 1);
        const int j = k >> (height - 1);
        for (int l = 0; l < height; ++l) {
          const T coefficient = a(term, down.first + i, down.first + l);
          largest = max(largest, abs1(coefficient));
          system.matrix[position(form.left_equation(term), i, j)]
                       [position(form.left_unknown(term), l, j)] += coefficient;
        }
        for (int l = 0; l < width; ++l) {
          const T coefficient = R(form.sign) * b(term, across.first + l, across.first + j);
          largest = max(largest, abs1(coefficient));
          system.matrix[position(form.right_equation(term), i, j)]
                       [position(form.right_unknown(term), i, l)] += coefficient;
        }
      }
    }

    const bool stands_alone = form.count > 1 || system.order == 4;
    const R least =
        stands_alone ? max(epsilon<R> * largest, op.pivot_floor) : op.common_least_pivot;
    const int exponent = -kernels::bounded_exponent(max(largest, least));
    const R factor = kernels::power_of_two<R>(exponent);
    const bool perturbed = system.solve(factor, least * factor);
    int top = kernels::bounded_exponent(R{0});
    for (int k = 0; k < system.order; ++k) {
      top = max(top, kernels::bounded_exponent(system.values[k]));
    }
    const int excess = max(top + exponent - sylvester_ceiling<T>, 0);
    for (int k = 0; k < system.order; ++k) entry(k) = shifted(system.values[k], exponent - excess);
    return {excess, perturbed ? 1 : 0};
  }
};

// The steps along the columns at which a grid's antidiagonal has an entry.
LAPWING_PORTABLE inline Lines antidiagonal(Index wave, Index rows, Index cols) {
  return {static_cast<int>(max(wave - rows + 1, 0)), static_cast<int>(min(wave + 1, cols))};
}

}  // namespace

template <class T>
Teams teams(const SolveSylvesterTiles<T>& op) {
  const Lines wave = antidiagonal(op.wave, op.rows.tiles, op.cols.tiles);
  return {.count = wave.end - wave.first,
          .threads = 1024,
          .shared_bytes = op.form.count * tile_entries * sizeof(T) + tile_stride * sizeof(int)};
}

template <class T>
LAPWING_KERNEL void run_team(const SolveSylvesterTiles<T>& op, Team& team) {
  const Index across = antidiagonal(op.wave, op.rows.tiles, op.cols.tiles).first + team.index();
  const Index up = op.wave - across;
  const Index down = op.rows.tiles - 1 - up;
  const TileSolver<T> tile{op, tile_lines(op.rows, down), tile_lines(op.cols, across),
                           team.shared<T>(op.form.count * tile_entries)};
  int* const excesses = team.shared<int>(SylvesterCuts::widest_tile);
  const auto for_each_entry = [&](auto body) {
    team.for_each(tile.rows.count(), tile.cols.count(), [&](Index i, Index j) {
      body(tile.rows.first + static_cast<int>(i), tile.cols.first + static_cast<int>(j));
    });
  };
  const auto in_tile = [&](int part, int i, int j) { return tile.held(part, i, j); };
  const auto in_matrix = [&](int part, int i, int j) { return tile.stored(part, i, j); };

  // Exponents never fall along a row or a column, so the two neighbours have the largest.
  SylvesterTile state{max(up > 0 ? op.tiles(down + 1, across).exponent : 0,
                          across > 0 ? op.tiles(down, across - 1).exponent : 0),
                      0, 0};
  const auto nearby = [&](Index steps) { return steps - max(steps / op.group - 1, 0) * op.group; };
  const Index tiles_below = nearby(up);
  const Index tiles_before = nearby(across);
  for_each_entry([&](int i, int j) {
    for (int part = 0; part < op.form.count; ++part) {
      tile.held(part, i, j) = shifted(tile.stored(part, i, j), -state.exponent);
    }
    for (Index k = down + tiles_below; k > down; --k) {
      tile.subtract_rows(i, j, tile_lines(op.rows, k),
                         op.tiles(k, across).exponent - state.exponent, in_matrix);
    }
    for (Index l = across - tiles_before; l < across; ++l) {
      tile.subtract_cols(i, j, tile_lines(op.cols, l), op.tiles(down, l).exponent - state.exponent,
                         in_matrix);
    }
  });

  // Within the tile, the diagonal blocks go by antidiagonals too.
  const int lowest = op.rows.block_of(tile.rows.end - 1);
  const int leftmost = op.cols.block_of(tile.cols.first);
  const int height = lowest + 1 - op.rows.block_of(tile.rows.first);
  const int width = op.cols.block_of(tile.cols.end - 1) + 1 - leftmost;
  for (int step = 0; step < height + width - 1; ++step) {
    const Lines blocks = antidiagonal(step, height, width);
    const auto rows_at = [&](int q) { return block_lines(op.rows, lowest - (step - q)); };
    const auto solve = [&](Index k) {
      const int q = blocks.first + static_cast<int>(k);
      const BlockOutcome outcome = tile.solve_block(rows_at(q), block_lines(op.cols, leftmost + q));
      excesses[q] = outcome.excess;
      return outcome;
    };
    const BlockOutcome worst =
        team.reduce(blocks.count(), BlockOutcome{0, 0}, solve, [](BlockOutcome x, BlockOutcome y) {
          return BlockOutcome{max(x.excess, y.excess), x.perturbed | y.perturbed};
        });
    state.exponent += worst.excess;
    state.perturbed |= worst.perturbed;
    if (worst.excess > 0) {
      for_each_entry([&](int i, int j) {
        const int q = op.cols.block_of(j) - leftmost;
        const int own = lowest - op.rows.block_of(i) + q == step ? excesses[q] : 0;
        for (int part = 0; part < op.form.count; ++part) {
          tile.held(part, i, j) = shifted(tile.held(part, i, j), own - worst.excess);
        }
      });
    }
    for_each_entry([&](int i, int j) {
      const int p = lowest - op.rows.block_of(i);
      const int q = op.cols.block_of(j) - leftmost;
      if (p + q <= step) return;
      if (q <= step) tile.subtract_rows(i, j, rows_at(q), 0, in_tile);
      if (p <= step)
        tile.subtract_cols(i, j, block_lines(op.cols, leftmost + step - p), 0, in_tile);
    });
  }

  const auto put_back = [&](Index k) {
    const int i = tile.rows.first + static_cast<int>(k) % tile.rows.count();
    const int j = tile.cols.first + static_cast<int>(k) / tile.rows.count();
    Real<T> largest = 0;
    for (int part = 0; part < op.form.count; ++part) {
      largest = max(largest, abs1(tile.stored(part, i, j) = tile.held(part, i, j)));
    }
    return kernels::bounded_exponent(largest);
  };
  state.top = team.reduce(tile.rows.count() * tile.cols.count(), kernels::bounded_exponent(T{0}),
                          put_back, [](int x, int y) { return max(x, y); });
  team.once([&] { op.tiles(down, across) = state; });
}

template <class T>
Extent extent(const UnifySylvesterScales<T>& op) {
  return {op.x.rows, op.x.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const UnifySylvesterScales<T>& op, Index i, Index j) {
  const SylvesterTile tile = op.tiles(op.rows.tile_of(i), op.cols.tile_of(j));
  op.x(i, j) = shifted(op.x(i, j), tile.exponent + op.exponent);
}

const kernels::Registration registration{SylvesterOperations{}};

}  // namespace lapwing::op
