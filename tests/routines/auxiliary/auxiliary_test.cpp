// LAPACK's auxiliary routines: the kernels for device pointers against the CPU library, which
// serves host pointers.
#include <cmath>
#include <limits>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "core/other_precision.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

// Equal bits, both NaN, or within that many epsilon of the expected value or of `scale`.
template <class T>
void expect_close(const Matrix<T>& actual, const Matrix<T>& expected, double limit, double scale) {
  for (Index j = 0; j < actual.cols; ++j) {
    for (Index i = 0; i < actual.rows; ++i) {
      const T x = actual(i, j), y = expected(i, j);
      if (x == y || (std::isnan(real(x)) && std::isnan(real(y)))) continue;
      ASSERT_LT(magnitude(x - y), limit * epsilon<T> * max(scale, abs1(y * Real<T>{0.5}) * 2.0))
          << "at " << i << ", " << j;
    }
  }
}

struct Tolerance {
  double epsilons = 0;
  double scale = 0;
};

// Runs `call` on copies of the outputs, in each form.
template <class Call, class... T>
void expect_forms_agree(Tolerance tolerance, Call call, const Matrix<T>&... outputs) {
  const auto run = [&](bool on_device) {
    const DeviceForm form(on_device);
    std::tuple<Matrix<T>...> copies{outputs...};
    EXPECT_EQ(std::apply(call, copies), 0) << lapwing_last_error();
    EXPECT_EQ(lapwing_last_device() >= 0, on_device);
    return copies;
  };
  const auto actual = run(true);
  const auto expected = run(false);
  [&]<std::size_t... k>(std::index_sequence<k...>) {
    (expect_close(std::get<k>(actual), std::get<k>(expected), tolerance.epsilons, tolerance.scale),
     ...);
  }(std::index_sequence_for<T...>{});
}

template <class>
class Auxiliary : public OnGpu {
  void SetUp() override {
    OnGpu::SetUp();
    allow_cpu_calls();
  }
};
TYPED_TEST_SUITE(Auxiliary, AllPrecisions, PrecisionName);

constexpr std::pair<Index, Index> shapes[] = {{1, 1}, {1, 9}, {9, 1}, {7, 12}, {12, 7}};
constexpr Tolerance exact;
constexpr Tolerance relative{8, 0};
constexpr Tolerance absolute{8, 1};

template <class T>
Matrix<T> strided(Index length, Index step) {
  return Matrix<T>(random_matrix<T>(1, length), step - 1);
}

TYPED_TEST(Auxiliary, LacpyAndLaset) {
  using T = TypeParam;
  for (const char uplo : std::string_view("UlAx")) {
    for (const auto& [m, n] : shapes) {
      LAPWING_TRACE(uplo, m, "x", n);
      const Matrix<T> a = random_matrix<T>(m, n), target = random_matrix<T>(m, n);
      const T alpha = random_scalar<T>(), beta = random_scalar<T>();
      const auto copy = [&](auto& b) {
        return LAPWING_CALL(lacpy, uplo, b.rows, b.cols, a, a.ld, b, b.ld);
      };
      const auto set = [&](auto& b) {
        return LAPWING_CALL(laset, uplo, b.rows, b.cols, alpha, beta, b, b.ld);
      };
      expect_forms_agree(exact, copy, target);
      expect_forms_agree(exact, set, target);
    }
  }
}

template <class T, class Other>
int convert(char uplo, const Matrix<T>& a, const Matrix<Other>& b) {
  if (uplo == 'A') {
    return call(choose<T>(LAPWING_FORMS(slag2d), LAPWING_FORMS(dlag2s), LAPWING_FORMS(clag2z),
                          LAPWING_FORMS(zlag2c)),
                a.rows, a.cols, a, a.ld, b, b.ld);
  }
  return call(choose<T>(LAPWING_FORMS(slat2d), LAPWING_FORMS(dlat2s), LAPWING_FORMS(clat2z),
                        LAPWING_FORMS(zlat2c)),
              uplo, a.rows, a, a.ld, b, b.ld);
}

TYPED_TEST(Auxiliary, ConvertsPrecisionAndReportsOverflow) {
  using T = TypeParam;
  using Other = OtherPrecision<T>;
  for_each_form([] {
    for (const char uplo : std::string_view("AUL")) {
      const Region region = uplo == 'A' ? Region::all() : Region::triangle(Uplo{uplo});
      const Matrix<T> a = random_matrix<T>(9, uplo == 'A' ? 5 : 9);
      const Matrix<Other> b = poisoned<Other>(9, a.cols);
      ASSERT_EQ(convert(uplo, a, b), 0) << lapwing_last_error();
      EXPECT_TRUE(is_poison_outside(b, region));
      for (Index j = 0; j < a.cols; ++j) {
        for (Index i = region.first_row(j, 9); i < region.end_row(j, 9); ++i) {
          ASSERT_TRUE(b(i, j) == static_cast<Other>(a(i, j)));
        }
      }
      a(4, 1) = -largest_finite<T>;
      EXPECT_EQ(convert(uplo, a, b), sizeof(Other) < sizeof(T) && uplo != 'U' ? 1 : 0);
    }
  });
}

TYPED_TEST(Auxiliary, LasclScalesEveryStorageByAnyQuotient) {
  using T = TypeParam;
  using R = Real<T>;
  const R huge = largest_finite<T> / 64, tiny = safe_minimum<T> * 64;
  for (const char type : std::string_view("GLUHBQZ")) {
    for (const auto& [rows, cols] : shapes) {
      const Index n = cols, m = type == 'B' || type == 'Q' ? n : rows;
      const Index kl = m / 3, ku = type == 'Z' ? n / 2 : kl;
      const Index stored = type == 'Z' ? 2 * kl + ku + 1 : type == 'B' || type == 'Q' ? kl + 1 : m;
      for (const auto& quotient : {std::pair<R, R>{3, -2}, {huge, tiny}, {tiny, huge}, {5, 0}}) {
        LAPWING_TRACE(type, m, "x", n);
        const auto scale = [&](auto& a) {
          return LAPWING_CALL(lascl, type, kl, ku, quotient.first, quotient.second, m, n, a, a.ld);
        };
        const Matrix<T> a(stored, n);
        for (Index k = 0; k < a.size(); ++k)
          a(k % stored, k / stored) = (T(2) + random_scalar<T>()) * quotient.first;
        expect_forms_agree(relative, scale, a);
      }
    }
  }
  const Matrix<T> a(2, 2);
  EXPECT_EQ(LAPWING_CALL(lascl, 'G', 0, 0, 0, 1, 2, 2, a, a.ld), -4);
  EXPECT_EQ(LAPWING_CALL(lascl, 'B', 1, 0, 1, 1, 2, 2, a, a.ld), -3);
}

TYPED_TEST(Auxiliary, LaswpTakesEveryRangeAndIncrement) {
  using T = TypeParam;
  for_each_form([] {
    for (const int step : {1, -1, 2, -3}) {
      for (const auto& [k1, k2] : {std::pair{1, 12}, {1, 5}, {4, 9}, {7, 7}}) {
        LAPWING_TRACE("step", step, "from", k1, "to", k2);
        const Matrix<T> a = random_matrix<T>(12, 5), expected(a.view());
        std::vector<int> pivots(k1 + (k2 - k1) * std::abs(step), -1);
        for (int done = 0; done <= k2 - k1; ++done) {
          const int row = step > 0 ? k1 + done : k2 - done;
          const Index partner = random_index(1, 12);
          pivots[k1 - 1 + (row - k1) * std::abs(step)] = static_cast<int>(partner);
          for (Index j = 0; j < 5; ++j) std::swap(expected(row - 1, j), expected(partner - 1, j));
        }
        ASSERT_EQ(LAPWING_CALL(laswp, 5, a, a.ld, k1, k2, pivots, step), 0) << lapwing_last_error();
        EXPECT_TRUE(identical(a, expected));
        pivots.back() = static_cast<int>(a.ld) + 1;
        EXPECT_EQ(LAPWING_CALL(laswp, 5, a, a.ld, k1, k2, pivots, step), -6);
      }
    }
  });
}

template <class TypeParam>
void expect_norms_agree(const Matrix<TypeParam>& a) {
  using T = TypeParam;
  const Matrix<Real<T>> unset(1);
  const Tolerance tolerance{16, 0};
  for (const char norm : std::string_view("M1IFOE")) {
    LAPWING_TRACE(norm, a.rows, "x", a.cols);
    const auto general = [&](auto& result) {
      return LAPWING_CALL(lange, norm, a.rows, a.cols, a, a.ld, result);
    };
    expect_forms_agree(tolerance, general, unset);
    if (a.rows != a.cols) continue;
    for (const Uplo uplo : both_triangles) {
      Matrix<T> half = poisoned_outside(a, Region::triangle(uplo));
      const auto symmetric = [&](auto& result) {
        return LAPWING_CALL(lansy, norm, uplo, a.rows, half, half.ld, result);
      };
      const auto hermitian = [&](auto& result) {
        return LAPWING_CALL_AS(lansy, lanhe, norm, uplo, a.rows, half, half.ld, result);
      };
      expect_forms_agree(tolerance, symmetric, unset);
      half = poisoned_outside(a, Region::hermitian(uplo));
      expect_forms_agree(tolerance, hermitian, unset);
    }
  }
}

TYPED_TEST(Auxiliary, NormsHoldAtEveryShapeAndScale) {
  using T = TypeParam;
  using Limits = std::numeric_limits<Real<T>>;
  for_each_block_size([] {
    for (const auto& [m, n] : {std::pair{1, 1}, {1, 150}, {150, 1}, {7, 20}, {17, 17}}) {
      expect_norms_agree(random_matrix<T>(m, n));
    }
  });
  expect_norms_agree(Matrix<T>(3, 3));
  expect_norms_agree(scaled(random_matrix<T>(9, 9), largest_finite<T> / 32));
  expect_norms_agree(scaled(random_matrix<T>(9, 9), safe_minimum<T> * 32));
  for (const Real<T> special : {Limits::infinity(), Limits::quiet_NaN()}) {
    const Matrix<T> a = random_matrix<T>(9, 9);
    a(4, 4) = special;
    expect_norms_agree(a);
  }
}

TYPED_TEST(Auxiliary, LargvFollowsLapacksSigns) {
  using T = TypeParam;
  for (const Real<T> scale : {Real<T>{1}, safe_minimum<T> / epsilon<T>, largest_finite<T> / 4}) {
    const Matrix<T> x(scaled(random_matrix<T>(1, 40), scale), 1);
    const Matrix<T> y(scaled(random_matrix<T>(1, 40), scale), 2);
    x[0] = x[1] = y[1] = y[2] = T(0);
    x[3] = -y[3];
    const auto generate = [](auto& f, auto& g, auto& c) {
      return LAPWING_CALL(largv, 40, f, f.ld, g, g.ld, c, c.ld);
    };
    expect_forms_agree(relative, generate, x, y, strided<Real<T>>(40, 4));
  }
}

TYPED_TEST(Auxiliary, RealLargvFollowsAnInfinity) {
  using R = Real<TypeParam>;
  this->allow_cpu_calls();  // Host arrays that are not finite go there.
  constexpr R infinity = std::numeric_limits<R>::infinity();
  for_each_form([&] {
    Matrix<R> x = Matrix<R>::from_rows({{-infinity}, {2}});
    Matrix<R> y = Matrix<R>::from_rows({{3}, {-infinity}});
    Matrix<R> c(2);
    ASSERT_EQ(LAPWING_CALL_REAL(largv, 2, x, 1, y, 1, c, 1), 0);
    EXPECT_EQ(std::tuple(x[0], c[0], y[0]), std::tuple(-infinity, 1, 0));
    EXPECT_EQ(std::tuple(x[1], c[1], y[1]), std::tuple(-infinity, 0, 1));
  });
}

TYPED_TEST(Auxiliary, LartvAndLar2v) {
  using T = TypeParam;
  for (const Index step : {1, 3}) {
    const auto c = strided<Real<T>>(20, 4 - step);
    const auto s = strided<T>(20, 4 - step);
    const auto one_side = [&](auto& x, auto& y) {
      return LAPWING_CALL(lartv, 20, x, x.ld, y, y.ld, c, s, c.ld);
    };
    const auto two_sides = [&](auto& x, auto& y, auto& z) {
      return LAPWING_CALL(lar2v, 20, x, y, z, step, c, s, c.ld);
    };
    expect_forms_agree(absolute, one_side, strided<T>(20, step), strided<T>(20, 2));
    expect_forms_agree(absolute, two_sides, strided<T>(20, step), strided<T>(20, step),
                       strided<T>(20, step));
  }
}

TYPED_TEST(Auxiliary, LasrTakesEveryOrder) {
  using T = TypeParam;
  const Matrix<Real<T>> c(11), s(11);
  for (Index k = 0; k < 11; ++k) {
    const Real<T> angle = k == 2 ? 0 : 3 * random_scalar<Real<T>>();
    c[k] = std::cos(angle);
    s[k] = std::sin(angle);
  }
  for (const Side side : both_sides) {
    for (const std::string_view order : {"VF", "VB", "TF", "TB", "BF", "BB"}) {
      for (const auto& [m, n] : shapes) {
        LAPWING_TRACE(side, order, m, "x", n);
        const auto rotate = [&](auto& a) {
          return LAPWING_CALL(lasr, side, order[0], order[1], a.rows, a.cols, c, s, a, a.ld);
        };
        expect_forms_agree(absolute, rotate, random_matrix<T>(m, n));
      }
    }
  }
}

}  // namespace
}  // namespace lapwing::test
