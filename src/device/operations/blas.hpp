// BLAS on the device, with the reference BLAS's meaning. Sizes come from the views, and any may be
// zero. For real types the Hermitian forms are the symmetric ones.
#pragma once

#include "core/range.hpp"
#include "device/operation.hpp"

namespace lapwing::op {

// c = alpha op(a) op(b) + beta c
template <class T>
struct Gemm {
  Op op_a;
  Op op_b;
  T alpha;
  DeviceView<const T> a;
  DeviceView<const T> b;
  T beta;
  DeviceView<T> c;

  Index depth() const { return op_a == Op::none ? a.cols : a.rows; }

  // The product that gives those rows and columns of c.
  Gemm part(Range rows, Range cols) const {
    return {op_a,
            op_b,
            alpha,
            lines(a, op_a == Op::none, rows),
            lines(b, op_b != Op::none, cols),
            beta,
            c.block(rows.first, cols.first, rows.count(), cols.count())};
  }
  // The product that adds those terms, once the earlier ones have been.
  Gemm slice(Range terms) const {
    return {op_a,
            op_b,
            alpha,
            lines(a, op_a != Op::none, terms),
            lines(b, op_b == Op::none, terms),
            terms.first > 0 ? T(1) : beta,
            c};
  }

 private:
  static DeviceView<const T> lines(DeviceView<const T> factor, bool are_rows, Range range) {
    return are_rows ? factor.row_range(range.first, range.count())
                    : factor.col_range(range.first, range.count());
  }
};

// y = alpha op(a) x + beta y. As in BLAS, y is left alone when a is empty.
template <class T>
struct Gemv {
  Op op_a;
  T alpha;
  DeviceView<const T> a;
  DeviceView<const T> x;
  T beta;
  DeviceView<T> y;
};

// symv and hemv: y = alpha a x + beta y, for columns x and y.
template <class T>
struct Symv {
  Uplo uplo;
  T alpha;
  DeviceView<const T> a;
  DeviceView<const T> x;
  T beta;
  DeviceView<T> y;
};

// x = op(a) x, for a column x.
template <class T>
struct Trmv {
  Uplo uplo;
  Op op;
  Diag diag;
  DeviceView<const T> a;
  DeviceView<T> x;
};

// Whether a matrix equals its transpose or its adjoint.
enum class Symmetry : char { symmetric, hermitian };

inline Region stored_part(Symmetry symmetry, Uplo uplo) {
  return symmetry == Symmetry::hermitian ? Region::hermitian(uplo) : Region::triangle(uplo);
}

// symm and hemm: c = alpha a b + beta c, or alpha b a + beta c from the right.
template <class T>
struct Symm {
  Symmetry symmetry;
  Side side;
  Uplo uplo;
  T alpha;
  DeviceView<const T> a;
  DeviceView<const T> b;
  T beta;
  DeviceView<T> c;
};

// syrk and herk on one triangle: c = alpha a a' + beta c, or alpha a' a + beta c if op is not none.
// The Hermitian form uses the real parts of alpha and beta.
template <class T>
struct Syrk {
  Symmetry symmetry;
  Uplo uplo;
  Op op;
  T alpha;
  DeviceView<const T> a;
  T beta;
  DeviceView<T> c;

  Index depth() const { return op == Op::none ? a.cols : a.rows; }
};

// syr2k and her2k, likewise. The Hermitian form uses the real part of beta, and needs c's diagonal
// to be real.
template <class T>
struct Syr2k {
  Symmetry symmetry;
  Uplo uplo;
  Op op;
  T alpha;
  DeviceView<const T> a;
  DeviceView<const T> b;
  T beta;
  DeviceView<T> c;

  Index depth() const { return op == Op::none ? a.cols : a.rows; }
};

// b = alpha op(a) b, or alpha b op(a) from the right.
template <class T>
struct Trmm {
  Side side;
  Uplo uplo;
  Op op;
  Diag diag;
  T alpha;
  DeviceView<const T> a;
  DeviceView<T> b;
};

// b = alpha inverse(op(a)) b, or alpha b inverse(op(a)) from the right.
template <class T>
struct Trsm {
  Side side;
  Uplo uplo;
  Op op;
  Diag diag;
  T alpha;
  DeviceView<const T> a;
  DeviceView<T> b;
};

using BlasOperations =
    device::InAllPrecisions<Gemm, Gemv, Symv, Trmv, Symm, Syrk, Syr2k, Trmm, Trsm>;

}  // namespace lapwing::op
