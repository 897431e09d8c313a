// The hand-tuned panel kernels against their twins, around the sizes at which their layout changes.
#include "device/operations/strip.hpp"

#include <vector>

#include "support/support.hpp"
#include "support/twin_check.hpp"

namespace lapwing::test {
namespace {

// A factorization's own rounding errors grow with its width, and differ between the two.
constexpr double strip_limit = threshold * op::widest_strip;

template <class T>
void for_each_strip(FunctionRef<void(Index rows, Index cols)> body) {
  constexpr Index block = op::strip_rows_per_block<T>;
  const Index tallest = op::tallest_strip<T>(current_device().properties());
  for (const Index cols : {Index{1}, Index{7}, op::widest_strip}) {
    for (const Index rows : {cols, Index{33}, block, block + 1, 3 * block - 5,
                             op::blocks_in_cluster * block, tallest}) {
      if (rows > tallest) continue;
      LAPWING_TRACE(rows, "x", cols);
      body(rows, cols);
    }
  }
}

// Checks each kernel that can take the strip, and returns their pivots.
template <class T>
std::vector<Matrix<Index>> factor_like_twin(const Matrix<T>& a, Index origin, double limit) {
  std::vector<Matrix<Index>> results;
  for (const bool in_cluster : {false, true}) {
    const op::FactorShortLuStrip<T> shape{{{nullptr, a.rows, a.cols, a.ld}, {}, origin}};
    if (in_cluster && !shape.can_run_on(current_device().properties())) continue;
    LAPWING_TRACE("in a cluster", in_cluster);
    const Matrix<T> factors = a;
    const Matrix<Index>& pivots = results.emplace_back(poisoned<Index>(a.cols));
    expect_like_twin(
        [&](Operands& on) {
          const op::FactorLuStrip<T> strip{on(factors), on(pivots), origin};
          in_cluster ? on.submit(op::FactorShortLuStrip<T>{strip}) : on.submit(strip);
        },
        limit);
  }
  return results;
}

LAPWING_TYPED_SUITE(Strip);

TYPED_TEST(Strip, Lu) {
  using T = TypeParam;
  for_each_strip<T>([](Index rows, Index cols) {
    // Each column has one clear pivot, in a row of its own, so rounding cannot change the choice.
    const Matrix<T> a = random_matrix<T>(rows, cols);
    const Index share = rows / cols;
    const Index last_pivot = random_index(0, share - 1);
    for (Index j = 0; j < cols; ++j) a((cols - 1 - j) * share + last_pivot, j) = T(40);
    for (const Matrix<Index>& pivots : factor_like_twin(a, 1000, threshold)) {
      EXPECT_EQ(pivots[0], 1000 + (cols - 1) * share + last_pivot);
    }
  });
}

TYPED_TEST(Strip, LuWithTiesAndZeroColumns) {
  using T = TypeParam;
  for_each_strip<T>([](Index rows, Index cols) {
    const Matrix<T> a(rows, cols);
    for (Index j = 0; j < cols; j += 2) {
      for (Index i = j; i < rows; ++i) a(i, j) = T(i == j ? 1 : -1);
    }
    for (const Matrix<Index>& pivots : factor_like_twin(a, 0, 0)) {
      for (Index j = 0; j < cols; ++j) EXPECT_EQ(pivots[j], j);
    }
  });
}

// The first exchange sends the top row to the bottom, where it loses the tie in the next column.
TYPED_TEST(Strip, LuDecidesTiesAfterExchanges) {
  using T = TypeParam;
  for (const Index rows : {33, 700}) {
    const Matrix<T> a(rows, 4);
    a(rows - 1, 0) = a(0, 1) = a(rows - 2, 1) = T(1);
    for (const Matrix<Index>& pivots : factor_like_twin(a, 0, 0)) {
      EXPECT_EQ(pivots[0], rows - 1);
      EXPECT_EQ(pivots[1], rows - 2);
    }
  }
}

TYPED_TEST(Strip, Qr) {
  using T = TypeParam;
  for_each_strip<T>([](Index rows, Index cols) {
    // A diagonal far from zero fixes the reflectors' signs.
    const Matrix<T> before =
        combine(1, with_condition<T>(rows, cols, 2), 3, identity<T>(rows, cols));
    const Matrix<T> v = before;
    const Matrix<T> r = poisoned<T>(cols, cols);
    const Matrix<T> t = poisoned<T>(cols, cols);
    expect_like_twin([&](Operands& on) { on.submit(op::FactorQrStrip<T>{on(v), on(r), on(t)}); },
                     strip_limit);
    const Matrix<T> update = multiply(multiply(v, triangle(t, Uplo::upper)), v.row_range(0, cols),
                                      Op::none, Op::adjoint);
    const Matrix<T> q = combine(1, identity<T>(rows, cols), -1, update);
    EXPECT_LT(difference_ratio(multiply(q, triangle(r, Uplo::upper)), before), threshold);
  });
}

TYPED_TEST(Strip, Substitute) {
  using T = TypeParam;
  for (const Side side : both_sides) {
    for (const Diag diag : both_diagonals) {
      for (const Index order :
           {Index{1}, Index{31}, Index{33}, Index{64}, op::largest_substitution}) {
        for (const Index width : {1, 45, on_simulator() ? 70 : 3000}) {
          LAPWING_TRACE(side, diag, "order", order, "width", width);
          const bool left = side == Side::left;
          const Matrix<T> full = triangle(
              part(random_triangular<T>(order, Uplo::lower), Region::hermitian(Uplo::lower)),
              Uplo::lower, diag);
          const Matrix<T> l = poisoned_outside(full, Region::triangle(Uplo::lower, diag));
          const Matrix<T> b = random_matrix<T>(left ? order : width, left ? width : order);
          const Matrix<T> x = b;
          expect_like_twin(
              [&](Operands& on) { on.submit(op::Substitute<T>{side, diag, on(l), on(x)}); },
              2 * threshold);
          EXPECT_LT(difference_ratio(
                        left ? multiply(full, x) : multiply(x, full, Op::none, Op::adjoint), b),
                    threshold);
        }
      }
    }
  }
}

}  // namespace
}  // namespace lapwing::test
