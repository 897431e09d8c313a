#include "faults/trial.hpp"

#include <string>
#include <utility>

namespace lapwing::test {
namespace {

using simulator::Fault;
using simulator::Step;

// The samples are well conditioned, so the two sides differ by little more than rounding.
template <class T>
bool is_close(HostView<T> actual, HostView<T> expected) {
  for (Index j = 0; j < actual.cols; ++j) {
    for (Index i = 0; i < actual.rows; ++i) {
      const bool is_same = identical(actual.block(i, j, 1, 1), expected.block(i, j, 1, 1));
      const double bound = 1000 * epsilon<T> * max(abs1(expected(i, j)), Real<T>{1});
      if (!is_same && !(abs1(actual(i, j) - expected(i, j)) <= bound)) return false;
    }
  }
  return true;
}

// For a call that the two sides shared.
bool is_close(const Sample& actual, const Sample& expected) {
  const api::Call call = actual.call();
  for (int i = 0; i < call.count(); ++i) {
    if (actual.same_as(expected, i)) continue;
    if (call.parameter(i).element == api::Element::integer) return false;
    if (call.parameter(i).access == api::Access::in) return false;
    const bool agrees = with_type(call.precision(i), [&]<class T>(T) {
      return is_close(call.view<T, Space::host>(i), expected.call().view<T, Space::host>(i));
    });
    if (!agrees) return false;
  }
  return true;
}

}  // namespace

Trial::Trial(const Sample& input) : input_(input), on_gpu_(input), on_cpu_(input) {
  lapwing_set_route(LAPWING_ROUTE_GPU);
  gpu_status_ = on_gpu_.run();
  cpu_status_ = on_cpu_.run_on_cpu();
  EXPECT_GE(gpu_status_, 0) << lapwing_last_error();
}

bool Trial::meet(const Fault& fault, int route) {
  LAPWING_TRACE("step", static_cast<int>(fault.step), "number", fault.countdown, "route", route);
  lapwing_set_route(route);
  Sample sample = input_;
  bool struck = false;
  const auto downloaded_before = simulator_control()->usage(0).bytes_to_host;
  const int status = sample.run([&](FunctionRef<int()> call) {
    if (fault.step == Step::allocation) lapwing_free_buffers();
    simulator_control()->arm(fault);
    const int result = call();
    struck = simulator_control()->disarm();
    return result;
  });
  const bool may_fall_back = route == LAPWING_ROUTE_AUTO && !in_device_form();
  if (status < 0) {
    EXPECT_TRUE(struck && !may_fall_back) << lapwing_last_error();
    expect_clear_error(fault, status, sample);
  } else if (lapwing_last_device() >= 0) {
    EXPECT_EQ(status, gpu_status_);
    EXPECT_TRUE(sample.same_as(on_gpu_)) << "Wrong numbers, and no error";
  } else {
    EXPECT_TRUE(struck && may_fall_back);
    EXPECT_EQ(status, cpu_status_);
    // Only the GPU's last step may fail with all its results home.
    EXPECT_TRUE(is_close(sample, on_cpu_) || sample.same_as(on_gpu_))
        << "Wrong numbers, and no error";
    if (simulator_control()->usage(0).bytes_to_host > downloaded_before) ++late_recoveries_;
  }
  return struck;
}

void Trial::expect_the_gpu_still_works() {
  EXPECT_FALSE(meet({Step::launch, never}, LAPWING_ROUTE_GPU));
}

void Trial::expect_the_cpu_takes_over() const {
  const ScopedTuning ordinary_routing("routing.gpu_first=0");
  lapwing_set_route(LAPWING_ROUTE_GPU);
  EXPECT_EQ(Sample(input_).run(), LAPWING_ERROR_DEVICE);
  lapwing_set_route(LAPWING_ROUTE_AUTO);
  Sample sample = input_;
  EXPECT_EQ(sample.run(), cpu_status_) << lapwing_last_error();
  EXPECT_TRUE(sample.same_as(on_cpu_));
}

void Trial::expect_clear_error(const Fault& fault, int status, const Sample& sample) const {
  const std::string message = lapwing_last_error();
  SCOPED_TRACE(message);
  const bool memory_was_short = fault.step == Step::allocation && !fault.loses_device;
  const bool blames_memory = memory_was_short && message.find("memory") != std::string::npos;
  EXPECT_TRUE(blames_memory || message.find("simulated") != std::string::npos) << "No cause";
  EXPECT_EQ(status, memory_was_short ? LAPWING_ERROR_DEVICE_MEMORY : LAPWING_ERROR_DEVICE);
  if (in_device_form()) return;
  const bool partly_written = message.find("partly written") != std::string::npos;
  EXPECT_TRUE(partly_written || sample.same_as(input_)) << "The arrays have changed";
}

Sample draw_for_faults(const api::Routine& routine, Index smallest, Index largest) {
  Sample sample = Sample::draw(routine, smallest, largest);
  const std::string_view stem = routine.name + 1;
  if (stem != "getrf" && stem != "gesv") return sample;
  with_type(routine.precision, [&]<class T>(T) {
    const HostView<T> a = sample.call().view<T, Space::host>(2);
    for (Index i = 0; i < a.rows; ++i) {
      const Index other = random_index(i, a.rows - 1);
      for (Index j = 0; j < a.cols; ++j) std::swap(a(i, j), a(other, j));
    }
  });
  return sample;
}

void expect_no_leak() {
  lapwing_free_buffers();
  EXPECT_EQ(simulator_control()->usage(0).allocations, 0U);
  EXPECT_EQ(simulator_control()->usage(0).pinned_bytes, 0U);
}

}  // namespace lapwing::test
