// Fixtures, and loops over the settings under which a routine must give the same answer.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "core/function_ref.hpp"
#include "core/options.hpp"
#include "core/scalar.hpp"
#include "core/text.hpp"

// Declares a suite whose TYPED_TESTs run on the GPU, named Suite/s, Suite/d, Suite/c and Suite/z.
#define LAPWING_TYPED_SUITE(Suite) LAPWING_TYPED_SUITE_OF(Suite, ::lapwing::test::AllPrecisions)
#define LAPWING_TYPED_SUITE_OF(Suite, Precisions) \
  template <class>                                \
  class Suite : public ::lapwing::test::OnGpu {}; \
  TYPED_TEST_SUITE(Suite, Precisions, ::lapwing::test::PrecisionName)

// Adds strings, integers and options to the message of any failure in this scope.
#define LAPWING_TRACE(...) SCOPED_TRACE(::lapwing::test::describe(__VA_ARGS__))

namespace lapwing::test {

using AllPrecisions =
    testing::Types<float, double LAPWING_IF_C(, ComplexFloat) LAPWING_IF_Z(, ComplexDouble)>;
using RealPrecisions = testing::Types<float, double>;
using ComplexPrecisions = testing::Types<ComplexFloat, ComplexDouble>;

struct PrecisionName {
  template <class T>
  static std::string GetName(int /*index*/) {  // NOLINT(readability-identifier-naming)
    return {static_cast<char>(precision_of<T>)};
  }
};

inline constexpr Op all_ops[] = {Op::none, Op::transpose, Op::adjoint};
inline constexpr Uplo both_triangles[] = {Uplo::lower, Uplo::upper};
inline constexpr Side both_sides[] = {Side::left, Side::right};
inline constexpr Diag both_diagonals[] = {Diag::stored, Diag::unit};
// The letter by which ormqr, gels and their like ask for the adjoint.
template <class T>
inline constexpr Op adjoint_op = is_complex<T> ? Op::adjoint : Op::transpose;

// Forces the GPU route, and fails the test if any call ran on the CPU library.
class OnGpu : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;
  // For tests of non-finite input and of fallback.
  void allow_cpu_calls() { cpu_calls_allowed_ = true; }

 private:
  bool cpu_calls_allowed_ = false;
  Index cpu_calls_before_ = 0;
};

// False on real hardware, where tests can afford large sizes.
bool on_simulator();
// Orders for a few runs at the preset block sizes: one above 100, and larger ones on real hardware.
std::vector<Index> large_orders();

// Adds overrides, such as "lu.panel.block=2", to those in force.
class ScopedTuning {
 public:
  explicit ScopedTuning(std::string_view overrides);
  ScopedTuning(const ScopedTuning&) = delete;
  ScopedTuning& operator=(const ScopedTuning&) = delete;
  ~ScopedTuning();

 private:
  std::string previous_;
};

// Runs the body with every block size at 1, 2, 7 and its preset. At 2, our own gemm takes all that
// it can. At 7, even the smallest matrix goes through the staging threads. At both, the last
// columns of a streamed factorization join all at once, as they do at large orders.
void for_each_block_size(FunctionRef<void()> body);
// Runs the body twice: LAPWING_CALL passes host pointers, then device pointers.
void for_each_form(FunctionRef<void()> body);
// Both loops together.
void for_each_configuration(FunctionRef<void()> body);
// Runs the body that many times, each with a random form, block size and staging buffer size.
void for_random_configurations(int count, FunctionRef<void()> body);

// Runs the body with device memory for only half of a square matrix of this order and entry size,
// and checks that no call took more.
void with_half_the_memory(Index order, std::size_t entry_bytes, FunctionRef<void()> body);

template <class... Pieces>
std::string describe(const Pieces&... pieces) {
  const auto printable = []<class Piece>(const Piece& piece) -> decltype(auto) {
    if constexpr (std::is_enum_v<Piece>) {
      return static_cast<char>(piece);
    } else {
      return piece;
    }
  };
  return concat(concat(printable(pieces), ' ')...);
}

}  // namespace lapwing::test
