#include "device/operations/blas.hpp"

#include <vector>

#include "device/operations/tensor_gemm.hpp"
#include "simulator/twin.hpp"

namespace lapwing::op {
namespace {

template <class T>
Index rows_of(Op op, DeviceView<T> a) {
  return op == Op::none ? a.rows : a.cols;
}

template <class T>
Index cols_of(Op op, DeviceView<T> a) {
  return op == Op::none ? a.cols : a.rows;
}

template <class T>
bool is_vector(DeviceView<T> x, Index length) {
  return x.size() == length && (x.rows <= 1 || x.cols <= 1);
}

// Whether the square matrix a can multiply b from that side.
template <class T, class U>
bool fits(Side side, DeviceView<T> a, DeviceView<U> b) {
  return a.rows == a.cols && a.rows == (side == Side::left ? b.rows : b.cols);
}

// An empty view's ld need not be legal.
template <class T>
Index ld_of(DeviceView<T> a) {
  return max(a.ld, max(a.rows, 1));
}

template <class T>
bool is_hermitian(Symmetry symmetry) {
  return is_complex<T> && symmetry == Symmetry::hermitian;
}

// In a rank update, anything but none means the transposition that suits the symmetry.
template <class T>
Op update_letter(Symmetry symmetry, Op op) {
  if (op == Op::none) return op;
  return is_hermitian<T>(symmetry) ? Op::adjoint : Op::transpose;
}

template <class T, template <class> class Triangular>
void run_triangular(const char* stem, const Triangular<T>& op) {
  require(fits(op.side, op.a, op.b), "the shapes disagree");
  require(!overlap(op.a, op.b), "the output overlaps an input");
  if (op.b.empty()) return;
  host::call<T>(stem, op.side, op.uplo, op.op, op.diag, op.b.rows, op.b.cols, op.alpha, op.a.data,
                op.a.ld, op.b.data, op.b.ld);
}

}  // namespace

template <class T>
void run(const Gemm<T>& op) {
  require(rows_of(op.op_a, op.a) == op.c.rows && cols_of(op.op_b, op.b) == op.c.cols &&
              rows_of(op.op_b, op.b) == op.depth(),
          "the shapes disagree");
  require(!overlap(op.a, op.c) && !overlap(op.b, op.c), "the output overlaps an input");
  if (op.c.empty()) return;
  // Some CPU libraries read a and b even when alpha is zero.
  const Index depth = op.alpha == T(0) ? 0 : op.depth();
  host::call<T>("gemm", op.op_a, op.op_b, op.c.rows, op.c.cols, depth, op.alpha, op.a.data,
                ld_of(op.a), op.b.data, ld_of(op.b), op.beta, op.c.data, op.c.ld);
}

template <class T>
void run(const TensorGemm<T>& op) {
  const DeviceView<T> c = op.product.c;
  require(op.is_well_formed(), "the kernel cannot take this layout");
  require(!overlap(op.product.a, c) && !overlap(op.product.b, c), "the output overlaps an input");
  const auto copy_region = [&](DeviceView<T> source, DeviceView<T> target) {
    for (Index j = 0; j < c.cols; ++j) {
      const Index end = op.region.end_row(j, c.rows);
      for (Index i = op.region.first_row(j, c.rows); i < end; ++i) {
        target(i, j) = op.region.is_real_at(i, j) ? T(real(source(i, j))) : source(i, j);
      }
    }
  };
  std::vector<T> entries(c.size());
  Gemm<T> whole = op.product;
  whole.c = {entries.data(), c.rows, c.cols, c.rows};
  copy_region(c, whole.c);
  run(whole);
  copy_region(whole.c, c);
}

template <class T>
void run(const Gemv<T>& op) {
  require(is_vector(op.x, cols_of(op.op_a, op.a)) && is_vector(op.y, rows_of(op.op_a, op.a)),
          "the shapes disagree");
  require(!overlap(op.a, op.y) && !overlap(op.x, op.y), "the output overlaps an input");
  if (op.a.empty()) return;
  // Some CPU libraries multiply y by a zero beta, which keeps NaN.
  for (Index i = 0; op.beta == T(0) && i < op.y.size(); ++i) op.y[i] = T(0);
  host::call<T>("gemv", op.op_a, op.a.rows, op.a.cols, op.alpha, op.a.data, op.a.ld, op.x.data,
                op.x.increment(), op.beta, op.y.data, op.y.increment());
}

template <class T>
void run(const Symv<T>& op) {
  require(
      fits(Side::left, op.a, op.x) && op.y.rows == op.x.rows && op.x.cols == 1 && op.y.cols == 1,
      "the shapes disagree");
  require(!overlap(op.a, op.y) && !overlap(op.x, op.y), "the output overlaps an input");
  if (op.a.empty()) return;
  for (Index i = 0; op.beta == T(0) && i < op.y.size(); ++i) op.y[i] = T(0);
  host::call<T>(is_complex<T> ? "hemv" : "symv", op.uplo, op.a.rows, op.alpha, op.a.data, op.a.ld,
                op.x.data, 1, op.beta, op.y.data, 1);
}

template <class T>
void run(const Trmv<T>& op) {
  require(fits(Side::left, op.a, op.x) && op.x.cols == 1, "the shapes disagree");
  require(!overlap(op.a, op.x), "the output overlaps an input");
  if (op.a.empty()) return;
  host::call<T>("trmv", op.uplo, op.op, op.diag, op.a.rows, op.a.data, op.a.ld, op.x.data, 1);
}

template <class T>
void run(const Symm<T>& op) {
  require(fits(op.side, op.a, op.c) && op.b.rows == op.c.rows && op.b.cols == op.c.cols,
          "the shapes disagree");
  require(!overlap(op.a, op.c) && !overlap(op.b, op.c), "the output overlaps an input");
  if (op.c.empty()) return;
  host::call<T>(is_hermitian<T>(op.symmetry) ? "hemm" : "symm", op.side, op.uplo, op.c.rows,
                op.c.cols, op.alpha, op.a.data, op.a.ld, op.b.data, op.b.ld, op.beta, op.c.data,
                op.c.ld);
}

// Where herk and her2k take a real scalar, they read the first part of the complex one.
template <class T>
void run(const Syrk<T>& op) {
  require(op.c.rows == op.c.cols && rows_of(op.op, op.a) == op.c.rows, "the shapes disagree");
  require(!overlap(op.a, op.c), "the output overlaps an input");
  if (op.c.empty()) return;
  host::call<T>(is_hermitian<T>(op.symmetry) ? "herk" : "syrk", op.uplo,
                update_letter<T>(op.symmetry, op.op), op.c.rows, op.depth(), op.alpha, op.a.data,
                ld_of(op.a), op.beta, op.c.data, op.c.ld);
}

template <class T>
void run(const Syr2k<T>& op) {
  require(op.c.rows == op.c.cols && rows_of(op.op, op.a) == op.c.rows && op.a.rows == op.b.rows &&
              op.a.cols == op.b.cols,
          "the shapes disagree");
  require(!overlap(op.a, op.c) && !overlap(op.b, op.c), "the output overlaps an input");
  if (op.c.empty()) return;
  // cuBLAS's her2k reads the diagonal's imaginary parts, which the reference BLAS ignores.
  for (Index i = 0; is_hermitian<T>(op.symmetry) && op.beta != T(0) && i < op.c.rows; ++i) {
    if (imag(op.c(i, i)) != 0) poison(op.c.block(i, i, 1, 1));
  }
  host::call<T>(is_hermitian<T>(op.symmetry) ? "her2k" : "syr2k", op.uplo,
                update_letter<T>(op.symmetry, op.op), op.c.rows, op.depth(), op.alpha, op.a.data,
                ld_of(op.a), op.b.data, ld_of(op.b), op.beta, op.c.data, op.c.ld);
}

template <class T>
void run(const Trmm<T>& op) {
  run_triangular("trmm", op);
}

template <class T>
void run(const Trsm<T>& op) {
  run_triangular("trsm", op);
}

namespace {
const simulator::Twins twins{BlasOperations{}};
const simulator::Twins tensor_twins{TensorGemmOperations{}};
}  // namespace

}  // namespace lapwing::op
