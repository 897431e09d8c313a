#include "out_of_core/level3.hpp"

#include <array>

#include "algorithms/common/halves.hpp"
#include "out_of_core/slabs.hpp"

namespace lapwing::out_of_core {
namespace {

template <class T>
std::array<Operand<T>, 2> halves(Operand<T> whole, bool by_columns) {
  return algorithms::cut_at(whole, by_columns, (by_columns ? whole.cols : whole.rows) / 2);
}

Op mirror(op::Symmetry symmetry) {
  return symmetry == op::Symmetry::hermitian ? Op::adjoint : Op::transpose;
}

}  // namespace

// A fifth is left for the padding of columns, and for blocks that the pool hands out too large.
template <class T>
Tiles<T>::Tiles(Transaction& call, Index order) : call_(call) {
  const auto measure = [&] {
    const std::size_t room = room_for_lines(call, min(order, 4096) * sizeof(T)) / sizeof(T);
    capacity_ = max(static_cast<Index>(room) / 5 * 4, 3);
  };
  call.with_recovery(measure, [] {});
}

// Once the GPU has failed, everything fits.
template <class T>
template <class InCore>
bool Tiles<T>::run_if_fits(Index entries, InCore in_core) const {
  if (entries > capacity_ && !call_.failure()) return false;
  in_core();
  call_.with_recovery([&] { call_.unload(); }, [] {});
  return true;
}

template <class T>
void Tiles<T>::gemm(Op op_a, Op op_b, T alpha, Input a, Input b, T beta, Operand<T> c) const {
  const auto whole = [&] { in_core::gemm<T>(call_, op_a, op_b, alpha, a, b, beta, c); };
  if (run_if_fits(a.size() + b.size() + c.size(), whole)) return;

  const bool a_plain = op_a == Op::none;
  const bool b_plain = op_b == Op::none;
  const Index depth = a_plain ? a.cols : a.rows;
  for (const int half : {0, 1}) {
    if (depth > max(c.rows, c.cols)) {
      gemm(op_a, op_b, alpha, halves(a, a_plain)[half], halves(b, !b_plain)[half],
           half == 0 ? beta : T(1), c);
    } else if (c.cols >= c.rows) {
      gemm(op_a, op_b, alpha, a, halves(b, b_plain)[half], beta, halves(c, true)[half]);
    } else {
      gemm(op_a, op_b, alpha, halves(a, !a_plain)[half], b, beta, halves(c, false)[half]);
    }
  }
}

template <class T>
void Tiles<T>::multiply(Side side, Op op, T alpha, Input a, Input b, T beta, Operand<T> c) const {
  if (side == Side::left) {
    gemm(op, Op::none, alpha, a, b, beta, c);
  } else {
    gemm(Op::none, op, alpha, b, a, beta, c);
  }
}

template <class T>
void Tiles<T>::symm(op::Symmetry symmetry, Side side, Uplo uplo, T alpha, Input a, Input b, T beta,
                    Operand<T> c) const {
  const auto whole = [&] { in_core::symm<T>(call_, symmetry, side, uplo, alpha, a, b, beta, c); };
  if (run_if_fits(a.size() + b.size() + c.size(), whole)) return;

  const bool left = side == Side::left;
  for (const int half : {0, 1}) {
    if (c.size() > a.size()) {
      symm(symmetry, side, uplo, alpha, a, halves(b, left)[half], beta, halves(c, left)[half]);
      continue;
    }
    const algorithms::TriangleHalves parts(a, uplo, a.rows / 2);
    const Operand<T> target = halves(c, !left)[half];
    symm(symmetry, side, uplo, alpha, parts.diagonal[half], halves(b, !left)[half], beta, target);
    const bool is_stored = (left == (uplo == Uplo::lower)) == (half == 1);
    multiply(side, is_stored ? Op::none : mirror(symmetry), alpha, parts.coupling,
             halves(b, !left)[1 - half], T(1), target);
  }
}

template <class T>
void Tiles<T>::update_triangle(RankUpdate form, T alpha, Input a, std::optional<Input> b, T beta,
                               Operand<T> c) const {
  const auto whole = [&] { in_core::update_triangle<T>(call_, form, alpha, a, b, beta, c); };
  if (run_if_fits(a.size() * (b ? 2 : 1) + c.size(), whole)) return;

  const bool plain = form.op == Op::none;
  const bool by_depth = a.size() > c.size();
  const auto as = halves(a, plain == by_depth);
  const auto bs = halves(b.value_or(a), plain == by_depth);
  const algorithms::TriangleHalves parts(c, form.uplo, c.rows / 2);
  for (const int half : {0, 1}) {
    update_triangle(form, alpha, as[half], b ? std::optional(bs[half]) : std::nullopt,
                    by_depth && half == 1 ? T(1) : beta, by_depth ? c : parts.diagonal[half]);
  }
  if (by_depth) return;

  const int rows = form.uplo == Uplo::lower ? 1 : 0;
  const Op op_x = plain ? Op::none : mirror(form.symmetry);
  const Op op_y = plain ? mirror(form.symmetry) : Op::none;
  gemm(op_x, op_y, alpha, as[rows], bs[1 - rows], beta, parts.coupling);
  if (!b) return;
  const T mirrored_alpha = form.symmetry == op::Symmetry::hermitian ? conj(alpha) : alpha;
  gemm(op_x, op_y, mirrored_alpha, bs[rows], as[1 - rows], T(1), parts.coupling);
}

template <class T>
void Tiles<T>::triangular(bool solves, Triangular form, T alpha, Input a, Operand<T> b) const {
  const auto whole = [&] {
    (solves ? in_core::trsm<T> : in_core::trmm<T>)(call_, form, alpha, a, b);
  };
  if (run_if_fits(a.size() + b.size(), whole)) return;

  const bool left = form.side == Side::left;
  if (b.size() > a.size()) {
    for (const Operand<T> half : halves(b, left)) triangular(solves, form, alpha, a, half);
    return;
  }
  const algorithms::TriangularHalves<T, Space::caller> parts(form.side, form.uplo, form.op, a, b,
                                                             a.rows / 2);
  const auto on_half = [&](auto half, T scale) { triangular(solves, form, scale, half.a, half.b); };
  const auto add = [&](T scale, T beta) {
    multiply(form.side, form.op, scale, parts.coupling, parts.source.b, beta, parts.target.b);
  };
  solves ? parts.solve(alpha, on_half, add) : parts.multiply(alpha, on_half, add);
}

template <class T>
void Tiles<T>::trmm(Triangular form, T alpha, Input a, Operand<T> b) const {
  triangular(false, form, alpha, a, b);
}

template <class T>
void Tiles<T>::trsm(Triangular form, T alpha, Input a, Operand<T> b) const {
  triangular(true, form, alpha, a, b);
}

LAPWING_INSTANTIATE_TYPE(class Tiles);

}  // namespace lapwing::out_of_core
