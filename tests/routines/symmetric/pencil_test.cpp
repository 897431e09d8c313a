#include "spectra.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Sygv);

constexpr Index dim = 9;

template <class T>
struct Pencil {
  int itype;
  Uplo uplo;
  Matrix<T> a = random_hermitian<T>(dim);
  Matrix<T> b = random_positive_definite<T>(dim);
  // The arguments of a call.
  Matrix<T> a_in = poisoned_outside(a, Region::hermitian(uplo));
  Matrix<T> factor = poisoned_outside(b, Region::hermitian(uplo));

  Matrix<T> lower_factor() const {
    const Matrix<T> stored = triangle(factor, uplo);
    return uplo == Uplo::lower ? stored : adjoint(stored);
  }

  void expect_solution(HostView<Real<T>> w, HostView<T> z) const {
    const Matrix<T> l = lower_factor();
    EXPECT_LT(difference_ratio(multiply(l, adjoint(l)), b), threshold);
    EXPECT_TRUE(is_poison_outside(factor, Region::triangle(uplo)));
    const Matrix<T> left = itype == 1   ? multiply(a, z)
                           : itype == 2 ? multiply(a, multiply(b, z))
                                        : multiply(b, multiply(a, z));
    const Matrix<T> right = scale_columns(itype == 1 ? multiply(b, z) : Matrix<T>(z), w);
    EXPECT_LT(difference_ratio(left, right, one_norm(a) * one_norm(z)), spectral_threshold);
    if (itype == 3) {
      // Z' inverse(B) Z = I, and inverse(B) Z = A Z inverse(W).
      const Matrix<T> projected = multiply(z, multiply(a, z), Op::adjoint);
      const Matrix<T> expected = scale_columns(identity<T>(z.cols, z.cols), w);
      EXPECT_LT(difference_ratio(projected, expected, one_norm(a)), spectral_threshold);
    } else {
      EXPECT_LT(orthogonality_ratio(multiply(l, z, Op::adjoint)), spectral_threshold);
    }
  }
};

template <class T>
void for_each_pencil(FunctionRef<void(Pencil<T>&)> body) {
  for_each_form([&] {
    for (const int itype : {1, 2, 3}) {
      for (const Uplo uplo : both_triangles) {
        LAPWING_TRACE(itype, uplo);
        Pencil<T> pencil{itype, uplo};
        body(pencil);
      }
    }
  });
}

TYPED_TEST(Sygv, SolvesEachType) {
  using T = TypeParam;
  for_each_solver([] {
    for_each_pencil<T>([](Pencil<T>& p) {
      Pencil<T> same = p;
      Matrix<Real<T>> w(dim);
      ASSERT_EQ(LAPWING_CALL_AS(sygvd, hegvd, p.itype, 'V', p.uplo, dim, p.a_in, p.a_in.ld,
                                p.factor, p.factor.ld, w),
                0);
      p.expect_solution(w, p.a_in);

      Matrix<Real<T>> alone(dim);
      ASSERT_EQ(LAPWING_CALL_AS(sygv, hegv, p.itype, 'N', p.uplo, dim, same.a_in, same.a_in.ld,
                                same.factor, same.factor.ld, alone),
                0);
      EXPECT_LT(difference_ratio(alone, w), threshold);
      EXPECT_TRUE(is_poison_outside(same.a_in, Region::triangle(p.uplo)));
    });
  });
}

TYPED_TEST(Sygv, SendsTheFactorAndStripsOfVectorsHomeEarly) {
  using T = TypeParam;
  const ScopedTuning early("vectors.strip.block=4,overlap.block=1,transfer.shared_from_bytes=0");
  for_each_pencil<T>([](Pencil<T>& p) {
    Matrix<Real<T>> w(dim);
    ASSERT_EQ(LAPWING_CALL_AS(sygvd, hegvd, p.itype, 'V', p.uplo, dim, p.a_in, p.a_in.ld, p.factor,
                              p.factor.ld, w),
              0);
    p.expect_solution(w, p.a_in);
  });
}

TYPED_TEST(Sygv, SelectsVectors) {
  using T = TypeParam;
  for_each_pencil<T>([](Pencil<T>& p) {
    Matrix<Real<T>> w(dim);
    Matrix<T> z(dim, 3);
    std::vector<int> ifail(dim, -1);
    int m = 0;
    ASSERT_EQ(LAPWING_CALL_AS(sygvx, hegvx, p.itype, 'V', 'I', p.uplo, dim, p.a_in, p.a_in.ld,
                              p.factor, p.factor.ld, 0, 0, 2, 4, 0, m, w, z, z.ld, ifail),
              0);
    ASSERT_EQ(m, 3);
    EXPECT_EQ(std::count(ifail.begin(), ifail.end(), 0), 3);
    p.expect_solution(w.row_range(0, m), z);
  });
}

TYPED_TEST(Sygv, SygstReducesToStandardForm) {
  using T = TypeParam;
  for_each_pencil<T>([](Pencil<T>& p) {
    ASSERT_EQ(LAPWING_CALL(potrf, p.uplo, dim, p.factor, p.factor.ld), 0);
    ASSERT_EQ(LAPWING_CALL_AS(sygst, hegst, p.itype, p.uplo, dim, p.a_in, p.a_in.ld, p.factor,
                              p.factor.ld),
              0);
    EXPECT_TRUE(is_poison_outside(p.a_in, Region::triangle(p.uplo)));
    EXPECT_EQ(imag(p.a_in(4, 4)), 0);
    const Matrix<T> l = p.lower_factor();
    const Matrix<T> c = from_triangle(p.a_in, p.uplo);
    if (p.itype == 1) {
      EXPECT_LT(difference_ratio(multiply(multiply(l, c), adjoint(l)), p.a), threshold);
    } else {
      EXPECT_LT(difference_ratio(c, multiply(adjoint(l), multiply(p.a, l))), threshold);
    }
  });
}

TYPED_TEST(Sygv, NamesTheMinorOfBThatIsNotPositive) {
  using T = TypeParam;
  for (const int minor : {1, 5}) {
    for_each_pencil<T>([&](Pencil<T>& p) {
      p.factor(minor - 1, minor - 1) = -1;
      const Matrix<T> before = p.a_in;
      Matrix<Real<T>> w(dim);
      EXPECT_EQ(LAPWING_CALL_AS(sygvd, hegvd, p.itype, 'V', p.uplo, dim, p.a_in, p.a_in.ld,
                                p.factor, p.factor.ld, w),
                dim + minor);
      EXPECT_TRUE(identical(p.a_in, before));
    });
  }
}

TYPED_TEST(Sygv, ReturnsTheColumnOfBThatFailed) {
  using T = TypeParam;
  for_each_form([] {
    Matrix<T> a = identity<T>(3, 3);
    auto b = Matrix<T>::from_rows({{4, 2, 6}, {2, 2, 5}, {6, 5, 1}});
    Matrix<Real<T>> w(3);
    EXPECT_EQ(LAPWING_CALL_AS(sygv, hegv, 1, 'N', 'U', 3, a, a.ld, b, b.ld, w), 6);
    EXPECT_TRUE(identical(b, Matrix<T>::from_rows({{2, 1, 3}, {2, 1, 2}, {6, 5, 1}})));
  });
}

}  // namespace
}  // namespace lapwing::test
