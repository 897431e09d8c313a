#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "spectra.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Stedc);
LAPWING_TYPED_SUITE_OF(Tridiagonal, RealPrecisions);

TYPED_TEST(Tridiagonal, PowersOfTwoRoundAsLdexpDoes) {
  using R = TypeParam;
  using Limits = std::numeric_limits<R>;
  for (const R value : {R{0}, R{-1} / 3, 3 * Limits::denorm_min(), Limits::min(), Limits::max()}) {
    for (int exponent = -2200; exponent <= 2200; ++exponent) {
      ASSERT_EQ(algorithms::quick_ldexp(value, exponent), std::ldexp(value, exponent));
    }
  }
}

template <class TypeParam>
void check_stedc(const Bands<TypeParam>& t) {
  using R = TypeParam;
  const Index n = t.d.rows;
  LAPWING_TRACE(t.name, n);
  const Matrix<R> a = t.template dense<R>();
  const Matrix<R> expected = reference_eigenvalues(a);
  for (const char compz : {'N', 'I'}) {
    Bands<R> work = t;
    Matrix<R> z = poisoned<R>(n, n);
    ASSERT_EQ(LAPWING_CALL_REAL(stedc, compz, n, work.d, work.e, z, z.ld), 0);
    expect_eigenvalues(work.d, expected);
    if (compz == 'I') expect_eigenvectors(a, work.d, z);
  }
}

TYPED_TEST(Tridiagonal, SolvesHardMatrices) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  for (const char* const merges :
       {"", "merge.leaf.block=1", "merge.leaf.block=4,merge.batched.block=12"}) {
    SCOPED_TRACE(merges);
    const ScopedTuning tuning(merges);
    for (const auto& t : hard_tridiagonals<TypeParam>(on_simulator() ? 45 : 271)) check_stedc(t);
  }
}

// Each of a team's threads then has several columns to deflate.
TYPED_TEST(Tridiagonal, DeflatesLongMerges) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  for (const auto& t : hard_tridiagonals<TypeParam>(on_simulator() ? 530 : 1100)) {
    if (t.name == "glued Wilkinson" || t.name == "cluster") check_stedc(t);
  }
}

// Four levels need no more of the host than none do.
TYPED_TEST(Tridiagonal, MergesWithoutTheHost) {
  using R = TypeParam;
  LAPWING_NEEDS_SIMULATOR();
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  constexpr Index n = 16;
  const auto traffic = [&](const char* leaves) {
    const ScopedTuning tuning(leaves);
    Bands<R> t = hard_tridiagonals<R>(n)[0];
    Matrix<R> z(n, n);
    const simulator::Usage before = simulator_control()->usage(0);
    EXPECT_EQ(LAPWING_CALL_REAL(stedc, 'I', n, t.d, t.e, z, z.ld), 0);
    const simulator::Usage after = simulator_control()->usage(0);
    return std::pair(after.bytes_to_host - before.bytes_to_host,
                     after.bytes_to_device - before.bytes_to_device);
  };
  EXPECT_EQ(traffic("merge.leaf.block=1"), traffic("merge.leaf.block=16"));
}

TYPED_TEST(Tridiagonal, SolvesEverySmallOrder) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  const auto noise = [](double) { return random_scalar<double>(); };
  for_each_block_size([&] {
    for (Index n = 1; n <= 9; ++n) check_stedc(bands<TypeParam>("random", n, noise, noise));
  });
}

TYPED_TEST(Stedc, UpdatesAGivenBasis) {
  using T = TypeParam;
  constexpr Index n = 12;
  const Bands<Real<T>> t = hard_tridiagonals<Real<T>>(n)[0];
  const Matrix<T> q = random_unitary<T>(n, n);
  const Matrix<T> a = multiply(multiply(q, t.template dense<T>()), adjoint(q));
  for_each_form([&] {
    for (const bool by_steqr : {false, true}) {
      Bands<Real<T>> work = t;
      Matrix<T> z = q;
      ASSERT_EQ(by_steqr ? LAPWING_CALL(steqr, 'V', n, work.d, work.e, z, z.ld)
                         : LAPWING_CALL(stedc, 'V', n, work.d, work.e, z, z.ld),
                0);
      expect_eigenvectors(a, work.d, z);
    }
  });
}

template <class R>
struct Bisected {
  explicit Bisected(Index n) : w(n), iblock(n), isplit(n) {}

  int m = 0;
  int nsplit = 0;
  Matrix<R> w;
  std::vector<int> iblock;
  std::vector<int> isplit;
};

template <class TypeParam>
void compare_stebz(Bands<TypeParam> t, char range, char order) {
  using R = TypeParam;
  LAPWING_TRACE(range, order);
  const Index n = t.d.rows;
  const R vl = -0.5;
  const R vu = 1;
  Bisected<R> ours(n);
  ASSERT_EQ(LAPWING_CALL_REAL(stebz, range, order, n, vl, vu, 4, 15, 0, t.d, t.e, ours.m,
                              ours.nsplit, ours.w, ours.iblock, ours.isplit),
            0);

  Bisected<R> theirs(n);
  std::vector<R> work(4 * n);
  std::vector<int> integers(3 * n);
  int info = 0;
  host::call<R>("stebz", range, order, n, vl, vu, 4, 15, R{0}, t.d.data, t.e.data, &theirs.m,
                &theirs.nsplit, theirs.w.data, theirs.iblock.data(), theirs.isplit.data(),
                work.data(), integers.data(), &info);
  ASSERT_EQ(ours.m, theirs.m);
  EXPECT_EQ(ours.nsplit, theirs.nsplit);
  EXPECT_EQ(ours.isplit, theirs.isplit);
  for (int i = 0; i < ours.m; ++i) {
    EXPECT_EQ(ours.iblock[i], theirs.iblock[i]);
    EXPECT_NEAR(ours.w[i], theirs.w[i], 16 * epsilon<R>);
  }
}

TYPED_TEST(Tridiagonal, StebzMatchesLapack) {
  for (const auto& t : hard_tridiagonals<TypeParam>(20)) {
    if (t.name != "random" && t.name != "split" && t.name != "diagonal") continue;
    SCOPED_TRACE(t.name);
    for_each_form([&] {
      for (const char range : {'A', 'V', 'I'}) {
        for (const char order : {'B', 'E'}) compare_stebz(t, range, order);
      }
    });
  }
}

TYPED_TEST(Tridiagonal, StebzFindsTinyEigenvaluesToFullPrecision) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  using R = TypeParam;
  // The small eigenvalue of [1 x; x 2 x^2] is x^2, to a relative error of x^2.
  const R x = epsilon<R> * epsilon<R>;
  Matrix<R> d = Matrix<R>::from_rows({{1}, {2 * x * x}});
  Matrix<R> e = Matrix<R>::from_rows({{x}});
  Bisected<R> found(2);
  ASSERT_EQ(LAPWING_CALL_REAL(stebz, 'I', 'E', 2, 0, 0, 1, 1, 2 * safe_minimum<R>, d, e, found.m,
                              found.nsplit, found.w, found.iblock, found.isplit),
            0);
  ASSERT_EQ(found.m, 1);
  EXPECT_NEAR(found.w[0] / (x * x), 1, 4 * epsilon<R>);
}

}  // namespace
}  // namespace lapwing::test
