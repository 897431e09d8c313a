#include "algorithms/cholesky/cholesky.hpp"

#include "algorithms/blas/triangle_update.hpp"
#include "algorithms/blas/triangular.hpp"
#include "out_of_core/factorizations.hpp"
#include "out_of_core/level3.hpp"
#include "out_of_core/slabs.hpp"
#include "staging/recovery/on_cpu.hpp"

namespace lapwing::out_of_core {
namespace {

using algorithms::as_lower;
using algorithms::block_of_l;

// One step of forward substitution, with some columns of L and the rows of x from their diagonal.
template <class T>
void substitute_slab(Stream& stream, Uplo uplo, DeviceView<T> slab, DeviceView<T> x) {
  const Range own{0, min(slab.rows, slab.cols)};
  const auto solved = x.row_range(0, own.end);
  algorithms::trsm<T>(stream, {Side::left, uplo, as_lower(uplo), Diag::stored, T(1),
                               block_of_l(uplo, slab, own, own), solved});
  stream.submit(op::Gemm<T>{as_lower(uplo), Op::none, T(-1),
                            block_of_l(uplo, slab, {own.end, x.rows}, own), solved, T(1),
                            x.from(own.end)});
}

// Factors a, and replaces x by inverse(L) x.
template <class T>
Index factor(Transaction& call, Homecoming& home, Uplo uplo, Operand<T> a, DeviceView<T> x) {
  Stream& stream = call.stream();
  Slabs<T> slabs(call, home, a.rows, a.rows);
  Index info = 0;
  for (Range rows{0, a.rows}; !rows.empty() && info == 0;) {
    const Range columns{rows.first, min(rows.first + slabs.width_for(rows.count()), a.rows)};
    const auto slab = slabs.load(block_of_l(uplo, a, rows, columns), Region::hermitian(uplo));
    slabs.for_each_panel(
        {0, columns.first},
        [&](Range panel) -> Operand<const T> { return block_of_l(uplo, a, rows, panel); },
        [&](Range /*panel*/, DeviceView<T> l) {
          algorithms::update_triangle<T>(
              stream, {op::Symmetry::hermitian, uplo, as_lower(uplo), T(-1), l, {}, T(1), slab},
              {0, columns.count()});
        });
    if (const Index found = algorithms::potrf(stream, uplo, slab, slabs); found != 0) {
      info = columns.first + found;
    } else if (!x.empty()) {
      substitute_slab(stream, uplo, slab, x.from(rows.first));
    }
    rows.first = columns.end;
  }
  slabs.flush();
  return info;
}

template <class T>
void solve(Transaction& call, Uplo uplo, Op op, Operand<const T> a, Operand<T> b) {
  Tiles<T>(call, a.rows).trsm({Side::left, uplo, op, Diag::stored}, T(1), a, b);
}

}  // namespace

template <class T>
Index posv(Transaction& call, Uplo uplo, Operand<T> a, Operand<T> b) {
  call.screen<T>(a, Region::hermitian(uplo));
  const DeviceView<T> x = load_if_few(call, b);
  Homecoming home(call, a);
  Index info = 0;
  call.with_recovery([&] { info = factor(call, home, uplo, a, x); },
                     [&] { info = on_cpu::finish_cholesky(uplo, a, home.progress()); });
  if (info != 0 || b.empty()) return info;
  store_or_solve(call, x, b,
                 [&](Operand<T> rest) { solve<T>(call, uplo, as_lower(uplo), a, rest); });
  solve<T>(call, uplo, opposite(as_lower(uplo)), a, b);
  return 0;
}

template <class T>
Index potrs(Transaction& call, Uplo uplo, InputOperand<T> a, Operand<T> b) {
  call.screen(a, Region::triangle(uplo));
  call.screen<T>(b);
  solve(call, uplo, as_lower(uplo), a, b);
  solve(call, uplo, opposite(as_lower(uplo)), a, b);
  return 0;
}

LAPWING_INSTANTIATE(posv);
LAPWING_INSTANTIATE(potrs);

}  // namespace lapwing::out_of_core
