// Sizes and strides at which 32-bit arithmetic would go wrong, and settings that must not matter.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <new>
#include <string>
#include <utility>

#include "support/support.hpp"

namespace lapwing::test {
namespace {

// A matrix in a vast reservation, of which only the columns' own pages can be touched.
template <class T>
class SparseMapping : public HostView<T> {
 public:
  SparseMapping(const Matrix<T>& source, Index stride)
      : HostView<T>(nullptr, source.rows, source.cols, stride) {
    void* const memory =
        mmap(nullptr, bytes(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    this->data = static_cast<T*>(memory);
    for (Index j = 0; j < this->cols; ++j) {
      T* const column = &(*this)(0, j);
      const std::size_t into_page = j * stride * sizeof(T) % getpagesize();
      mprotect(reinterpret_cast<std::byte*>(column) - into_page,
               into_page + source.rows * sizeof(T), PROT_READ | PROT_WRITE);
      for (Index i = 0; i < this->rows; ++i) column[i] = source(i, j);
    }
  }
  SparseMapping(const SparseMapping&) = delete;
  SparseMapping& operator=(const SparseMapping&) = delete;
  ~SparseMapping() { munmap(this->data, bytes()); }

 private:
  std::size_t bytes() const { return this->ld * this->cols * sizeof(T); }
};

constexpr Index largest_int = std::numeric_limits<int>::max();

LAPWING_TYPED_SUITE(Limits);

// With the second stride, entries lie more than 2^31 places and 2^34 bytes apart.
TYPED_TEST(Limits, HugeLeadingDimensionsGiveRightAnswers) {
  using T = TypeParam;
  for (const Index ld : {(Index{1} << 20) + 1, largest_int}) {
    for (const char* const tuning : {"", "block=2,transfer.shared_from_bytes=0"}) {
      LAPWING_TRACE("ld", ld, tuning);
      const ScopedTuning scope(tuning);
      const Matrix<T> a = random_positive_definite<T>(5);
      const Matrix<T> b = random_matrix<T>(5, 3);
      const auto expect_solves = [&](auto solve) {
        const SparseMapping<T> factors(a, ld);
        const SparseMapping<T> x(b, ld);
        ASSERT_EQ(solve(factors.data, x.data), 0) << lapwing_last_error();
        EXPECT_LT(residual_ratio(a, Matrix<T>(x), b), threshold);
      };
      const Matrix<int> pivots(5);
      expect_solves([&](T* f, T* x) { return LAPWING_CALL(gesv, 5, 3, f, ld, pivots, x, ld); });
      expect_solves([&](T* f, T* x) { return LAPWING_CALL(posv, 'U', 5, 3, f, ld, x, ld); });
      expect_solves([&](T* f, T* x) { return LAPWING_CALL(gels, 'N', 5, 5, 3, f, ld, x, ld); });

      const SparseMapping<T> left(a, ld);
      const SparseMapping<T> c(b, ld);
      ASSERT_EQ(
          LAPWING_CALL(gemm, 'N', 'N', 5, 3, 5, T(1), left.data, ld, b, b.ld, T(0), c.data, ld), 0);
      EXPECT_LT(difference_ratio(c, multiply(a, b)), threshold);
    }
  }
}

TYPED_TEST(Limits, SizesWhoseByteCountOverflowsAreRefusedAtOnce) {
  using T = TypeParam;
  const Index n = largest_int;
  const Matrix<T> a = poisoned<T>(1);
  const Matrix<int> pivots = poisoned<int>(1);
  for_each_form([&] {
    EXPECT_EQ(LAPWING_CALL(getrf, n, n, a, n, pivots), -3);
    EXPECT_EQ(LAPWING_CALL(potrf, 'L', n, a, n), -3);
    EXPECT_EQ(LAPWING_CALL(gemm, 'N', 'N', n, n, n, T(1), a, n, a, n, T(0), a, n), -7);
    EXPECT_NE(std::string(lapwing_last_error()).find("no memory can hold"), std::string::npos);
  });
  EXPECT_TRUE(identical(a, poisoned<T>(1)));
}

// Large enough that the library asks whether the memory is pinned.
TYPED_TEST(Limits, PinnedArraysGiveTheSameBitsAsPageableOnes) {
  using T = TypeParam;
  const Index n = 1 + static_cast<Index>(std::sqrt((1 << 20) / sizeof(T)));
  const Matrix<T> a =
      combine(1, random_hermitian<T>(n), static_cast<Real<T>>(n), identity<T>(n, n));
  T* const memory = static_cast<T*>(lapwing_host_alloc(a.ld * n * sizeof(T)));
  ASSERT_NE(memory, nullptr);
  const auto expect_same = [&](auto factor) {
    Matrix<T> pageable = a;
    std::copy_n(a.data, a.ld * n, memory);
    EXPECT_EQ(factor(pageable.data), 0);
    EXPECT_EQ(factor(memory), 0);
    EXPECT_TRUE(identical(HostView<T>{memory, a.ld, n, a.ld}, {pageable.data, a.ld, n, a.ld}));
  };
  const Matrix<int> pivots(n);
  expect_same([&](T* entries) { return LAPWING_CALL(getrf, n, n, entries, a.ld, pivots); });
  expect_same([&](T* entries) { return LAPWING_CALL(potrf, 'U', n, entries, a.ld); });
  lapwing_host_free(memory);
}

// TF32 keeps 10 bits of each factor, and emulation rounds in its own way. The variables are read
// when CUDA starts, so a new process must show that they change nothing.
std::string fingerprint() {
  reseed(1);
  std::uint64_t hash = 0;
  const auto add = [&hash]<class TypeParam>(TypeParam one) {
    const Index n = on_simulator() ? 20 : 4096;
    const auto a = random_matrix<TypeParam>(n, n);
    const auto c = Matrix<TypeParam>(n, n);
    const Matrix<TypeParam> tau(n);
    const Matrix<int> pivots(n);
    EXPECT_EQ(LAPWING_CALL(gemm, 'N', 'C', n, n, n, one, a, a.ld, a, a.ld, one, c, c.ld), 0);
    for (Index i = 0; i < n; ++i) c(i, i) *= Real<TypeParam>{2};
    EXPECT_EQ(LAPWING_CALL(potrf, 'L', n, c, c.ld), 0);
    EXPECT_EQ(LAPWING_CALL(getrf, n, n, c, c.ld, pivots), 0);
    EXPECT_EQ(LAPWING_CALL(geqrf, n, n, c, c.ld, tau), 0);
    const Index order = n / 4;
    if constexpr (!is_complex<TypeParam>) {
      const Matrix<TypeParam> values(order);
      const Matrix<TypeParam> imaginary_parts(order);
      EXPECT_EQ(LAPWING_CALL_REAL(syevd, 'V', 'L', order, c, c.ld, values), 0);
      EXPECT_EQ(LAPWING_CALL_REAL(geev, 'N', 'V', order, a, a.ld, values, imaginary_parts, c, c.ld,
                                  &c(order, 0), c.ld),
                0);
    }
    const auto* const words = static_cast<const std::uint32_t*>(c.memory().begin());
    for (std::size_t i = 0; i < c.memory().bytes() / sizeof(*words); ++i)
      hash = hash * 1000003 + words[i];
  };
  add(1.0F);
  add(1.0);
  LAPWING_IF_C(add(ComplexFloat{1}));
  LAPWING_IF_Z(add(ComplexDouble{1}));
  return concat("fingerprint ", hash, ".");
}

using Repeatability = OnGpu;

// Runs `check` in a new process, which starts this test again from the top with the variables set.
void expect_under_fast_arithmetic(FunctionRef<void()> check, const std::string& printed) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const std::pair<const char*, const char*> variables[] = {
      {"NVIDIA_TF32_OVERRIDE", "1"},
      {"CUBLAS_EMULATE_SINGLE_PRECISION", "1"},
      {"CUBLAS_EMULATE_DOUBLE_PRECISION", "1"},
      {"CUBLAS_EMULATION_STRATEGY", "eager"},
      {"CUBLAS_FIXEDPOINT_EMULATION_MANTISSA_BIT_COUNT", "15"}};
  for (const auto& [name, value] : variables) setenv(name, value, 1);
  EXPECT_EXIT((check(), std::_Exit(0)), testing::ExitedWithCode(0), printed);
  for (const auto& [name, value] : variables) unsetenv(name);
}

TEST_F(Repeatability, PrecisionHoldsWhateverArithmeticTheEnvironmentAsksFor) {
  using TypeParam = float;
  const auto check = [] {
    const Index n = on_simulator() ? 20 : 1024;
    const Matrix<float> a = random_matrix<float>(n, n);
    const Matrix<float> c(n, n);
    const int status = LAPWING_CALL(gemm, 'N', 'N', n, n, n, 1.0F, a, a.ld, a, a.ld, 0.0F, c, c.ld);
    // TF32 would lose 13 bits, and exceed this bound many times over.
    const double error = max_norm(combine(1, c, -1, multiply(a, a)));
    const bool accurate = status == 0 && error < static_cast<double>(n) * epsilon<float>;
    std::fputs(accurate ? "full precision" : "digits lost", stderr);
  };
  expect_under_fast_arithmetic(check, "full precision");
}

TEST_F(Repeatability, BitsHoldWhateverArithmeticTheEnvironmentAsksFor) {
  const std::string expected = fingerprint();
  expect_under_fast_arithmetic([&] { std::fputs(expected.c_str(), stderr); }, expected);
}

}  // namespace
}  // namespace lapwing::test
