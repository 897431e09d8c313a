// The tables' `holds` clauses agree with LAPACK's storage schemes.
#include <gtest/gtest.h>

#include <cmath>

#include "support/sample.hpp"
#include "support/support.hpp"

namespace lapwing::api::routines {
extern const Routine zhbev;
extern const Routine zhpev;
}  // namespace lapwing::api::routines

namespace lapwing::test {
namespace {

using Storage = api::Structure::Storage;

// Only a dominant diagonal in the right place makes all of these positive definite or regular.
TEST(Structure, MadeUpBandAndPackedMatricesCanBeFactored) {
  int routines = 0;
  for (const api::Routine* const routine : routines_with_drivers("sd")) {
    const Sample first = Sample::draw(*routine, 2, 2);
    const api::Call call = first.call();
    bool is_compact = false;
    for (int i = 0; i < call.count(); ++i) is_compact |= call.structure(i).storage != Storage::full;
    if (!is_compact) continue;
    ++routines;
    for (int round = 0; round < 10; ++round) {
      Sample sample = Sample::draw(*routine, 1, 20);
      EXPECT_EQ(sample.run_on_cpu(), 0) << sample.text();
    }
  }
  EXPECT_GE(routines, 14);
}

// Puts NaN in each part of each entry of argument `matrix`. Either the call is refused, or LAPACK
// never reads that number and the eigenvalues in argument `values` are as before.
void expect_exact_screening(const api::Routine& routine, int matrix, int values) {
  const Sample input = Sample::draw(routine, 2, 5);
  SCOPED_TRACE(input.text());
  Sample clean = input;
  ASSERT_EQ(clean.run_on_cpu(), 0);
  const api::Call call = input.call();
  const api::Facts& array = call.facts(matrix);
  Index refused = 0;
  for (Index k = 0; k < 2 * array.rows * array.cols; ++k) {
    Sample sample = input;
    const auto entries = sample.call().view<ComplexDouble, Space::host>(matrix);
    ComplexDouble& entry = entries(k / 2 % array.rows, k / 2 / array.rows);
    (k % 2 == 0 ? entry.re : entry.im) = NAN;
    const int status = sample.run_on_cpu();
    refused += status == -(matrix + 1) ? 1 : 0;
    EXPECT_TRUE(status == -(matrix + 1) || (status == 0 && sample.same_as(clean, values))) << k;
  }
  const Index n = call.integer(2);
  const bool is_band = call.structure(matrix).storage == Storage::band;
  const Index kd = is_band ? min(call.integer(3), n - 1) : n - 1;
  EXPECT_EQ(refused, n + kd * (2 * n - kd - 1));
}

TEST(Structure, OnlyWhatLapackReadsOfBandAndPackedStorageIsScreened) {
  for (int round = 0; round < 12; ++round) {
    expect_exact_screening(api::routines::zhbev, 4, 6);
    expect_exact_screening(api::routines::zhpev, 3, 4);
  }
}

}  // namespace
}  // namespace lapwing::test
