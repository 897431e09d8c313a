#include "algorithms/indefinite/indefinite.hpp"

#include "algorithms/blas/triangular.hpp"
#include "algorithms/lu/lu.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/exchanges.hpp"
#include "device/operations/indefinite.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE steps_per_panel{"indefinite.panel.block", 32};
LAPWING_TUNABLE update_width{"indefinite.update.block", 1024};

Op mirror_of(op::Symmetry symmetry) {
  return symmetry == op::Symmetry::hermitian ? Op::adjoint : Op::transpose;
}

// Applies a panel of that width to the lower triangle that follows it.
template <class T>
void update_trailing(Stream& stream, const op::IndefinitePanel<T>& panel, Index width) {
  Range{width, panel.a.cols}.for_each_block(update_width(), [&](Range columns) {
    const Index height = panel.a.rows - columns.first;
    stream.submit(op::Gemm<T>{
        Op::none, mirror_of(panel.symmetry), T(-1), panel.l.block(columns.first, 0, height, width),
        panel.w.block(columns.first, 0, columns.count(), width), T(1),
        panel.a.block(columns.first, columns.first, height, columns.count())});
  });
}

}  // namespace

// A panel is a fixed number of steps, not of columns, so the host can queue it without knowing any
// pivot, and learns its width at the end.
template <class T>
Index sytrf(Stream& stream, op::Symmetry symmetry, Ties ties, DeviceView<T> a,
            const BlockPivots& pivots) {
  const auto teams_for = [](Index rows) {
    return ceil_div(rows, op::IndefinitePanel<T>::rows_per_team);
  };
  const Index most_steps = min(steps_per_panel(), a.rows);
  const Scratch<T> l(stream, a.rows, 2 * most_steps);
  const Scratch<T> w(stream, a.rows, 2 * most_steps);
  const Scratch<T> candidates(stream, a.rows, 2);
  const Scratch<op::PivotNominee<Real<T>>> nominees(stream, teams_for(a.rows), 2);
  const Scratch<Index> ends(stream, most_steps);
  const Scratch<Index> info(stream, 1);

  for (Index first = 0; first < a.rows;) {
    const Index remaining = a.rows - first;
    op::IndefinitePanel<T> panel{.symmetry = symmetry,
                                 .last_of_ties = ties == Ties::last,
                                 .step = 0,
                                 .origin = first,
                                 .a = a.from(first, first),
                                 .l = l,
                                 .w = w,
                                 .candidates = candidates,
                                 .nominees = nominees.row_range(0, teams_for(remaining)),
                                 .ends = ends,
                                 .pivots = pivots.rows.from(first),
                                 .orders = pivots.orders.from(first)};
    for (; panel.step < min(most_steps, remaining); ++panel.step) {
      stream.submit(op::FormCandidate<T>{panel, 0});
      stream.submit(op::FormCandidate<T>{panel, 1});
      stream.submit(op::EliminatePivotBlock<T>{panel});
    }
    const Index width = stream.read(ends.row(panel.step - 1))[0];
    update_trailing(stream, panel, width);
    first += width;
  }
  stream.submit(op::FindSingularBlock<T>{a, pivots.orders, info});
  return stream.read(info)[0];
}

template <class T>
void sytrs(Stream& stream, op::Symmetry symmetry, DeviceView<T> factors, const BlockPivots& pivots,
           DeviceView<T> b) {
  const Scratch<T> subdiagonal(stream, factors.rows);
  stream.submit(op::ExtractSubdiagonal<T>{factors, pivots.rows, pivots.orders, subdiagonal});
  stream.submit(op::ApplyLaterExchanges<T>{factors, pivots.rows, factors.rows});

  const auto solve_with_l = [&](Op op) {
    solve_triangular<T>(stream, {Side::left, Uplo::lower, op, Diag::unit, T(1), factors, b});
  };
  exchange_rows(stream, b, pivots.rows);
  solve_with_l(Op::none);
  stream.submit(op::SolveBlockDiagonal<T>{symmetry, factors, subdiagonal, pivots.orders, b});
  solve_with_l(mirror_of(symmetry));
  exchange_rows(stream, b, pivots.rows, 0, true);
}

LAPWING_INSTANTIATE(sytrf);
LAPWING_INSTANTIATE(sytrs);

}  // namespace lapwing::algorithms
