// `lapwing info`: what Lapwing finds on this machine, and what it will make of it.
#include <algorithm>
#include <array>
#include <cstdio>
#include <string>

#include "api/array_uses.hpp"
#include "api/rehearse.hpp"
#include "commands.hpp"
#include "core/error.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "device/device.hpp"
#include "device/fleet.hpp"
#include "drivers/routing/model.hpp"
#include "drivers/routing/router.hpp"
#include "host/lapack.hpp"
#include "host/library.hpp"

namespace lapwing::cli {
namespace {

namespace fleet = device::fleet;
namespace routing = drivers::routing;

void show(const std::string& label, const std::string& text) {
  std::printf("%-13s %s\n", label.c_str(), text.c_str());
}

void show_cpu_library() {
  try {
    const host::LibraryDescription library = host::describe_library();
    show("CPU library", library.path);
    if (!library.configuration.empty()) {
      show("", concat(library.configuration, "; ", library.core, " kernels, ", library.threads,
                      library.threads == 1 ? " thread" : " threads"));
    }
  } catch (const std::exception& error) {
    show("CPU library", concat("none: ", error.what()));
  }
}

void show_gpus() {
  const device::Versions versions = fleet::platform().versions();
  const auto cuda = [](int number) { return concat(number / 1000, '.', number % 1000 / 10); };
  const auto library = [](int number) {
    return concat(number / 10000, '.', number / 100 % 100, '.', number % 100);
  };
  show("CUDA",
       concat("driver ", cuda(versions.driver), ", runtime ", cuda(versions.runtime), ", cuBLAS ",
              library(versions.blas), ", cuSOLVER ", library(versions.solver)));
  for (const device::Properties& gpu : fleet::gpus()) {
    std::printf("GPU %-9d %s, sm_%d, %.1f GiB, %.1f TFLOP/s single, %.1f double%s\n", gpu.ordinal,
                gpu.name.c_str(), gpu.compute_capability,
                static_cast<double>(gpu.memory_bytes) * 0x1p-30, gpu.fp32_flops * 1e-12,
                gpu.fp64_flops * 1e-12, gpu.exclusive ? ", compute-exclusive" : "");
  }
}

// A call on square matrices, whose arrays are never touched.
class Example {
 public:
  Example(const std::string& name, std::string_view letters, int order) : order_(order) {
    const auto routines = api::all_routines();
    const api::Routine& routine = **std::ranges::find(routines, name, &api::Routine::name);
    std::array<const void*, api::max_arguments> addresses{};
    for (std::size_t i = 0; const api::Parameter& parameter : routine.signature.parameters) {
      const void*& address = addresses[i++];
      address = std::string_view(parameter.name) == "nrhs" ? &one_ : &order_;
      if (parameter.role == api::Role::scalar) address = scalar(parameter, routine.precision);
      if (parameter.role != api::Role::option) continue;
      address = letters.data();
      letters.remove_prefix(1);
    }
    call_.emplace(routine, api::Arguments{addresses.data(), sizeof(int)});
  }
  Example(const Example&) = delete;
  Example& operator=(const Example&) = delete;

  bool favours(const device::Device& gpu) const {
    const drivers::Workload workload = api::workload_of(*call_);
    return workload.flops >= routing::smallest_flops() &&
           estimate(workload, routing::this_machine(&gpu)).favours_gpu();
  }

  bool pays_for_start() const {
    routing::History history{};
    const auto rehearse = [&](double factor, Index order) {
      return api::rehearse(
          *call_, [&] { return host::routine(call_->routine().name); }, factor, order);
    };
    return routing::pays_for_start(api::workload_of(*call_), rehearse, history);
  }

 private:
  // alpha is 1, and beta is 0.
  static const void* scalar(const api::Parameter& parameter, Precision precision) {
    static constexpr float single_one = 1;
    static constexpr double double_one = 1;
    if (std::string_view(parameter.name) != "alpha") return &zero;
    return is_single(precision) ? static_cast<const void*>(&single_one) : &double_one;
  }

  static constexpr double zero = 0;
  int order_;
  int one_ = 1;
  std::optional<api::Call> call_;
};

// To within a few per cent.
std::string least_order(FunctionRef<bool(int)> suffices) {
  constexpr int step = 16;
  int too_small = 0;
  int enough = 65536;
  if (!suffices(enough)) return "never";
  while (enough - too_small > max(step, enough / 32)) {
    const int middle = (too_small + enough) / 2 / step * step;
    (suffices(middle) ? enough : too_small) = middle;
  }
  return concat(enough);
}

void show_crossovers(const device::Device& gpu) {
  std::printf("%-13s %.0f GB/s from pinned memory\n", "Link", gpu.link_rate() * 1e-9);
  std::puts(
      "\nOrders from which the automatic route first tries the GPU; it then learns from timings.");
  std::printf("%-13s %-20s %s\n", "", "GPU started", "first GPU call");
  std::printf("%-13s %-9s %-10s %-9s %s\n", "", "double", "single", "double", "single");
  using Case = std::pair<const char*, const char*>;
  for (const auto& example : {Case{"gemm", "NN"},
                              {"gesv", ""},
                              {"posv", "L"},
                              {"geqrf", ""},
                              {"syevd", "VL"},
                              {"gesdd", "S"},
                              {"geev", "NV"}}) {
    const auto least = [&](char precision, bool is_started) {
      return least_order([&](int order) {
        const Example call(concat(precision, example.first), example.second, order);
        return is_started ? call.favours(gpu) : call.pays_for_start();
      });
    };
    std::printf("%-13s %-9s %-10s %-9s %s\n", example.first, least('d', true).c_str(),
                least('s', true).c_str(), least('d', false).c_str(), least('s', false).c_str());
  }
}

}  // namespace

int info() {
  settings::check();
  show_cpu_library();
  try {
    show_gpus();
    if (settings::route() == Route::cpu) {
      show("Using", "the CPU library, because LAPWING_ROUTE is cpu");
      return 0;
    }
    const device::Device& gpu = fleet::start();
    const bool forced = settings::route() == Route::gpu;
    show("Using", concat("GPU ", gpu.properties().ordinal,
                         forced ? " at every size: LAPWING_ROUTE is gpu" : ""));
    if (!forced) show_crossovers(gpu);
  } catch (const DeviceError& error) {
    show("Using", concat("no GPU: ", error.what()));
  }
  return 0;
}

}  // namespace lapwing::cli
