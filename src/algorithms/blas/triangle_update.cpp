#include "algorithms/blas/triangle_update.hpp"

#include <stdexcept>
#include <utility>
#include <vector>

#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE diagonal_order{"triangle_update.block", 2048};

template <class T>
DeviceView<const T> part_for(const TriangleUpdate<T>& update, DeviceView<const T> factor,
                             Range rows) {
  return update.op == Op::none ? factor.row_range(rows.first, rows.count())
                               : factor.col_range(rows.first, rows.count());
}

// The one or two products that update some rows and columns of the lower triangle, or their mirror
// image in the upper.
template <class T>
std::vector<op::Gemm<T>> products_for(const TriangleUpdate<T>& update, Range rows, Range cols) {
  if (update.uplo == Uplo::upper) std::swap(rows, cols);
  const bool hermitian = update.symmetry == op::Symmetry::hermitian;
  const Op mirror = hermitian ? Op::adjoint : Op::transpose;
  std::vector<op::Gemm<T>> products;
  const auto add = [&](T alpha, DeviceView<const T> x, DeviceView<const T> y, T beta) {
    products.push_back({update.op == Op::none ? Op::none : mirror,
                        update.op == Op::none ? mirror : Op::none, alpha, part_for(update, x, rows),
                        part_for(update, y, cols), beta,
                        update.c.block(rows.first, cols.first, rows.count(), cols.count())});
  };
  add(update.alpha, update.a, update.b.value_or(update.a), update.beta);
  if (update.b) add(hermitian ? conj(update.alpha) : update.alpha, *update.b, update.a, T(1));
  return products;
}

template <class T>
void update_rectangle(Stream& stream, const TriangleUpdate<T>& update, Range rows, Range cols) {
  if (rows.empty()) return;
  for (const auto& product : products_for(update, rows, cols)) stream.submit(product);
}

// Our own kernel and emulation can stop at the diagonal. Returns false, having done nothing, if
// neither is to run. Two products have the same shape and operands, so one answer holds for both.
template <class T>
bool try_trapezoid(Stream& stream, const TriangleUpdate<T>& update, Range rows, Range cols) {
  const auto products = products_for(update, rows, cols);
  const Region region = stored_part(update.symmetry, update.uplo);
  if (!stream.try_submit(products[0], region)) return false;
  if (products.size() > 1 && !stream.try_submit(products[1], region)) {
    throw std::logic_error("the two halves of an update were judged differently");
  }
  return true;
}

template <class T>
void update_diagonal_block(Stream& stream, const TriangleUpdate<T>& update, Range block) {
  if (const Index leaf = diagonal_order(); block.count() > leaf) {
    const Index middle = block.first + split_point(block.count(), leaf);
    update_diagonal_block(stream, update, {block.first, middle});
    update_rectangle(stream, update, {middle, block.end}, {block.first, middle});
    update_diagonal_block(stream, update, {middle, block.end});
    return;
  }
  const auto a = part_for(update, update.a, block);
  const auto c = update.c.block(block.first, block.first, block.count(), block.count());
  if (update.b) {
    stream.submit(op::Syr2k<T>{update.symmetry, update.uplo, update.op, update.alpha, a,
                               part_for(update, *update.b, block), update.beta, c});
  } else {
    stream.submit(
        op::Syrk<T>{update.symmetry, update.uplo, update.op, update.alpha, a, update.beta, c});
  }
}

}  // namespace

template <class T>
void update_triangle(Stream& stream, const TriangleUpdate<T>& update, Range strip) {
  const Index length = max(update.c.rows, update.c.cols);
  if (try_trapezoid(stream, update, {strip.first, length}, strip)) return;
  update_diagonal_block(stream, update, strip);
  update_rectangle(stream, update, {strip.end, length}, strip);
}

LAPWING_INSTANTIATE(update_triangle);

}  // namespace lapwing::algorithms
