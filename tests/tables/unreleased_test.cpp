// The entries of unreleased.toml, through the C API and as typed calls, against the CPU library
// called by hand.
#include "unreleased.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "api/descriptors/rehearse.hpp"
#include "host/calls/compact_eigen.hpp"
#include "host/calls/expert.hpp"
#include "support/sample.hpp"
#include "support/support.hpp"
#include "unreleased_calls.hpp"

namespace lapwing::api::routines {
extern const Routine dgesvx;
}

namespace lapwing::test {
namespace {

using Doubles = Matrix<double>;
constexpr int order = 6;
constexpr int ld = order + Doubles::default_padding;

// Its rows need scaling.
struct ExpertSystem {
  ExpertSystem() {
    for (Index j = 0; j < order; ++j) a(0, j) *= 1e-9;
  }

  int solve(char fact, char* letter) {
    return lapwing_dgesvx(fact, 'N', order, 1, a.data, ld, factors.data, ld, pivots.data, letter,
                          r.data, c.data, b.data, ld, x.data, ld, &rcond, &ferr, &berr,
                          growth.data);
  }

  Doubles a = random_matrix<double>(order, order);
  Doubles b = random_matrix<double>(order);
  Doubles factors{order, order};
  Matrix<int> pivots{order};
  Doubles r{order};
  Doubles c{order};
  Doubles x{order};
  Doubles growth{1};  // Its guards show if the workspace is written there.
  double rcond = 0;
  double ferr = 0;
  double berr = 0;
  char equed = '?';
};

TEST(Tables, AWrittenOptionAndTheHeadOfAWorkspaceComeBack) {
  ExpertSystem ours;
  ExpertSystem typed = ours;
  ExpertSystem s = ours;
  const Doubles work(4 * order);
  const Matrix<int> integers(order);
  int info = -1;
  host::call<double>("gesvx", 'E', 'N', order, 1, s.a.data, ld, s.factors.data, ld, s.pivots.data,
                     &s.equed, s.r.data, s.c.data, s.b.data, ld, s.x.data, ld, &s.rcond, &s.ferr,
                     &s.berr, work.data, integers.data, &info);
  ASSERT_EQ(info, 0);
  ASSERT_EQ(s.equed, 'R');

  lapwing_set_route(LAPWING_ROUTE_CPU);
  EXPECT_EQ(ours.solve('E', &ours.equed), 0) << lapwing_last_error();
  lapwing_set_route(LAPWING_ROUTE_GPU);
  using host::lapack::entries;
  EXPECT_EQ(host::lapack::gesvx<double>({.fact = 'E',
                                         .trans = Op::none,
                                         .n = order,
                                         .nrhs = 1,
                                         .a = typed.a,
                                         .af = typed.factors,
                                         .ipiv = entries(typed.pivots),
                                         .equed = &typed.equed,
                                         .r = entries(typed.r),
                                         .c = entries(typed.c),
                                         .b = typed.b,
                                         .x = typed.x,
                                         .rcond = &typed.rcond,
                                         .ferr = {&typed.ferr, 1},
                                         .berr = {&typed.berr, 1},
                                         .rpivot = typed.growth.data}),
            0);
  for (const ExpertSystem* system : {&ours, &typed}) {
    EXPECT_EQ(system->equed, 'R');
    EXPECT_EQ(system->growth[0], work[0]);
    EXPECT_TRUE(identical(system->x, s.x));
  }
}

TEST(Tables, AWrittenOptionIsCheckedOnlyWhenItIsGiven) {
  ExpertSystem system;
  const Doubles b = system.b;
  EXPECT_EQ(system.solve('F', &system.equed), -10);
  EXPECT_EQ(system.solve('E', nullptr), -10);
  EXPECT_STREQ(lapwing_last_error(), "lapwing_dgesvx: argument 10 (equed) is null");
  ASSERT_EQ(system.solve('E', &system.equed), 0);
  const Doubles x = system.x;
  system.b = b;
  system.equed = 'r';
  EXPECT_EQ(system.solve('F', &system.equed), 0) << lapwing_last_error();
  EXPECT_TRUE(identical(system.x, x));
}

TEST(Tables, ARehearsalDoesNotWriteTheCallersOption) {
  const Sample sample = Sample::draw(api::routines::dgesvx, 20, 30);
  const api::Call call = sample.call();
  *static_cast<char*>(call.address(0)) = 'E';
  char& equed = *static_cast<char*>(call.address(9)) = '?';
  const auto routine = [] { return host::routine("dgesvx"); };
  EXPECT_TRUE(api::rehearse(sample.call(), routine, 0.5, 15).has_value());
  EXPECT_EQ(equed, '?');
}

TEST(Tables, OurOwnFunctionsGetTheCallbackAndTheOption) {
  const std::vector<ComplexDouble> alpha(2, ComplexDouble(2));
  const std::vector<ComplexDouble> beta{ComplexDouble(3), ComplexDouble(1)};
  const lapwing_zselect_pencil is_small = [](const ComplexDouble* top,
                                             const ComplexDouble* bottom) {
    return top->re < bottom->re ? 1 : 0;
  };
  char which = '?';
  EXPECT_EQ(lapwing_zcount_chosen(is_small, 2, alpha.data(), beta.data(), &which), 0);
  EXPECT_EQ(which, 'S');
  EXPECT_EQ(lapwing_zcount_chosen(is_small, 1, alpha.data(), beta.data(), &which), 0);
  EXPECT_EQ(which, 'A');
}

TEST(Tables, ATypedCallRefusesAnArgumentThatIsTooSmall) {
  std::vector<ComplexDouble> packed(3);
  std::vector<double> w(2);
  const auto solve = [&](char jobz, Index n) {
    return host::lapack::spev<ComplexDouble>(
        {.jobz = jobz, .uplo = Uplo::lower, .n = n, .ap = packed, .w = w});
  };
  EXPECT_EQ(solve('N', 2), 0);
  EXPECT_THROW(solve('N', 3), std::logic_error);
  EXPECT_THROW(solve('V', 2), std::logic_error);
}

}  // namespace
}  // namespace lapwing::test
