#include "checks.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Packed);

TYPED_TEST(Packed, PptriInverts) {
  using T = TypeParam;
  for_each_configuration([] {  // Each block size, on host and on device pointers.
    constexpr Index n = 9;
    const Matrix<T> a = random_positive_definite<T>(n);
    for (const Uplo uplo : both_triangles) {
      const Matrix<T> ap = packed(a, uplo);
      ASSERT_EQ(LAPWING_CALL(pptrf, uplo, n, ap), 0);
      ASSERT_EQ(LAPWING_CALL(pptri, uplo, n, ap), 0);
      expect_solution(a, from_triangle(unpacked(ap, n, uplo), uplo), identity<T>(n, n));
    }
  });
}

TYPED_TEST(Packed, PpsvAndPptrsSolve) {
  for_each_order([](Index n) {
    const auto a = random_positive_definite<TypeParam>(n);
    const auto b = random_matrix<TypeParam>(n, 2);
    for (const Uplo uplo : both_triangles) {
      const auto ap = packed(poisoned_outside(a, Region::hermitian(uplo)), uplo);
      auto x = b;
      ASSERT_EQ(LAPWING_CALL(ppsv, uplo, n, 2, ap, x, x.ld), 0);
      expect_solution(a, x, b);
      x = b;
      ASSERT_EQ(LAPWING_CALL(pptrs, uplo, n, 2, ap, x, x.ld), 0);
      expect_solution(a, x, b);
    }
  });
}

TYPED_TEST(Packed, IndefiniteFactorsServeBothLibraries) {
  using T = TypeParam;
  for_each_order([](Index n) {
    const auto a = random_hermitian<T>(n);
    const auto b = random_matrix<T>(n, 2);
    for (const Uplo uplo : both_triangles) {
      const auto ap = packed(poisoned_outside(a, Region::hermitian(uplo)), uplo);
      const auto pivots = poisoned<int>(n);
      auto x = b;
      ASSERT_EQ(LAPWING_CALL_AS(spsv, hpsv, uplo, n, 2, ap, pivots, x, x.ld), 0);
      expect_solution(a, x, b);
      x = b;
      ASSERT_EQ(LAPWING_CALL_AS(sptrs, hptrs, uplo, n, 2, ap, pivots, x, x.ld), 0);
      expect_solution(a, x, b);
      x = b;
      int info = 0;
      host::call<T>(is_complex<T> ? "hptrs" : "sptrs", uplo, n, 2, ap.data, pivots.data, x.data,
                    x.ld, &info);
      expect_solution(a, x, b);

      ASSERT_EQ(LAPWING_CALL_AS(sptri, hptri, uplo, n, ap, pivots), 0);
      expect_inverse(a, from_triangle(unpacked(ap, n, uplo), uplo));
    }
  });
}

// netlib's would take the last entry for half of a 2 x 2 pivot.
TYPED_TEST(Packed, IndefiniteFactorizationsRefuseNan) {
  using T = TypeParam;
  this->allow_cpu_calls();
  Matrix<T> a = identity<T>(3, 3), b(3);
  a(2, 2) = std::numeric_limits<Real<T>>::quiet_NaN();
  const auto ap = packed(a, Uplo::lower);
  Matrix<int> pivots(3);
  for (const int route : {LAPWING_ROUTE_CPU, LAPWING_ROUTE_GPU}) {
    lapwing_set_route(route);
    EXPECT_EQ(LAPWING_CALL(sptrf, 'L', 3, ap, pivots), -3);
    EXPECT_EQ(LAPWING_CALL(spsv, 'L', 3, 1, ap, pivots, b, b.ld), -4);
    EXPECT_EQ(LAPWING_CALL_AS(sptrf, hptrf, 'L', 3, ap, pivots), -3);
    EXPECT_EQ(LAPWING_CALL_AS(spsv, hpsv, 'L', 3, 1, ap, pivots, b, b.ld), -4);
  }
}

}  // namespace
}  // namespace lapwing::test
