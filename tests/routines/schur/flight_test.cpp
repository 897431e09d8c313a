// Sweeps that are in flight together, against the same sweeps one after another.
#include "algorithms/schur/flight.hpp"

#include <array>
#include <cmath>

#include "device/operations/pencil_sweep.hpp"
#include "support/gpu.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

template <class T>
using FourMatrices = std::array<Matrix<T>, 4>;  // a, b, q and z.

template <class T>
class TestChaser final : public algorithms::Chaser<T> {
 public:
  TestChaser(Stream& stream, op::Equivalence<T> form, bool is_pencil)
      : stream_(stream), form_(form), is_pencil_(is_pencil) {}

  Index bulges_per_chain() const override { return 2; }
  bool is_pencil() const override { return is_pencil_; }
  void chase(const op::SweepsInFlight<T>& flight) const override {
    if (is_pencil_) return stream_.submit(op::ChasePencilBulges<T>{flight, form_});
    stream_.submit(op::ChaseBulges<T>{flight, form_.a, form_.q});
  }

 private:
  Stream& stream_;
  op::Equivalence<T> form_;
  bool is_pencil_;
};

// They lie outside the spectrum, so that rounding errors do not grow.
template <class T>
algorithms::Shifts<T> distant_shifts(Index bulges) {
  algorithms::Shifts<T> shifts;
  for (Index k = 1; k <= bulges; ++k) {
    shifts.push_back({static_cast<Real<T>>(k - 2), 6});
    shifts.push_back(conj(shifts.back()));
  }
  return shifts;
}

// Each sweep starts as soon as it may.
template <class T>
FourMatrices<T> swept(const FourMatrices<T>& given, Range block, bool is_pencil, Index together) {
  Gpu gpu;
  const std::array on{gpu.upload<T>(given[0]), gpu.upload<T>(given[1]), gpu.upload<T>(given[2]),
                      gpu.upload<T>(given[3])};
  const TestChaser<T> chaser(gpu.stream(), {on[0], on[1], on[2], on[3]}, is_pencil);
  algorithms::Flight<T> flight(gpu.stream(), chaser, block, distant_shifts<T>(3));
  for (const Index bulges : {1, 4, 2}) {
    if (flight.count() == together) flight.finish_first();
    while (!flight.has_room() && !flight.has_reached(block.end - 1)) flight.advance(1, block.end);
    EXPECT_TRUE(flight.has_room());
    flight.start(distant_shifts<T>(bulges));
  }
  EXPECT_EQ(flight.count(), together);
  flight.finish_all();
  return {gpu.download(on[0].view()), gpu.download(on[1].view()), gpu.download(on[2].view()),
          gpu.download(on[3].view())};
}

LAPWING_TYPED_SUITE(SweepsInFlight);

TYPED_TEST(SweepsInFlight, DoWhatTheyWouldInTurn) {
  using T = TypeParam;
  constexpr Index n = 200;
  constexpr Range block{5, n - 4};
  const auto near_identity = [](Region region) {
    return combine(1, identity<T>(n, n), Real<T>{1} / 32, part(random_matrix<T>(n, n), region));
  };
  FourMatrices<T> given{near_identity(Region::upper()), near_identity(Region::upper()),
                        identity<T>(n, n), identity<T>(n, n)};
  for (Index i = block.first + 1; i < block.end; ++i) given[0](i, i - 1) = 1;

  for (const bool is_pencil : {false, true}) {
    const FourMatrices<T> in_turn = swept(given, block, is_pencil, 1);
    const FourMatrices<T> together = swept(given, block, is_pencil, 4);
    // Tasks that raced for an entry would change its bits from one run to the next.
    const FourMatrices<T> again = swept(given, block, is_pencil, 4);
    EXPECT_GT(difference_ratio(together[0], given[0]), 10 * threshold);
    for (int k = 0; k < 4; ++k) {
      LAPWING_TRACE(is_pencil, k);
      EXPECT_LT(difference_ratio(together[k], in_turn[k]), threshold);
      EXPECT_TRUE(identical(again[k], together[k]));
    }
  }
}

}  // namespace
}  // namespace lapwing::test
