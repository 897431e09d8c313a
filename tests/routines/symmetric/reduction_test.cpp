#include "spectra.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Sytrd);

template <class T>
void expect_reduction(const Matrix<T>& a, const Matrix<T>& q, const Bands<Real<T>>& t) {
  const Matrix<T> product = multiply(multiply(q, t.template dense<T>()), adjoint(q));
  EXPECT_LT(difference_ratio(product, a), threshold);
  EXPECT_LT(orthogonality_ratio(q), threshold);
}

// sytrd's results.
template <class TypeParam>
struct Reduced {
  using T = TypeParam;

  Reduced(const Matrix<T>& a, Uplo triangle)
      : uplo(triangle),
        stored(poisoned_outside(a, Region::hermitian(uplo))),
        tau(a.rows),
        t{"", Matrix<Real<T>>(a.rows), Matrix<Real<T>>(a.rows)} {
    EXPECT_EQ(LAPWING_CALL_AS(sytrd, hetrd, uplo, a.rows, stored, stored.ld, t.d, t.e, tau), 0);
  }

  Matrix<T> q_by_cpu() const {
    Matrix<T> q = stored;
    std::vector<T> work(q.rows);
    int info = 0;
    host::call<T>(is_complex<T> ? "ungtr" : "orgtr", uplo, q.rows, q.data, q.ld, tau.data,
                  work.data(), q.rows, &info);
    return q;
  }

  Uplo uplo;
  Matrix<T> stored;
  Matrix<T> tau;
  Bands<Real<T>> t;
};

void for_each_shape(FunctionRef<void(Index, Uplo)> body) {
  for_each_form([&] {
    for (const Index n : {1, 2, on_simulator() ? 11 : 70}) {
      for (const Uplo uplo : both_triangles) {
        LAPWING_TRACE(n, uplo);
        body(n, uplo);
      }
    }
  });
}

template <class T>
void check_sytrd(const Matrix<T>& a, Uplo uplo) {
  const Reduced<T> reduced(a, uplo);
  expect_reduction(a, reduced.q_by_cpu(), reduced.t);
  EXPECT_TRUE(is_poison_outside(reduced.stored, Region::triangle(uplo)));
  const Region band = uplo == Uplo::lower ? Region{1, 0} : Region{0, 1};
  EXPECT_TRUE(identical(reduced.stored, reduced.t.template dense<T>(), band));
}

TYPED_TEST(Sytrd, LeavesLapacksStorage) {
  for_each_shape([](Index n, Uplo uplo) { check_sytrd(random_hermitian<TypeParam>(n), uplo); });
}

TYPED_TEST(Sytrd, ReducesHardMatrices) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  for (const auto& hard : hard_hermitians<TypeParam>(on_simulator() ? 12 : 70)) {
    for (const Uplo uplo : both_triangles) {
      LAPWING_TRACE(hard.name, uplo);
      check_sytrd(hard.a, uplo);
    }
  }
}

// The orders have odd and even numbers of tiles, and the last columns go on chip or do not.
TYPED_TEST(Sytrd, ReducesByPanelsWhatDoesNotFitOnChip) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  for (const char* const sizes :
       {"on_chip.rows.block=30", "on_chip.rows.block=1,sytrd.panel.block=5"}) {
    const ScopedTuning tuning(sizes);
    for (const Index n : {2, 64, 100, on_simulator() ? 130 : 515}) {
      LAPWING_TRACE(sizes, n);
      check_sytrd(random_hermitian<TypeParam>(n), n == 100 ? Uplo::upper : Uplo::lower);
    }
    for (const auto& hard : hard_hermitians<TypeParam>(on_simulator() ? 33 : 140)) {
      LAPWING_TRACE(sizes, hard.name);
      check_sytrd(hard.a, Uplo::lower);
    }
  }
}

TYPED_TEST(Sytrd, OrgtrFormsAndOrmtrAppliesQ) {
  using T = TypeParam;
  for_each_shape([](Index n, Uplo uplo) {
    Reduced<T> reduced(random_hermitian<T>(n), uplo);
    const Matrix<T> q = reduced.q_by_cpu();
    Matrix<T> a = poisoned_outside(reduced.stored,
                                   uplo == Uplo::lower ? Region::lower(-2) : Region::upper(-2));
    for (const Side side : both_sides) {
      for (const Op op : {Op::none, adjoint_op<T>}) {
        LAPWING_TRACE(side, op);
        Matrix<T> c = side == Side::left ? random_matrix<T>(n, 3) : random_matrix<T>(3, n);
        const Matrix<T> expected =
            side == Side::left ? multiply(q, c, op) : multiply(c, q, Op::none, op);
        ASSERT_EQ(LAPWING_CALL_AS(ormtr, unmtr, side, uplo, op, c.rows, c.cols, a, a.ld,
                                  reduced.tau, c, c.ld),
                  0);
        EXPECT_LT(difference_ratio(c, expected), threshold);
      }
    }
    ASSERT_EQ(LAPWING_CALL_AS(orgtr, ungtr, uplo, n, a, a.ld, reduced.tau), 0);
    EXPECT_LT(difference_ratio(a, q), threshold);
  });
}

template <class TypeParam>
void check_syrdb(Index n, Uplo uplo) {
  using T = TypeParam;
  const Matrix<T> a = random_hermitian<T>(n);
  const Matrix<T> basis = random_unitary<T>(n, n);
  for (const char jobz : {'N', 'V', 'U'}) {
    Matrix<T> stored = poisoned_outside(a, Region::hermitian(uplo));
    Matrix<T> z = basis;
    Matrix<T> tau(n);
    Bands<Real<T>> t{"", Matrix<Real<T>>(n), Matrix<Real<T>>(n)};
    ASSERT_EQ(
        LAPWING_CALL_AS(syrdb, herdb, jobz, uplo, n, 1, stored, stored.ld, t.d, t.e, tau, z, z.ld),
        0);
    if (jobz == 'N') {
      expect_eigenvalues(reference_eigenvalues(t.template dense<Real<T>>()),
                         reference_eigenvalues(a));
    }
    if (jobz == 'V') expect_reduction(a, stored, t);
    if (jobz == 'U') expect_reduction(a, multiply(basis, z, Op::adjoint), t);
  }
}

TYPED_TEST(Sytrd, SyrdbReturnsOrAppliesQ) { for_each_shape(&check_syrdb<TypeParam>); }

// The CPU library has no syrdb, so that route is Lapwing's own code too.
TYPED_TEST(Sytrd, SyrdbOnTheCpu) {
  this->allow_cpu_calls();
  ASSERT_EQ(lapwing_set_route(LAPWING_ROUTE_CPU), 0);
  for (const Uplo uplo : both_triangles) check_syrdb<TypeParam>(7, uplo);
}

}  // namespace
}  // namespace lapwing::test
