// The routines whose results leave early, in all their forms, with faults while they do.
#include <cstring>
#include <string>

#include "faults/child.hpp"
#include "faults/trial.hpp"

namespace lapwing::test {
namespace {

using simulator::Step;

constexpr const char* early_departures = "routing.gpu_first=1,transfer.shared_from_bytes=0";

class Resuming : public testing::TestWithParam<const api::Routine*> {
 protected:
  void SetUp() override { LAPWING_NEEDS_SIMULATOR(); }

  // Fails a spread of the copies or the waits, which is where a download is cut short. Returns
  // whether any fault came late.
  static bool interrupt(const Sample& sample, Step step, Index stride) {
    SCOPED_TRACE(sample.text());
    Trial trial(sample);
    for (Index at = random_index(1, stride); !HasFailure();
         at += random_index(1, stride + at / 4)) {
      // A fault in the very last wait spares the call, and ends the device.
      if (!trial.meet({step, at}, LAPWING_ROUTE_AUTO) || lapwing_last_device() >= 0) break;
    }
    return trial.late_recoveries() > 0;
  }

  static void interrupt_samples(int count, Index smallest, Index largest, Index stride) {
    int late = 0;
    for (int k = 0; k < count && !HasFailure(); ++k) {
      const Sample sample = draw_for_faults(*GetParam(), smallest, largest);
      // The smaller slot takes only a part of a long column.
      const ScopedTuning slots(concat("transfer.slot_bytes=", k % 2 == 0 ? 256 : 1024));
      late += in_child([&] {
        lapwing_set_threads(1 + k % 3);
        return interrupt(sample, k % 4 < 2 ? Step::copy : Step::wait, stride);
      })
                  ? 1
                  : 0;
    }
    EXPECT_GT(late, 0);
  }

 private:
  ScopedTuning tuning_{early_departures};
};

TEST_P(Resuming, InCore) {
  const ScopedTuning blocks("block=7");
  interrupt_samples(24, 9, 40, 24);
}

TEST_P(Resuming, OutOfCore) {
  const ScopedTuning blocks("out_of_core.block=4");
  lapwing_set_memory_limit(sizeof(ComplexFloat) * 56 * 56);
  interrupt_samples(8, 56, 72, 128);
  lapwing_set_memory_limit(0);
}

INSTANTIATE_TEST_SUITE_P(, Resuming, testing::ValuesIn(routines_that_go_out_of_core("c")),
                         [](const auto& test) { return test.param->name; });
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Resuming);

class LateFault : public testing::Test {
 protected:
  static constexpr Index n = 20;

  void SetUp() override { LAPWING_NEEDS_SIMULATOR(); }

  // Runs `call` with each copy failing in turn, and lets `check` see its status.
  static void fail_each_copy(FunctionRef<int()> call, FunctionRef<void(int)> check) {
    in_child([&] {
      lapwing_set_route(LAPWING_ROUTE_AUTO);
      Index k = 0;
      for (bool struck = true; struck && !HasFailure();) {
        LAPWING_TRACE("copy", ++k);
        simulator_control()->arm({Step::copy, k});
        const int status = call();
        struck = simulator_control()->disarm();
        check(status);
      }
      EXPECT_GT(k, 3);
      return true;
    });
  }

 private:
  ScopedTuning tuning_{concat(early_departures, ",block=7,transfer.slot_bytes=400")};
};

TEST_F(LateFault, CholeskyStillFindsTheMinorThatFails) {
  for (const Uplo uplo : both_triangles) {
    Matrix<double> a = random_positive_definite<double>(n);
    a(9, 9) = 0;
    Matrix<double> factor;
    const auto call = [&] {
      factor = a;
      return lapwing_dpotrf(static_cast<char>(uplo), n, factor.data, static_cast<int>(factor.ld));
    };
    fail_each_copy(call, [&](int status) {
      ASSERT_EQ(status, 10);
      const Matrix<double> stored = triangle(factor.block(0, 0, 10, 10), uplo);
      const Matrix<double> l = uplo == Uplo::lower ? stored : adjoint(stored.view());
      const Matrix<double> product =
          multiply(l.col_range(0, 9), l.block(0, 0, 9, 9), Op::none, Op::adjoint);
      EXPECT_LT(difference_ratio(product.view(), a.block(0, 0, 10, 9)), threshold);
    });
  }
}

// The two sides choose different pivots among the rounding errors, so a mixture of their columns
// would factor nothing.
TEST_F(LateFault, LuOfALowRankMatrixStaysConsistent) {
  const Matrix<double> a = with_rank<double>(n, n, 3);
  Matrix<double> factors;
  std::vector<int> pivots(n);
  const auto call = [&] {
    factors = a;
    return lapwing_dgetrf(n, n, factors.data, static_cast<int>(factors.ld), pivots.data());
  };
  fail_each_copy(call, [&](int status) {
    ASSERT_GE(status, 0);
    const Matrix<double> product =
        multiply(triangle(factors.view(), Uplo::lower, Diag::unit).view(),
                 triangle(factors.view(), Uplo::upper));
    const Matrix<double> permuted = a;
    for (Index j = 0; j < n; ++j) {
      for (Index i = 0; i < n; ++i) std::swap(permuted(i, j), permuted(pivots[i] - 1, j));
    }
    EXPECT_LT(difference_ratio(product.view(), permuted), threshold);
  });
}

// On the default route the overwritten input has been saved, or else no vector leaves early.
TEST_F(LateFault, InTheLastProductOfAnEigenproblemIsSurvived) {
  const Matrix<double> a = random_hermitian<double>(n);
  for (const bool has_room : {true, false}) {
    LAPWING_TRACE("room", int{has_room});
    const ScopedTuning room(has_room ? "" : "undo.retained_bytes=0,undo.largest_percent=0");
    in_child([&] {
      lapwing_set_route(LAPWING_ROUTE_AUTO);
      Index downloaded = 0;
      const auto fails_at = [&](Index launch) {
        const Matrix<double> z = a, w(n);
        const auto before = simulator_control()->usage(0).bytes_to_host;
        simulator_control()->arm({Step::launch, launch});
        EXPECT_EQ(lapwing_dsyevd('V', 'L', n, z.data, static_cast<int>(z.ld), w.data), 0);
        const bool struck = simulator_control()->disarm();
        EXPECT_LT(difference_ratio(multiply(a, z), scale_columns(z, w)), spectral_threshold);
        downloaded = static_cast<Index>(simulator_control()->usage(0).bytes_to_host - before);
        return struck;
      };
      Index last = 0;
      for (Index step = 512; step > 0; step /= 2) last += fails_at(last + step) ? step : 0;
      EXPECT_FALSE(fails_at(last + 1));
      const Index without_vectors = downloaded - n * n * Index{sizeof(double)};
      EXPECT_TRUE(fails_at(last));
      EXPECT_TRUE(has_room || downloaded <= without_vectors);
      return true;
    });
  }
}

TEST_F(LateFault, OfMemoryLeavesAPencilUntouched) {
  const Matrix<double> a = random_hermitian<double>(n), b = random_positive_definite<double>(n);
  in_child([&] {
    lapwing_set_route(LAPWING_ROUTE_GPU);
    for (Index k = 1; !HasFailure(); ++k) {
      const Matrix<double> z = a, factor = b, w(n);
      const auto ld = static_cast<int>(a.ld);
      lapwing_free_buffers();
      simulator_control()->arm({Step::allocation, k, false, true});
      const int status = lapwing_dsygvd(1, 'V', 'L', n, z.data, ld, factor.data, ld, w.data);
      if (!simulator_control()->disarm()) break;
      EXPECT_EQ(status, LAPWING_ERROR_DEVICE_MEMORY);
      EXPECT_TRUE(identical(z, a) && identical(factor, b)) << "allocation " << k;
    }
    return true;
  });
}

TEST_F(LateFault, IsReportedIfThereIsNoRoomToSaveTheInput) {
  const ScopedTuning no_room("undo.retained_bytes=0,undo.largest_percent=0");
  const Matrix<double> a = random_triangular<double>(n, Uplo::upper);
  in_child([&] {
    lapwing_set_route(LAPWING_ROUTE_AUTO);
    int refusals = 0;
    bool struck = true;
    for (Index k = 1; struck; ++k) {
      const Matrix<double> inverse = a;
      simulator_control()->arm({Step::copy, k});
      const int status = lapwing_dtrtri('U', 'N', n, inverse.data, static_cast<int>(inverse.ld));
      struck = simulator_control()->disarm();
      if (status == 0) {
        EXPECT_LT(residual_ratio(a.view(), inverse, identity<double>(n, n)), threshold);
      } else {
        EXPECT_NE(std::strstr(lapwing_last_error(), "partly written"), nullptr);
        ++refusals;
      }
    }
    EXPECT_GT(refusals, 0);
    return true;
  });
}

}  // namespace
}  // namespace lapwing::test
