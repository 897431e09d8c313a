#include "drivers/routing/model.hpp"

#include <cmath>
#include <cstdlib>

#include "core/cpus.hpp"
#include "core/made_once.hpp"
#include "core/settings.hpp"
#include "core/tunable.hpp"
#include "device/device.hpp"
#include "device/emulation/plan.hpp"
#include "device/process/module.hpp"
#include "device/transfer/transfer_engine.hpp"
#include "os/files.hpp"

namespace lapwing::drivers::routing {
namespace {

// Replaces one core's rate, for a CPU library that is far from the processor's peak.
LAPWING_TUNABLE core_mflops{"routing.core_mflops", 0};

// Bytes a second. Staging reaches a share of the pinned link's rate, if it has threads enough.
constexpr double presumed_link = 50e9;
constexpr double staged_share = 0.7;
constexpr double core_bytes = 8e9;
constexpr double host_memory_bytes = 90e9;
constexpr double gpu_copy_share = 0.3;  // Of the bandwidth, for a kept array.
constexpr double h100_flops_per_byte = 20;

constexpr double call_latency = 150e-6;
// For each other process on the GPU, whose turn a call must wait for several times.
constexpr double turn_latency = 500e-6;
constexpr double gpu_product_share = 0.7;

// How one kind of routine falls short of matrix multiplication. Fitted to square double-precision
// problems on 16 Xeon cores and an H100, erring in the CPU's favour.
struct Profile {
  double cpu_share;    // Of one core's rate.
  double cpu_scaling;  // The rate grows as the thread count to this power.
  double cpu_bytes;    // The rate of the work that grows with the data, such as panels.
  double
      gpu_overhead;  // Time in kernels that memory bounds, per unit of time at an H100's FP32 peak.
  double gpu_step;   // Seconds for each sequential step.
};

constexpr Profile profile_of(Kind kind) {
  switch (kind) {
    case Kind::product: return {1.0, 0.98, host_memory_bytes, 0.0, 0.0};
    case Kind::cholesky: return {0.75, 0.9, 6e9, 0.2, 0.6e-6};
    case Kind::factorization: return {0.85, 0.9, 6e9, 0.7, 4e-6};
    // Fitted at order 64, where a member stays in its core's cache and so is read only once.
    case Kind::batch_solver: return {0.3, 0.98, 60e9, 25, 4e-6};
    case Kind::reduction: return {0.3, 0.6, 6e9, 25, 25e-6};
    case Kind::symmetric_eigen: return {0.45, 0.65, 3e9, 11, 9e-6};
    case Kind::singular_values: return {0.32, 0.63, 2e9, 24, 20e-6};
    // LAPACK's deflation windows and bulge chases grow with the data, and use one core.
    case Kind::nonsymmetric_eigen: return {0.3, 0.55, 0.15e9, 25, 80e-6};
    case Kind::unblocked: return {0.15, 0.0, 1e9, 25, 500e-6};
    case Kind::matrix_vector:
    case Kind::streaming: break;
  }
  return {1.0, 1.0, host_memory_bytes, 0.0, 0.0};
}

double nominal_core_flops() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx512f")) return 60e9;
  return __builtin_cpu_supports("fma") ? 45e9 : 20e9;
#else
  return 35e9;
#endif
}

}  // namespace

int cpu_library_threads() {
  const int cores = job_cpus().usable;
  for (const char* name : {"OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"}) {
    const char* const text = os::environment(name);
    const long count = text != nullptr ? std::strtol(text, nullptr, 10) : 0;
    if (count > 0 && count < cores) return static_cast<int>(count);
  }
  return cores;
}

Machine this_machine(const device::Device* gpu) {
  Machine machine = made_once([] {
    return Machine{
        .cpu_threads = cpu_library_threads(),
        .core_flops = nominal_core_flops(),
        .gpu_fp32_flops = 50e12,
        .gpu_fp64_flops = 50e12,
        .gpu_sharers = static_cast<int>(ceil_div(settings::local_ranks(), device::likely_gpus()))};
  });
  if (const Index rate = core_mflops(); rate > 0) {
    machine.core_flops = 1e6 * static_cast<double>(rate);
  }
  if (gpu != nullptr && gpu->properties().fp32_flops > 0 && gpu->properties().fp64_flops > 0) {
    machine.gpu_fp32_flops = gpu->properties().fp32_flops;
    machine.gpu_fp64_flops = gpu->properties().fp64_flops;
  }
  if (gpu != nullptr && gpu->properties().memory_bandwidth > 0) {
    machine.gpu_memory_bytes = gpu->properties().memory_bandwidth;
    machine.gpu_emulated_flops = device::emulated_rate(gpu->properties());
  }
  const double link = gpu != nullptr && gpu->link_rate() > 0 ? gpu->link_rate() : presumed_link;
  const int hands =
      min(device::TransferEngine::thread_count(settings::threads()) + 1, job_cpus().usable);
  machine.link_bytes =
      min(staged_share * link / machine.gpu_sharers, staged_share * core_bytes * hands);
  machine.check_bytes = min(host_memory_bytes, core_bytes * hands);
  return machine;
}

Estimate estimate(const Workload& workload, const Machine& machine) {
  const Profile profile = profile_of(workload.kind);
  const bool single = workload.precision == Precision::s || workload.precision == Precision::c;
  // In single precision twice as many numbers fit in a vector, and in a byte of bandwidth.
  const double weighted_flops = single ? workload.flops / 2 : workload.flops;

  const double cpu_rate =
      machine.core_flops * profile.cpu_share * std::pow(machine.cpu_threads, profile.cpu_scaling);
  // Only products with that much work for each byte are deep enough to emulate.
  const bool is_deep = workload.flops > 64 * workload.bytes && profile.gpu_overhead < 1;
  const double fp64_peak = max(machine.gpu_fp64_flops, is_deep ? machine.gpu_emulated_flops : 0);
  const double gpu_peak = single ? machine.gpu_fp32_flops : fp64_peak;
  const double on_gpu =
      workload.flops / (gpu_product_share * gpu_peak) +
      weighted_flops * profile.gpu_overhead / (h100_flops_per_byte * machine.gpu_memory_bytes) +
      workload.steps * profile.gpu_step;
  const double on_gpu_already = workload.cached_bytes + workload.kept_bytes;
  const double transfers = (workload.bytes - on_gpu_already) / machine.link_bytes +
                           workload.cached_bytes / machine.check_bytes +
                           workload.kept_bytes / (gpu_copy_share * machine.gpu_memory_bytes);
  const double cpu_bytes = min(profile.cpu_bytes, core_bytes * machine.cpu_threads);
  return {.cpu = weighted_flops / cpu_rate + workload.bytes / cpu_bytes,
          .gpu = call_latency + turn_latency * (machine.gpu_sharers - 1) + transfers +
                 on_gpu * machine.gpu_sharers};
}

double loading_share(Kind kind) {
  switch (kind) {
    case Kind::symmetric_eigen:
    case Kind::singular_values:
    case Kind::nonsymmetric_eigen:
    case Kind::unblocked: return 0.25;
    case Kind::product:
    case Kind::matrix_vector: return 0.02;
    default: return 0.05;
  }
}

}  // namespace lapwing::drivers::routing
