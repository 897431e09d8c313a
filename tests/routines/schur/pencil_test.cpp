#include <array>
#include <complex>
#include <utility>

#include "checks.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Qz);
LAPWING_TYPED_SUITE_OF(RealQz, RealPrecisions);
class SparsePencil : public OnGpu {};

template <class T>
struct Pencil {
  Matrix<T> a;
  Matrix<T> b;
};

template <class T>
Pencil<T> random_pencil(Index n) {
  return {random_matrix<T>(n, n), random_matrix<T>(n, n)};
}

// A routine's arrays, of which q and z may hold eigenvectors instead.
template <class T>
struct Reduced {
  Index n;
  Matrix<T> s;
  Matrix<T> t;
  Matrix<T> q = poisoned<T>(n, n);
  Matrix<T> z = poisoned<T>(n, n);
  Eigenvalues<T> alpha{n};
  Matrix<T> beta = poisoned<T>(n);
  int chosen = -1;

  explicit Reduced(const Pencil<T>& given) : n(given.a.rows), s(given.a), t(given.b) {}

  Index infinite_count() const {
    Index count = 0;
    for (Index i = 0; i < n; ++i) count += beta[i] == T{0} ? 1 : 0;
    return count;
  }
};

template <class T>
void expect_equivalent(const Pencil<T>& given, const Reduced<T>& r) {
  for (const auto& [x, y] : {std::pair{&given.a, &r.s}, {&given.b, &r.t}}) {
    const Matrix<T> product = multiply(multiply(r.q, *y), r.z, Op::none, Op::adjoint);
    EXPECT_LT(difference_ratio(product, *x, max(one_norm(*x), safe_minimum<T>)), threshold);
  }
  EXPECT_LT(orthogonality_ratio(r.q), threshold);
  EXPECT_LT(orthogonality_ratio(r.z), threshold);
  EXPECT_EQ(max_norm(part(r.s, Region::lower(-2))), 0);
  EXPECT_EQ(max_norm(part(r.t, Region::lower(-1))), 0);
}

template <class T>
void expect_generalized_schur(const Pencil<T>& given, const Reduced<T>& r) {
  expect_equivalent(given, r);
  for (Index i = 0; i < r.n; ++i) {
    EXPECT_TRUE(real(r.beta[i]) >= 0 && imag(r.beta[i]) == 0);
    if (r.alpha.starts_pair(i)) {
      EXPECT_TRUE(r.s(i + 1, i) != T{0} && r.t(i, i + 1) == T{0} && r.alpha[i + 1].im < 0);
      ++i;
    } else {
      EXPECT_TRUE(r.s(i, i) == r.alpha.first[i] && r.t(i, i) == r.beta[i]);
    }
    EXPECT_TRUE(i + 1 == r.n || r.s(i + 1, i) == T{0});
  }
}

// netlib's test: |beta A x - alpha B x| against |beta| |A| + |alpha| |B|, for each vector.
template <class T>
void expect_pencil_vectors(Side side, const Pencil<T>& given, const Reduced<T>& r,
                           const Matrix<T>& v) {
  using Wide = std::complex<long double>;
  const Op op = side == Side::right ? Op::none : Op::adjoint;
  const Matrix<T> av = multiply(given.a, v, op), bv = multiply(given.b, v, op);
  const long double a_norm = one_norm(given.a), b_norm = one_norm(given.b);
  for (Index j = 0; j < r.n; j += r.alpha.starts_pair(j) ? 2 : 1) {
    const auto entry = [&](const Matrix<T>& x, Index i) {
      return Wide(real(x(i, j)), r.alpha.starts_pair(j) ? real(x(i, j + 1)) : imag(x(i, j)));
    };
    const Wide alpha(r.alpha[j].re, side == Side::right ? r.alpha[j].im : -r.alpha[j].im);
    const long double beta = real(r.beta[j]);
    long double residual = 0, length = 0, largest = 0;
    for (Index i = 0; i < r.n; ++i) {
      residual += std::abs(beta * entry(av, i) - alpha * entry(bv, i));
      length += std::abs(entry(v, i));
      largest = max(largest, std::fabs(entry(v, i).real()) + std::fabs(entry(v, i).imag()));
    }
    EXPECT_NEAR(static_cast<double>(largest), 1, 4 * epsilon<T>);
    const long double scale = (beta * a_norm + std::abs(alpha) * b_norm) * length;
    EXPECT_TRUE(scale == 0 || residual < threshold * epsilon<T> * scale)
        << j << ": " << residual / (epsilon<T> * scale);
  }
}

// The callback of T's precision.
template <class T>
constexpr auto inside_unit_circle() {
  using C = std::complex<Real<T>>;
  if constexpr (is_complex<T>) {
    return +[](const C* alpha, const C* beta) -> int { return std::abs(*alpha) < std::abs(*beta); };
  } else {
    return +[](const T* re, const T* im, const T* beta) -> int {
      return std::hypot(*re, *im) < *beta;
    };
  }
}

template <class TypeParam>
Reduced<TypeParam> check_gges(const Pencil<TypeParam>& given, char sort = 'N') {
  using T = TypeParam;
  Reduced<T> r(given);
  EXPECT_EQ(
      LAPWING_CALL_EIGEN(
          gges, ('V', 'V', sort, inside_unit_circle<T>(), r.n, r.s, r.s.ld, r.t, r.t.ld, &r.chosen),
          r.alpha, (r.beta, r.q, r.q.ld, r.z, r.z.ld)),
      0);
  expect_generalized_schur(given, r);
  for (Index i = 0; i < r.n; ++i) {
    EXPECT_EQ(sort == 'S' && magnitude(r.alpha[i]) < real(r.beta[i]), i < r.chosen);
  }
  return r;
}

template <class TypeParam>
Reduced<TypeParam> check_ggev(const Pencil<TypeParam>& given) {
  Reduced<TypeParam> r(given);
  EXPECT_EQ(LAPWING_CALL_EIGEN(ggev, ('V', 'V', r.n, r.s, r.s.ld, r.t, r.t.ld), r.alpha,
                               (r.beta, r.q, r.q.ld, r.z, r.z.ld)),
            0);
  expect_pencil_vectors(Side::left, given, r, r.q);
  expect_pencil_vectors(Side::right, given, r, r.z);
  return r;
}

template <class T>
Pencil<T> mixed(const Pencil<T>& given) {
  const Index n = given.a.rows;
  const Matrix<T> q = random_unitary<T>(n, n), z = random_unitary<T>(n, n);
  return {multiply(multiply(q, given.a), z), multiply(multiply(q, given.b), z)};
}

TYPED_TEST(Qz, ReducesInStages) {
  using T = TypeParam;
  for_each_configuration([] {
    for (const auto& [n, ilo, ihi] : {std::array<Index, 3>{1, 1, 1}, {5, 3, 2}, {15, 2, 13}}) {
      LAPWING_TRACE(n, ilo, ihi);
      Pencil<T> given{random_matrix<T>(n, n), random_triangular<T>(n, Uplo::upper)};
      for (Index j = 0; j < n; ++j) {
        for (Index i = j + 1; i < n; ++i) given.a(i, j) *= Real<T>(j >= ilo - 1 && i < ihi ? 9 : 0);
      }
      Reduced<T> r(given);
      r.t = poisoned_outside(given.b, Region::upper());
      ASSERT_EQ(LAPWING_CALL(gghd3, 'I', 'I', n, ilo, ihi, r.s, r.s.ld, r.t, r.t.ld, r.q, r.q.ld,
                             r.z, r.z.ld),
                0);
      expect_equivalent(given, r);
      ASSERT_EQ(LAPWING_CALL_EIGEN(hgeqz, ('S', 'V', 'V', n, ilo, ihi, r.s, r.s.ld, r.t, r.t.ld),
                                   r.alpha, (r.beta, r.q, r.q.ld, r.z, r.z.ld)),
                0);
      expect_generalized_schur(given, r);
      ASSERT_EQ(LAPWING_CALL(tgevc, 'B', 'B', nullptr, n, r.s, r.s.ld, r.t, r.t.ld, r.q, r.q.ld,
                             r.z, r.z.ld, n, &r.chosen),
                0);
      EXPECT_EQ(r.chosen, n);
      expect_pencil_vectors(Side::left, given, r, r.q);
      expect_pencil_vectors(Side::right, given, r, r.z);
    }
  });
}

TYPED_TEST(Qz, SortsAndFindsVectors) {
  for_each_configuration([] {
    check_gges(random_pencil<TypeParam>(17), 'S');
    check_ggev(random_pencil<TypeParam>(12));
  });
}

TYPED_TEST(Qz, PresetBlockSizes) {
  const Pencil<TypeParam> given = random_pencil<TypeParam>(on_simulator() ? 110 : 700);
  check_gges(given, 'S');
  if (!on_simulator()) check_ggev(given);
}

TYPED_TEST(RealQz, WindowsStartFurtherSweeps) {
  const Index n = on_simulator() ? 216 : 900;
  const Pencil<TypeParam> given = random_pencil<TypeParam>(n);
  expect_sweeps_in_flight(n, [&] { return check_gges(given).s; });
}

TYPED_TEST(Qz, EigenvaluesDoNotDependOnTheVectorsWanted) {
  const ScopedTuning tuning("block=7");
  const Pencil<TypeParam> given = random_pencil<TypeParam>(20);
  const Reduced<TypeParam> with = check_ggev(given);
  Reduced<TypeParam> r(given);
  ASSERT_EQ(LAPWING_CALL_EIGEN(ggev3, ('N', 'N', r.n, r.s, r.s.ld, r.t, r.t.ld), r.alpha,
                               (r.beta, nullptr, 1, nullptr, 1)),
            0);
  EXPECT_TRUE(r.alpha == with.alpha && identical(r.beta, with.beta));
}

// A constrained flow has two infinite eigenvalues for each constraint, in Jordan blocks.
TYPED_TEST(Qz, InfiniteEigenvaluesHaveABetaOfZero) {
  using T = TypeParam;
  for_each_block_size([] {
    const Index n = on_simulator() ? 20 : 160, constraints = n / 4;
    Pencil<T> flow{random_matrix<T>(n, n), Matrix<T>(n, n)};
    for (Index j = 0; j < n; ++j) {
      flow.b(j, j) = T(j < n - constraints ? 1 : 0);
      for (Index i = n - constraints; i < n && j >= n - constraints; ++i) flow.a(i, j) = 0;
    }
    EXPECT_EQ(check_gges(flow, 'S').infinite_count(), 2 * constraints);
    EXPECT_EQ(check_ggev<T>({flow.a, with_rank<T>(n, n, n - 3)}).infinite_count(), 3);
  });
}

TYPED_TEST(Qz, TheIterationSplitsOffZerosOnTheDiagonal) {
  using T = TypeParam;
  for_each_block_size([] {
    constexpr Index n = 23;
    Pencil<T> given{part(random_matrix<T>(n, n), Region::upper(1)),
                    random_triangular<T>(n, Uplo::upper)};
    for (const Index i : {0, 9, 15, 22}) given.b(i, i) = 0;
    Reduced<T> r(given);
    ASSERT_EQ(LAPWING_CALL_EIGEN(hgeqz, ('S', 'I', 'I', n, 1, n, r.s, r.s.ld, r.t, r.t.ld), r.alpha,
                                 (r.beta, r.q, r.q.ld, r.z, r.z.ld)),
              0);
    expect_generalized_schur(given, r);
    EXPECT_EQ(r.infinite_count(), 4);
  });
}

TYPED_TEST(Qz, HardPencils) {
  using T = TypeParam;
  const ScopedTuning tuning(on_simulator() ? "block=7,accuracy.hand_over=0"
                                           : "accuracy.hand_over=0");
  const Index n = on_simulator() ? 16 : 100;
  const Matrix<T> unit = identity<T>(n, n), random = random_matrix<T>(n, n);
  std::vector<Pencil<T>> pencils;
  for (const Matrix<T>& hard : hard_matrices<T>(n)) {
    pencils.push_back({hard, unit});
    pencils.push_back({random, hard});
    pencils.push_back({hard, hard});
  }
  Pencil<T> nilpotent{unit, Matrix<T>(n, n)}, singular = random_pencil<T>(n);
  for (Index i = 0; i < n; ++i) {
    if (i > 0) nilpotent.b(i - 1, i) = 1;
    singular.a(i, 2) = singular.b(i, 2) = 0;
  }
  pencils.push_back(mixed(nilpotent));
  pencils.push_back(mixed(singular));
  pencils.push_back({random, with_condition<T>(n, n, 1 / epsilon<T>)});
  for (std::size_t k = 0; k < pencils.size(); ++k) {
    LAPWING_TRACE("pencil", k);
    check_gges(pencils[k]);
    check_ggev(pencils[k]);
  }
}

TYPED_TEST(Qz, TheCpuTakesAPencilOnWhichTheReductionStalls) {
  using T = TypeParam;
  this->allow_cpu_calls();
  const ScopedTuning tuning("gghrd.most_attempts=2,gghrd.always_finished.order=0");
  // At small orders, rounding can hide the null vector, and two passes then happen to do.
  constexpr Index n = 48;
  Pencil<T> nilpotent{identity<T>(n, n), Matrix<T>(n, n)};
  for (Index i = 1; i < n; ++i) nilpotent.b(i - 1, i) = 1;
  for_each_form([&] {
    check_gges(mixed(nilpotent));
    EXPECT_LT(lapwing_last_device(), 0);
  });
  const ScopedTuning kept(
      "gghrd.most_attempts=2,gghrd.always_finished.order=0,accuracy.hand_over=0");
  check_gges(mixed(nilpotent));
  EXPECT_GE(lapwing_last_device(), 0);
}

// Benner, Laub and Mehrmann's discrete Riccati example 14, balanced, and after it a dense block of
// that order. Two eigenvalues are 1 -+ sqrt(5) 1e-8, because of a cycle of entries whose product
// is 4e-16. The others of the example are 0 and infinite.
Pencil<double> riccati_example(Index dense) {
  constexpr double link = 1.0 / 64, lag = 1 - 1e-8;
  Pencil<double> given = random_pencil<double>(8 + dense);
  auto& [a, b] = given;
  for (Index i = 0; i < 8; ++i) {
    for (Index j = 0; j < a.cols; ++j) a(i, j) = a(j, i) = b(i, j) = b(j, i) = 0;
  }
  for (Index i = 0; i < 3; ++i) {
    a(i, i) = b(i + 3, i + 5) = link;
    b(i, i + 1) = a(i + 4, i + 5) = 1;
  }
  a(3, 4) = 1;
  b(3, 4) = lag;
  a(6, 3) = -4 * link;
  // This row's scale is arbitrary. At 1, even reflectors would happen to be exact.
  b(7, 0) = 0.75;
  a(7, 0) = 0.75 * lag;
  b(7, 4) = 0.75e-16 / std::pow(link, 7);
  return given;
}

template <class TypeParam>
Reduced<TypeParam> eigenvalues_alone(const Pencil<TypeParam>& given) {
  Reduced<TypeParam> r(given);
  EXPECT_EQ(LAPWING_CALL_EIGEN(ggev, ('N', 'N', r.n, r.s, r.s.ld, r.t, r.t.ld), r.alpha,
                               (r.beta, nullptr, 1, nullptr, 1)),
            0);
  return r;
}

// Rounding errors in the zeros would move that pair by 4e-12.
TEST_F(SparsePencil, KeepsAnIllConditionedPair) {
  allow_cpu_calls();
  for_each_form([] {
    const Reduced<double> r = eigenvalues_alone(riccati_example(0));
    Index found = 0;
    for (Index i = 0; i < r.n; ++i) {
      const double gap = std::fabs(r.alpha[i].re / r.beta[i] - 1);
      found += std::fabs(gap - std::sqrt(5.0) * 1e-8) < 1e-13 ? 1 : 0;
    }
    EXPECT_EQ(found, 2);
  });
}

TEST_F(SparsePencil, IsHandedOverAtAnyOrderAndInAnyOrder) {
  using TypeParam = double;
  allow_cpu_calls();
  const Pencil<double> embedded = riccati_example(23);
  const Index n = embedded.a.rows;
  Matrix<double> shuffle(n, n);
  for (Index i = 0; i < n; ++i) shuffle(i, 7 * i % n) = 1;
  const Pencil<double> shuffled{multiply(embedded.a, shuffle), multiply(embedded.b, shuffle)};
  for (const Pencil<double>& given : {embedded, shuffled}) {
    check_gges(given, 'S');
    EXPECT_STREQ(lapwing_last_cpu_reason(), "more accurate there");
  }
  check_gges(mixed(embedded));
  EXPECT_GE(lapwing_last_device(), 0);

  Reduced<double> r({identity<double>(9, 9), identity<double>(9, 9)});
  for (Index i = 2; i < r.n; ++i) r.s(i, i - 2) = 1;
  EXPECT_EQ(
      LAPWING_CALL(gghrd, 'N', 'N', r.n, 1, r.n, r.s, r.s.ld, r.t, r.t.ld, nullptr, 1, nullptr, 1),
      0);
  EXPECT_STREQ(lapwing_last_cpu_reason(), "more accurate there");
}

// The companion pencil of a damped chain of springs, of which one has no mass.
TYPED_TEST(Qz, AWellConditionedSparsePencilStaysOnTheGpu) {
  using T = TypeParam;
  constexpr Index n = 9;
  Pencil<T> chain{Matrix<T>(2 * n, 2 * n), identity<T>(2 * n, 2 * n)};
  for (Index i = 0; i < n; ++i) {
    chain.a(i, n + i) = 1;
    chain.a(n + i, i) = -2;
    chain.a(n + i, n + i) = Real<T>{-0.25};
    if (i > 0) chain.a(n + i, i - 1) = chain.a(n + i - 1, i) = 1;
  }
  chain.b(n, n) = 0;
  EXPECT_EQ(check_ggev(chain).infinite_count(), 1);
}

// Runs the body on the GPU and then on the CPU library, and compares the numbers that it returns.
template <class R>
void expect_the_cpus_estimates(FunctionRef<Matrix<R>()> body) {
  const Matrix<R> ours = body();
  lapwing_set_route(LAPWING_ROUTE_CPU);
  const Matrix<R> theirs = body();
  lapwing_set_route(LAPWING_ROUTE_GPU);
  for (Index i = 0; i < ours.rows; ++i) EXPECT_NEAR(ours[i] / theirs[i], 1, 0.01) << i;
}

// Everything that ggevx returns, with both sides' vectors and condition numbers.
template <class TypeParam>
struct Ggevx : Reduced<TypeParam> {
  using T = TypeParam;

  Ggevx(const Pencil<T>& given, char balance) : Reduced<T>(given), n(given.a.rows) {
    Reduced<T>& r = *this;
    EXPECT_EQ(
        LAPWING_CALL_EIGEN(ggevx, (balance, 'V', 'V', 'B', n, r.s, r.s.ld, r.t, r.t.ld), r.alpha,
                           (r.beta, r.q, r.q.ld, r.z, r.z.ld, &ilo, &ihi, left, right, a_norm,
                            b_norm, values, vectors)),
        0);
  }

  Index n;
  int ilo = 0, ihi = 0;
  Matrix<Real<T>> left{n}, right{n}, a_norm{1}, b_norm{1}, values{n}, vectors{n};
};

template <class R>
struct SelectionEstimates {
  Matrix<R> projections{2};
  Matrix<R> separations{2};
};

// For the eigenvalues inside the unit circle.
template <class TypeParam>
SelectionEstimates<Real<TypeParam>> ggesx_estimates(const Pencil<TypeParam>& given, char sense) {
  using T = TypeParam;
  Reduced<T> r(given);
  SelectionEstimates<Real<T>> estimates;
  EXPECT_EQ(LAPWING_CALL_EIGEN(
                ggesx,
                ('V', 'V', 'S', inside_unit_circle<T>(), sense, given.a.rows, r.s, r.s.ld, r.t,
                 r.t.ld, &r.chosen),
                r.alpha,
                (r.beta, r.q, r.q.ld, r.z, r.z.ld, estimates.projections, estimates.separations)),
            0);
  return estimates;
}

TYPED_TEST(Qz, BalancesAndEstimatesAsLapackDoes) {
  using T = TypeParam;
  using R = Real<T>;
  this->allow_cpu_calls();
  constexpr Index n = 12;
  Pencil<T> given = random_pencil<T>(n);
  for (Index j = 0; j < n; ++j) {
    for (Matrix<T>* x : {&given.a, &given.b}) {
      (*x)(1, j) *= R{100};
      (*x)(4, j) *= R(j == 7 ? 1 : 0);
    }
  }
  expect_the_cpus_estimates<R>([&] {
    const Ggevx<T> r(given, 'B');
    EXPECT_EQ(r.ihi, n - 1);
    expect_pencil_vectors(Side::left, given, r, r.q);
    expect_pencil_vectors(Side::right, given, r, r.z);
    EXPECT_GT(r.vectors[0], 0);
    const auto total = [](const Matrix<R>& x) { return static_cast<R>(one_norm(x)); };
    return Matrix<R>::from_rows(
        {{total(r.left)}, {total(r.right)}, {r.a_norm[0]}, {r.b_norm[0]}, {total(r.values)}});
  });
  expect_the_cpus_estimates<R>([&] {
    const auto [projections, separations] = ggesx_estimates(given, 'B');
    EXPECT_TRUE(separations[0] > 0 && separations[1] > 0);
    return projections;
  });
}

TYPED_TEST(Qz, EstimatesOfAHugeOrTinyPencilAreLapacks) {
  using T = TypeParam;
  using R = Real<T>;
  this->allow_cpu_calls();
  constexpr Index n = 6;
  const R tiny = std::sqrt(safe_minimum<R>);
  for (const R size : {tiny, 1 / tiny}) {
    const Pencil<T> given{scaled(random_matrix<T>(n, n), size),
                          scaled(random_matrix<T>(n, n), size)};
    expect_the_cpus_estimates<R>([&] { return Ggevx<T>(given, 'N').values; });
    expect_the_cpus_estimates<R>([&] { return ggesx_estimates(given, 'V').separations; });
  }
}

TYPED_TEST(Qz, Reorders) {
  using T = TypeParam;
  this->allow_cpu_calls();
  constexpr Index n = 24;
  const Pencil<T> given = random_pencil<T>(n);
  const Reduced<T> start = check_gges(given);
  std::vector<int> select(n);
  for (Index i = 0; i < n; ++i) select[i] = start.alpha[i].re > 0 ? 1 : 0;
  for_each_block_size([&] {
    expect_the_cpus_estimates<Real<T>>([&] {
      Reduced<T> r = start;
      Matrix<Real<T>> projections(2);
      EXPECT_EQ(LAPWING_CALL_EIGEN(tgsen, (1, 1, 1, select, n, r.s, r.s.ld, r.t, r.t.ld), r.alpha,
                                   (r.beta, r.q, r.q.ld, r.z, r.z.ld, &r.chosen, &projections[0],
                                    &projections[1], nullptr)),
                0);
      expect_equivalent(given, r);
      for (Index i = 0; i < n; ++i) EXPECT_EQ(r.alpha[i].re * real(r.beta[i]) > 0, i < r.chosen);
      return projections;
    });
  });
}

TYPED_TEST(RealQz, VectorsNeedTheStandardForm) {
  using T = TypeParam;
  const auto status = [](const Matrix<T>& s, const Matrix<T>& p) {
    Matrix<T> x(s.rows, s.rows);
    int count = 0;
    return LAPWING_CALL_REAL(tgevc, 'R', 'A', nullptr, s.rows, s, s.ld, p, p.ld, nullptr, 1, x,
                             x.ld, s.rows, &count);
  };
  const Matrix<T> rotation = Matrix<T>::from_rows({{0, 1}, {-1, 0}});
  EXPECT_EQ(status(rotation, identity<T>(2, 2)), 0);
  EXPECT_EQ(status(Matrix<T>::from_rows({{0, 1}, {1, 0}}), identity<T>(2, 2)), 1);
  EXPECT_EQ(status(rotation, Matrix<T>::from_rows({{1, 1}, {0, 1}})), -7);
  EXPECT_EQ(status(random_matrix<T>(3, 3), identity<T>(3, 3)), -5);
}

}  // namespace
}  // namespace lapwing::test
