#include "host/matrix_arithmetic.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"

namespace lapwing::host {
namespace {

LAPWING_TUNABLE tile_order{"host.transpose.block", 32};

// Visits the region's entries. Square tiles keep a transposed operand's lines in the cache.
template <class Visit>
void for_each_entry(Index rows, Index cols, Region region, bool by_tiles, Visit visit) {
  const Index width = tile_order();
  Range{0, cols}.for_each_block(width, [&](Range across) {
    Range{0, rows}.for_each_block(by_tiles ? width : rows, [&](Range down) {
      for (Index j = across.first; j < across.end; ++j) {
        const Index end = min(down.end, region.end_row(j, rows));
        for (Index i = max(down.first, region.first_row(j, rows)); i < end; ++i) visit(i, j);
      }
    });
  });
}

template <class T>
T entry_of(Op op, HostView<const T> a, Index i, Index j) {
  if (op == Op::none) return a(i, j);
  return op == Op::adjoint ? conj(a(j, i)) : a(j, i);
}

}  // namespace

void check_replacement(Op op, const void* input, Index input_ld, const void* result,
                       Index result_ld) {
  if (input != result || (op == Op::none && input_ld == result_ld)) return;
  throw IllegalOperand{input,
                       "is also the result, but is transposed or has another leading dimension"};
}

template <class T>
void geam(Op op_a, Op op_b, T alpha, HostInput<T> a, T beta, HostInput<T> b, HostView<T> c) {
  if (c.empty()) return;
  const bool reads_a = alpha != T(0);
  const bool reads_b = beta != T(0);
  if (reads_a) check_replacement(op_a, a.data, a.ld, c.data, c.ld);
  if (reads_b) check_replacement(op_b, b.data, b.ld, c.data, c.ld);
  if (reads_a && reads_b && op_a == Op::none && op_b == Op::none) {
    // Free of branches, so that the compiler can use vector instructions.
    return for_each_entry(c.rows, c.cols, Region::all(), false,
                          [=](Index i, Index j) { c(i, j) = alpha * a(i, j) + beta * b(i, j); });
  }
  const bool transposes = op_a != Op::none || op_b != Op::none;
  for_each_entry(c.rows, c.cols, Region::all(), transposes, [=](Index i, Index j) {
    c(i, j) = (reads_a ? alpha * entry_of(op_a, a, i, j) : T(0)) +
              (reads_b ? beta * entry_of(op_b, b, i, j) : T(0));
  });
}

template <class T>
void transpose(Op op, HostInput<T> a, HostView<T> b) {
  if (b.empty()) return;
  check_replacement(op, a.data, a.ld, b.data, b.ld);
  for_each_entry(b.rows, b.cols, Region::all(), true,
                 [=](Index i, Index j) { b(i, j) = entry_of(op, a, i, j); });
}

template <class T>
void transpose_in_place(Op op, HostView<T> a) {
  for_each_entry(a.rows, a.cols, Region::lower(), true, [=](Index i, Index j) {
    const T from_below = entry_of<T>(op, a, j, i);
    a(i, j) = entry_of<T>(op, a, i, j);
    a(j, i) = from_below;
  });
}

template <class T>
void conjugate(HostView<T> a, Region region) {
  for_each_entry(a.rows, a.cols, region, false, [=](Index i, Index j) { a(i, j) = conj(a(i, j)); });
}

template <class T>
Index check_finite(HostView<const T> a) {
  bool finite = true;
  for_each_entry(a.rows, a.cols, Region::all(), false, [&](Index i, Index j) {
    finite = finite && std::isfinite(real(a(i, j))) && std::isfinite(imag(a(i, j)));
  });
  return finite ? 0 : 1;
}

LAPWING_INSTANTIATE(geam);
LAPWING_INSTANTIATE(transpose);
LAPWING_INSTANTIATE(transpose_in_place);
LAPWING_INSTANTIATE(conjugate);
LAPWING_INSTANTIATE(check_finite);

}  // namespace lapwing::host
