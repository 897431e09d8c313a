#include "support/suite.hpp"

#include <stdexcept>

#include "core/log.hpp"
#include "core/settings.hpp"
#include "core/tunable.hpp"
#include "support/call.hpp"
#include "support/failure.hpp"
#include "support/generators.hpp"
#include "support/gpu.hpp"
#include "support/simulation.hpp"

namespace lapwing::test {
namespace {

std::string tuning;

Index cpu_calls() { return static_cast<Index>(log::totals().cpu_calls); }

// A test draws the same numbers whether it runs alone or among others. --gtest_random_seed=N gives
// it different ones.
class Reseeder : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& test) override {
    auto seed = static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed));
    for (const char letter : concat(test.test_suite_name(), test.name()))
      seed = seed * 131 + letter;
    reseed(seed);
  }
};

}  // namespace

void fail(const char* message) { ADD_FAILURE() << message; }

void OnGpu::SetUp() {
  settings::set_route(Route::gpu);
  cpu_calls_before_ = cpu_calls();
}

void OnGpu::TearDown() {
  if (cpu_calls_allowed_) return;
  EXPECT_EQ(cpu_calls(), cpu_calls_before_) << "A call ran on the CPU";
}

bool on_simulator() { return simulator_control() != nullptr; }

std::vector<Index> large_orders() {
  if (on_simulator()) return {131};
  return {131, 600, 1537};
}

ScopedTuning::ScopedTuning(std::string_view overrides) : previous_(tuning) {
  const std::string all = concat(tuning, tuning.empty() || overrides.empty() ? "" : ",", overrides);
  if (!set_tuning(all)) throw std::invalid_argument(concat("malformed tuning: ", all));
  tuning = all;
}

ScopedTuning::~ScopedTuning() {
  tuning = previous_;
  set_tuning(tuning);
}

void with_half_the_memory(Index order, std::size_t entry_bytes, FunctionRef<void()> body) {
  const std::size_t limit = order * order * entry_bytes / 2;
  const std::size_t previous = lapwing_get_memory_limit();
  lapwing_set_memory_limit(limit);
  Gpu().device().pool().take_peak();
  // With the second, a slab ends in the middle of a panel.
  for (const char* const overrides :
       {"out_of_core.block=4", "panel.block=11,out_of_core.block=4"}) {
    SCOPED_TRACE(overrides);
    const ScopedTuning scope(overrides);
    body();
  }
  EXPECT_LE(Gpu().device().pool().take_peak(), limit);
  lapwing_set_memory_limit(previous);
}

void for_each_block_size(FunctionRef<void()> body) {
  for (const char* const overrides :
       {"block=1", "block=2,gemm.own=2,lookahead.link_outpaced_at=6",
        "block=7,gemm.own=3,transfer.shared_from_bytes=0,lookahead.link_outpaced_at=14", ""}) {
    SCOPED_TRACE(*overrides != '\0' ? overrides : "preset block sizes");
    const ScopedTuning scope(overrides);
    body();
    if (testing::Test::HasFailure()) return;
  }
}

void for_each_configuration(FunctionRef<void()> body) {
  for_each_block_size([&] { for_each_form(body); });
}

void for_random_configurations(int count, FunctionRef<void()> body) {
  for (int round = 0; round < count && !testing::Test::HasFailure(); ++round) {
    const DeviceForm form(random_index(0, 1) == 1);
    const std::string overrides =
        concat("block=", random_index(1, 20), ",transfer.slot_bytes=", 256 << random_index(0, 4),
               ",transfer.shared_from_bytes=", random_index(0, 4096),
               ",lookahead.link_outpaced_at=", random_index(1, 40));
    LAPWING_TRACE("round", round, overrides,
                  in_device_form() ? "device pointers" : "host pointers");
    const ScopedTuning scope(overrides);
    body();
  }
}

}  // namespace lapwing::test

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  testing::UnitTest::GetInstance()->listeners().Append(new lapwing::test::Reseeder);
  return RUN_ALL_TESTS();
}
