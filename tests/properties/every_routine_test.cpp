// What holds for every routine with a driver, over random sizes, options, strides and block sizes.
// Guards surround every array.
#include <cmath>
#include <limits>
#include <string>
#include <thread>
#include <vector>

#include "support/sample.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

template <class T>
HostView<T> view_of(const Sample& sample, int i) {
  return sample.call().view<T, Space::host>(i);
}

// Calls visit(T{}, i) for each floating-point array.
template <class Visitor>
void for_each_array(const Sample& sample, Visitor visit) {
  const api::Call call = sample.call();
  for (int i = 0; i < call.count(); ++i) {
    if (!call.facts(i).has_entries() || call.parameter(i).element == api::Element::integer)
      continue;
    SCOPED_TRACE(call.parameter(i).name);
    api::with_type(call.precision(i), [&](auto zero) { visit(zero, i); });
  }
}

void expect_only_lapacks_writes(const Sample& input, const Sample& on_gpu, const Sample& on_cpu) {
  const api::Call call = input.call();
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).access != api::Access::in) continue;
    EXPECT_TRUE(on_gpu.same_as(input, i)) << "The input " << call.parameter(i).name << " changed";
  }
  for_each_array(input, [&]<class T>(T, int i) {
    const HostView<T> before = view_of<T>(input, i);
    const HostView<T> actual = view_of<T>(on_gpu, i);
    const HostView<T> expected = view_of<T>(on_cpu, i);
    if (std::isfinite(max_norm(before)) && std::isfinite(max_norm(expected))) {
      EXPECT_TRUE(std::isfinite(max_norm(actual)));
    }
    if (input.text().find("uplo=") == std::string::npos) return;
    for (const Uplo uplo : both_triangles) {
      const Region other = Region::strictly(uplo);
      if (min(before.rows, before.cols) < 4 || before.rows != before.cols) continue;
      EXPECT_TRUE(!identical(expected, before, other) || identical(actual, before, other))
          << "The triangle " << static_cast<char>(uplo) << " changed";
    }
  });
}

bool has_written_nan_or_inf(const Sample& input, const Sample& output) {
  bool found = false;
  for_each_array(input, [&]<class T>(T, int i) {
    const HostView<T> before = view_of<T>(input, i);
    const HostView<T> after = view_of<T>(output, i);
    for (Index j = 0; j < after.cols; ++j) {
      for (Index row = 0; row < after.rows; ++row) {
        found = found || (!std::isfinite(abs1(after(row, j))) &&
                          !identical(after.block(row, j, 1, 1), before.block(row, j, 1, 1)));
      }
    }
  });
  return found;
}

// So far that the squares of its entries overflow, or with a sign of -1, underflow.
void scale_first_input(const Sample& sample, int sign) {
  bool is_done = false;
  for_each_array(sample, [&]<class T>(T, int i) {
    if (is_done || sample.call().parameter(i).access == api::Access::out) return;
    is_done = true;
    const int exponent = sign * std::numeric_limits<Real<T>>::max_exponent * 5 / 8;
    const HostView<T> a = view_of<T>(sample, i);
    for (Index j = 0; j < a.cols; ++j) {
      for (Index row = 0; row < a.rows; ++row) a(row, j) *= std::ldexp(Real<T>{1}, exponent);
    }
  });
}

class EveryRoutine : public OnGpu, public testing::WithParamInterface<const api::Routine*> {
 protected:
  void SetUp() override {
    OnGpu::SetUp();
    allow_cpu_calls();
  }

  static int run_on_gpu(Sample& sample) {
    const DeviceForm form(in_device_form() || !repays_the_link(GetParam()->signature.kind));
    const int status = sample.run();
    EXPECT_GE(status, 0) << lapwing_last_error();
    EXPECT_GE(lapwing_last_device(), 0) << lapwing_last_cpu_reason();
    return status;
  }
};

TEST_P(EveryRoutine, WritesOnlyWhatLapackWritesAndRepeatsItsBits) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  for_random_configurations(3, [] {
    const Sample input = Sample::draw(*GetParam(), 1, 20);
    SCOPED_TRACE(input.text());
    Sample on_cpu = input;
    Sample on_gpu = input;
    Sample again = input;
    EXPECT_EQ(run_on_gpu(on_gpu), on_cpu.run_on_cpu());
    expect_only_lapacks_writes(input, on_gpu, on_cpu);
    run_on_gpu(again);
    EXPECT_TRUE(again.same_as(on_gpu));
  });
}

TEST_P(EveryRoutine, SurvivesAHugeOrTinyMatrixWhereLapackDoes) {
  for (const int sign : {1, -1}) {
    for_random_configurations(1, [&] {
      const Sample input = Sample::draw(*GetParam(), 3, 12);
      LAPWING_TRACE(input.text(), "sign", sign);
      scale_first_input(input, sign);
      Sample on_cpu = input;
      if (on_cpu.run_on_cpu() != 0 || has_written_nan_or_inf(input, on_cpu)) return;
      const DeviceForm form(in_device_form() || !repays_the_link(GetParam()->signature.kind));
      Sample on_gpu = input;
      EXPECT_EQ(on_gpu.run(), 0) << lapwing_last_error();
      EXPECT_FALSE(has_written_nan_or_inf(input, on_gpu));
    });
  }
}

// Only at large sizes does a GPU spread a sum over many blocks, which finish in any order.
TEST_P(EveryRoutine, RepeatsItsBitsAtThePresetBlockSizes) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  const Index order = on_simulator() ? 24 : 300;
  const Sample input = Sample::draw(*GetParam(), order, order + order / 2);
  SCOPED_TRACE(input.text());
  Sample first = input;
  Sample second = input;
  run_on_gpu(first);
  run_on_gpu(second);
  EXPECT_TRUE(first.same_as(second));
}

TEST_P(EveryRoutine, RefusesAnIllegalSizeOrOptionUntouched) {
  const Sample input = Sample::draw(*GetParam(), 3, 5);
  const api::Call call = input.call();
  int position = 0;
  for (int i = 0; i < call.count(); ++i) {
    const api::Parameter& parameter = call.parameter(i);
    position += parameter.is_hidden() ? 0 : 1;
    const bool is_option = parameter.role == api::Role::option && call.facts(i).is_read &&
                           !std::string_view(parameter.letters).ends_with('*');
    if (!is_option && parameter.role != api::Role::size &&
        parameter.role != api::Role::leading_dimension)
      continue;
    Sample sample = input;
    sample.set_integer(i, -1);
    const int status = sample.run();
    // A rule on an earlier argument may involve this one.
    EXPECT_TRUE(status < 0 && status >= -position) << parameter.name << ": " << status;
    EXPECT_TRUE(sample.same_as(input));
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryRoutine, testing::ValuesIn(routines_with_drivers("sdcz")),
                         [](const auto& test) { return test.param->name; });

class OutOfCore : public OnGpu, public testing::WithParamInterface<const api::Routine*> {};

TEST_P(OutOfCore, AgreesWithTheCallThatFits) {
  LAPWING_NEEDS_SIMULATOR();
  allow_cpu_calls();  // To draw a sample.
  constexpr Index smallest = 64;
  for (int round = 0; round < 4 && !HasFailure(); ++round) {
    const Sample input = Sample::draw(*GetParam(), smallest, 90);
    const std::string overrides =
        concat("panel.block=", random_index(3, 16), ",out_of_core.block=4");
    const Index bytes =
        api::with_type(GetParam()->precision, [](auto zero) { return Index{sizeof zero}; });
    const Index limit = smallest * smallest * bytes * random_index(80, 99) / 100;
    LAPWING_TRACE(input.text(), overrides, "limit", limit);
    const ScopedTuning tuning(overrides);
    Sample fitting = input;
    const int status = fitting.run();
    Sample limited = input;
    lapwing_set_memory_limit(limit);
    EXPECT_EQ(limited.run(), status) << lapwing_last_error();
    EXPECT_GE(lapwing_last_device(), 0);
    lapwing_set_memory_limit(0);
    for_each_array(input, [&]<class T>(T, int i) {
      const HostView<T> actual = view_of<T>(limited, i);
      const HostView<T> expected = view_of<T>(fitting, i);
      Index differences = 0;
      for (Index k = 0; k < actual.size(); ++k) {
        const T x = actual(k % actual.rows, k / actual.rows);
        const T y = expected(k % actual.rows, k / actual.rows);
        const bool both_poison = std::isnan(real(x)) && std::isnan(real(y));
        const bool close = abs1(x - y) <= threshold * smallest * epsilon<T> * (1 + abs1(y));
        differences += both_poison || close ? 0 : 1;
      }
      EXPECT_EQ(differences, 0);
    });
  }
}

INSTANTIATE_TEST_SUITE_P(, OutOfCore, testing::ValuesIn(routines_that_go_out_of_core("sdcz")),
                         [](const auto& test) { return test.param->name; });

using Threads = OnGpu;

TEST_F(Threads, SixteenMakingMixedCallsGetTheBitsThatOneWould) {
  allow_cpu_calls();
  const ScopedTuning tuning("block=4,transfer.shared_from_bytes=256,transfer.slot_bytes=512");
  std::vector<Sample> inputs;
  for (const api::Routine* const routine : routines_with_drivers("d")) {
    if (!repays_the_link(routine->signature.kind)) continue;
    inputs.push_back(Sample::draw(*routine, 5, 10));
  }
  std::vector<Sample> expected = inputs;
  for (Sample& sample : expected) ASSERT_GE(sample.run(), 0) << lapwing_last_error();

  std::vector<std::jthread> threads;
  threads.reserve(16);
  for (int thread = 0; thread < 16; ++thread) {
    threads.emplace_back([&, thread] {
      reseed(thread);
      for (int round = 0; round < 12; ++round) {
        const Index choice = random_index(0, std::ssize(inputs) - 1);
        Sample sample = inputs[choice];
        EXPECT_GE(sample.run(), 0) << lapwing_last_error();
        EXPECT_TRUE(sample.same_as(expected[choice])) << sample.text();
        if (round == thread) lapwing_free_buffers();
      }
    });
  }
}

}  // namespace
}  // namespace lapwing::test
