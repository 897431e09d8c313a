#include "device/operations/arithmetic.hpp"

#include "kernel.hpp"
#include "tile.hpp"

namespace lapwing::op {

using kernels::conj_if_adjoint;
using kernels::Tile;

template <class T>
struct EntryPair {
  T of_a;
  T of_b;
};

template <class T>
LAPWING_KERNEL T stored_entry(const Term<T>& term, Index i, Index j) {
  return term.factor == T(0) ? T(0) : term.matrix(i, j);
}

template <class T>
LAPWING_KERNEL T weighted(const Term<T>& term, T stored) {
  return term.factor * conj_if_adjoint(term.op, stored);
}

template <class T>
Extent extent(const Add<T>& op) {
  return {op.c.rows, op.c.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const Add<T>& op, Index i, Index j) {
  const EntryPair<T> entries{stored_entry(op.a, i, j), stored_entry(op.b, i, j)};
  op.c(i, j) = op.a.factor * entries.of_a + op.b.factor * entries.of_b;
}

template <class T>
Teams teams(const AddTransposed<T>& op) {
  return Tile<T>::teams(Tile<T>::count_along(op.c.rows) * Tile<T>::count_along(op.c.cols));
}

template <class T>
LAPWING_KERNEL void run_team(const AddTransposed<T>& op, Team& team) {
  const Tile<T> tile(team);
  const Index down = Tile<T>::count_along(op.c.rows);
  const Range rows = Tile<T>::span(team.index() % down, op.c.rows);
  const Range cols = Tile<T>::span(team.index() / down, op.c.cols);
  const auto turned = [&](const Term<T>& term) {
    return [&](int j, int i) { return stored_entry(term, cols.first + j, rows.first + i); };
  };
  tile.pass(cols.count(), rows.count(), turned(op.a),
            [&](int j, int i, T stored) { tile(i, j) = weighted(op.a, stored); });
  const bool turns_b = op.b.op != Op::none;
  if (turns_b) {
    tile.pass(cols.count(), rows.count(), turned(op.b),
              [&](int j, int i, T stored) { tile(i, j) += weighted(op.b, stored); });
  }
  tile.pass(
      rows.count(), cols.count(),
      [&](int i, int j) {
        return turns_b ? T(0) : stored_entry(op.b, rows.first + i, cols.first + j);
      },
      [&](int i, int j, T stored) {
        op.c(rows.first + i, cols.first + j) =
            turns_b ? tile(i, j) : tile(i, j) + op.b.factor * stored;
      });
}

// Small enough for a team to have both a tile and its mirror image on their way at once.
template <class T>
using PairedTile = Tile<T, 32>;

template <class T>
Teams teams(const TransposeInPlace<T>& op) {
  const Index down = PairedTile<T>::count_along(op.a.rows);
  return PairedTile<T>::teams(down * (down + 1) / 2, 2);
}

// A team exchanges a tile with its mirror image. Neighbouring teams go down a column of the lower
// triangle, which keeps their accesses close; a long column and a short one make up each run of
// teams.
template <class T>
LAPWING_KERNEL void run_team(const TransposeInPlace<T>& op, Team& team) {
  const PairedTile<T> own_tile(team);
  const PairedTile<T> mirror_tile(team);
  // Every thread divides, which takes far fewer instructions in 32 bits.
  const auto down = static_cast<unsigned>(PairedTile<T>::count_along(op.a.rows));
  const auto index = static_cast<unsigned>(team.index());
  const unsigned run = index / (down + 1);
  const unsigned place = run + index % (down + 1);
  const bool in_long_column = place < down;
  const Range rows = PairedTile<T>::span(in_long_column ? place : place - run - 1, op.a.rows);
  const Range cols = PairedTile<T>::span(in_long_column ? run : down - 1 - run, op.a.cols);
  const auto own = op.a.block(rows.first, cols.first, rows.count(), cols.count());
  const auto mirror = op.a.block(cols.first, rows.first, cols.count(), rows.count());
  // A tile of the lower triangle has no more rows than columns.
  const auto height = static_cast<int>(own.rows);
  own_tile.pass(
      own.cols, own.cols,
      [&](int i, int j) {
        return EntryPair<T>{i < height ? own(i, j) : T(0), j < height ? mirror(i, j) : T(0)};
      },
      [&](int i, int j, EntryPair<T> entries) {
        own_tile(i, j) = entries.of_a;
        mirror_tile(i, j) = entries.of_b;
      });
  own_tile.pass(
      own.cols, own.cols,
      [&](int i, int j) { return EntryPair<T>{mirror_tile(j, i), own_tile(j, i)}; },
      [&](int i, int j, EntryPair<T> entries) {
        if (i < height) own(i, j) = conj_if_adjoint(op.op, entries.of_a);
        if (j < height) mirror(i, j) = conj_if_adjoint(op.op, entries.of_b);
      });
}

template <class T>
Extent extent(const Conjugate<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const Conjugate<T>& op, Index i, Index j) {
  if (op.region.contains(i, j)) op.a(i, j) = conj(op.a(i, j));
}

template <class T>
Extent extent(const Scale<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const Scale<T>& op, Index i, Index j) {
  if (i + j < op.antidiagonals.first || i + j >= op.antidiagonals.end) return;
  if (op.region.contains(i, j)) op.a(i, j) *= op.factor;
}

const kernels::Registration arithmetic{ArithmeticOperations{}};
const kernels::Registration conjugation{ConjugationOperations{}};

}  // namespace lapwing::op
