// The drop-in's copies, under every name, whether forwarded or shared among threads.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "api/surfaces/c/public.hpp"
#include "core/tunable.hpp"
#include "exports.hpp"

namespace lapwing::test {
namespace {

// The BLAS's copy, for entries of that many ints.
template <class Integer>
void copy_words(int words, Integer n, const int* x, Integer incx, int* y, Integer incy) {
  for (Integer i = 0; i < n; ++i) {
    std::copy_n(x + words * (incx < 0 ? i + 1 - n : i) * incx, words,
                y + words * (incy < 0 ? i + 1 - n : i) * incy);
  }
}

template <class Integer>
void expect_right_copies(const std::string& name, int words) {
  const auto copy =
      reinterpret_cast<void (*)(const Integer*, const int*, const Integer*, int*, const Integer*)>(
          drop_in_symbol(name));
  const Integer wide = 1025 / words + 1;
  for (const Integer n : {5, 2049}) {
    std::vector<int> x(std::size_t{1040} * n);
    std::iota(x.begin(), x.end(), 1);
    for (const auto& [incx, incy] : {std::pair<Integer, Integer>{wide, 1}, {2, wide}, {wide, -1}}) {
      std::vector<int> expected(std::size_t{4} * n + std::size_t{1040} * n * (incy > 1 ? 1 : 0));
      copy_words(words, n, x.data(), incx, expected.data(), incy);
      // Helpers join after the first.
      for (int repeat = 0; repeat < 3; ++repeat) {
        std::vector<int> y(expected.size());
        copy(&n, x.data(), &incx, y.data(), &incy);
        EXPECT_TRUE(y == expected) << name << " " << n << " " << incx << " " << incy;
      }
    }
  }
}

TEST(DropInCopies, AreRightInEveryScheme) {
  ASSERT_TRUE(set_tuning("copy.trial_microseconds=1,copy.pause_microseconds=100000"));
  lapwing_set_threads(3);
  for (const auto& [routine, words] :
       {std::pair<std::string, int>{"scopy_", 1}, {"dcopy_", 2}, {"ccopy_", 2}, {"zcopy_", 4}}) {
    for (const std::string& name : {routine, "scipy_" + routine}) {
      expect_right_copies<int>(name, words);
      expect_right_copies<std::int64_t>(name + "64_", words);
    }
  }
  lapwing_set_threads(0);
  set_tuning("");
}

}  // namespace

// The program's own routines, under the names that the system's BLAS lacks.
#define LAPWING_OWN_COPY(name, Integer, words)                                            \
  extern "C" [[gnu::visibility("default")]] void name(                                    \
      const Integer* n, const int* x, const Integer* incx, int* y, const Integer* incy) { \
    copy_words(words, *n, x, *incx, y, *incy);                                            \
  }
#define LAPWING_OWN_COPIES(routine, words)             \
  LAPWING_OWN_COPY(routine##_64_, std::int64_t, words) \
  LAPWING_OWN_COPY(scipy_##routine##_, int, words)     \
  LAPWING_OWN_COPY(scipy_##routine##_64_, std::int64_t, words)

LAPWING_OWN_COPIES(scopy, 1)
LAPWING_OWN_COPIES(dcopy, 2)
LAPWING_OWN_COPIES(ccopy, 2)
LAPWING_OWN_COPIES(zcopy, 4)

}  // namespace lapwing::test
