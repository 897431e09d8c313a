// cuBLAS and cuSOLVER against their twins, above all where the vendor's manual is silent.
#include <utility>

#include "device/operations/blas.hpp"
#include "device/operations/cholesky.hpp"
#include "support/support.hpp"
#include "support/twin_check.hpp"

namespace lapwing::test {
namespace {

using op::Symmetry;

constexpr Symmetry both_symmetries[] = {Symmetry::symmetric, Symmetry::hermitian};
// For sums of up to 70 terms.
constexpr double limit = 2 * blas_threshold;

// An output holds poison if beta is zero.
template <class T>
Matrix<T> output(Index rows, Index cols, T beta, Region region = Region::all()) {
  return beta == T(0) ? poisoned<T>(rows, cols)
                      : poisoned_outside(random_matrix<T>(rows, cols), region);
}

LAPWING_TYPED_SUITE(Vendor);

TYPED_TEST(Vendor, Gemm) {
  using T = TypeParam;
  for (const Op op_a : all_ops) {
    for (const Op op_b : all_ops) {
      for (const auto& [k, beta] :
           {std::pair{37, random_scalar<T>()}, {5, T(0)}, {0, T(2)}, {0, T(0)}}) {
        LAPWING_TRACE(op_a, op_b, "k", k);
        const Matrix<T> a = apply(op_a, random_matrix<T>(70, k));
        const Matrix<T> b = apply(op_b, random_matrix<T>(k, 19));
        const Matrix<T> c = output(70, 19, beta);
        const T alpha = random_scalar<T>();
        expect_like_twin(
            [&](Operands& on) {
              on.submit(op::Gemm<T>{op_a, op_b, alpha, on(a), on(b), beta, on(c)});
            },
            limit);
        EXPECT_LT(max_norm(c), 100);
      }
    }
  }
}

TYPED_TEST(Vendor, GemvOnStridedVectors) {
  using T = TypeParam;
  for (const Op op : all_ops) {
    for (const T beta : {random_scalar<T>(), T(0)}) {
      LAPWING_TRACE(op);
      const Matrix<T> a = apply(op, random_matrix<T>(70, 19));
      const Matrix<T> x = random_matrix<T>(1, 19);
      const Matrix<T> y = output(1, 70, beta);
      expect_like_twin(
          [&](Operands& on) { on.submit(op::Gemv<T>{op, T(-1), on(a), on(x), beta, on(y)}); },
          limit);
      EXPECT_LT(max_norm(y), 100);
    }
  }
}

TYPED_TEST(Vendor, Symm) {
  using T = TypeParam;
  for (const Symmetry symmetry : both_symmetries) {
    for (const Side side : both_sides) {
      for (const Uplo uplo : both_triangles) {
        LAPWING_TRACE(static_cast<int>(symmetry), side, uplo);
        const Index order = side == Side::left ? 70 : 19;
        const T alpha = random_scalar<T>();
        const T beta = uplo == Uplo::lower ? T(0) : random_scalar<T>();
        const Matrix<T> a = poisoned_outside(random_hermitian<T>(order), Region::triangle(uplo));
        const Matrix<T> b = random_matrix<T>(70, 19);
        const Matrix<T> c = output(70, 19, beta);
        expect_like_twin(
            [&](Operands& on) {
              on.submit(op::Symm<T>{symmetry, side, uplo, alpha, on(a), on(b), beta, on(c)});
            },
            limit);
        EXPECT_LT(max_norm(c), 100);
      }
    }
  }
}

TYPED_TEST(Vendor, RankUpdates) {
  using T = TypeParam;
  for (const Symmetry symmetry : both_symmetries) {
    for (const Uplo uplo : both_triangles) {
      for (const Op op :
           {Op::none, symmetry == Symmetry::hermitian ? Op::adjoint : Op::transpose}) {
        for (const auto& [k, scale] : {std::pair{19, 0.5F}, {19, 0.0F}, {0, 2.0F}}) {
          LAPWING_TRACE(static_cast<int>(symmetry), uplo, op, "k", k);
          const T alpha = random_scalar<T>();
          const T beta = T(scale);
          const Matrix<T> a = apply(op, random_matrix<T>(70, k));
          const Matrix<T> b = apply(op, random_matrix<T>(70, k));
          const Matrix<T> c = output(70, 70, beta, stored_part(symmetry, uplo));
          const Matrix<T> d = c;
          for (Index i = 0; i < d.rows; ++i) d(i, i) = T(real(d(i, i)));
          expect_like_twin(
              [&](Operands& on) {
                on.submit(op::Syrk<T>{symmetry, uplo, op, alpha, on(a), beta, on(c)});
                on.submit(op::Syr2k<T>{symmetry, uplo, op, alpha, on(a), on(b), beta, on(d)});
              },
              limit);
          EXPECT_LT(max_norm(triangle(c, uplo)) + max_norm(triangle(d, uplo)), 200);
        }
      }
    }
  }
}

TYPED_TEST(Vendor, TrmmAndTrsm) {
  using T = TypeParam;
  for (const Side side : both_sides) {
    for (const Uplo uplo : both_triangles) {
      for (const Op op : all_ops) {
        for (const Diag diag : both_diagonals) {
          LAPWING_TRACE(side, uplo, op, diag);
          const Matrix<T> a =
              poisoned_outside(random_triangular<T>(side == Side::left ? 70 : 19, uplo),
                               Region::triangle(uplo, diag));
          const Matrix<T> before = random_matrix<T>(70, 19);
          const Matrix<T> b = before;
          expect_like_twin(
              [&](Operands& on) {
                on.submit(op::Trmm<T>{side, uplo, op, diag, T(2), on(a), on(b)});
              },
              limit);
          expect_like_twin(
              [&](Operands& on) {
                on.submit(op::Trsm<T>{side, uplo, op, diag, T(0.5), on(a), on(b)});
              },
              limit);
          EXPECT_LT(difference_ratio(b, before), threshold);
        }
      }
    }
  }
}

TYPED_TEST(Vendor, Potrf) {
  using T = TypeParam;
  for (const Uplo uplo : both_triangles) {
    for (const auto& [n, failing] : {std::pair{1, 0}, {70, 0}, {70, 1}, {70, 41}, {70, 70}}) {
      LAPWING_TRACE(uplo, "n", n, "failing", failing);
      const Matrix<T> a =
          poisoned_outside(random_positive_definite<T>(n, 2), Region::triangle(uplo));
      if (failing > 0) a(failing - 1, failing - 1) = T(-1);
      const Matrix<int> info = poisoned<int>(1);
      expect_like_twin([&](Operands& on) { on.submit(op::Potrf<T>{uplo, on(a), on(info)}); },
                       limit);
      EXPECT_EQ(info[0], failing);
    }
  }
}

}  // namespace
}  // namespace lapwing::test
