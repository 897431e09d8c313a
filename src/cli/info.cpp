// `lapwing info`: what Lapwing finds on this machine, and what it will make of it.
#include <cstdio>
#include <string>

#include "api/descriptors/survey.hpp"
#include "commands.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"

namespace lapwing::cli {
namespace {

void show(const std::string& label, const std::string& text) {
  std::printf("%-13s %s\n", label.c_str(), text.c_str());
}

void show_cpu_library(const api::Survey& survey) {
  if (!survey.cpu_library) return show("CPU library", "none: " + survey.why_no_cpu_library);
  const host::LibraryDescription& library = *survey.cpu_library;
  show("CPU library", library.path);
  if (!library.configuration.empty()) {
    show("", concat(library.configuration, "; ", library.core, " kernels, ", library.threads,
                    library.threads == 1 ? " thread" : " threads"));
  }
}

void show_gpus(const api::Survey& survey) {
  if (const auto& cuda = survey.cuda) {
    show("CUDA", concat("driver ", cuda->driver, ", runtime ", cuda->runtime, ", cuBLAS ",
                        cuda->blas, ", cuSOLVER ", cuda->solver));
  }
  for (const device::Properties& gpu : survey.gpus) {
    std::printf("GPU %-9d %s, sm_%d, %.1f GiB, %.1f TFLOP/s single, %.1f double%s\n", gpu.ordinal,
                gpu.name.c_str(), gpu.compute_capability,
                static_cast<double>(gpu.memory_bytes) * 0x1p-30, gpu.fp32_flops * 1e-12,
                gpu.fp64_flops * 1e-12, gpu.exclusive ? ", compute-exclusive" : "");
  }
}

void show_crossovers(const api::Survey& survey) {
  std::printf("%-13s %.0f GB/s from pinned memory\n", "Link", survey.link_rate * 1e-9);
  std::puts(
      "\nOrders from which the automatic route first tries the GPU; it then learns from timings.");
  std::printf("%-13s %-20s %s\n", "", "GPU started", "first GPU call");
  std::printf("%-13s %-9s %-10s %-9s %s\n", "", "double", "single", "double", "single");
  const auto text = [](std::optional<int> order) { return order ? concat(*order) : "never"; };
  for (const auto& [routine, started, first_call] : survey.crossovers) {
    std::printf("%-13s %-9s %-10s %-9s %s\n", routine.c_str(), text(started.in_double).c_str(),
                text(started.in_single).c_str(), text(first_call.in_double).c_str(),
                text(first_call.in_single).c_str());
  }
}

}  // namespace

int info() {
  const api::Survey survey = api::survey();
  show_cpu_library(survey);
  show_gpus(survey);
  if (!survey.gpu_in_use) {
    show("Using", survey.why_no_gpu.empty() ? "the CPU library, because LAPWING_ROUTE is cpu"
                                            : "no GPU: " + survey.why_no_gpu);
  } else if (settings::route() == Route::gpu) {
    show("Using", concat("GPU ", *survey.gpu_in_use, " at every size: LAPWING_ROUTE is gpu"));
  } else {
    show("Using", concat("GPU ", *survey.gpu_in_use));
    show_crossovers(survey);
  }
  return 0;
}

}  // namespace lapwing::cli
