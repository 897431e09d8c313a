#include "api/descriptors/survey.hpp"

#include <algorithm>
#include <array>

#include "api/descriptors/array_uses.hpp"
#include "api/descriptors/rehearse.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "device/device.hpp"
#include "device/process/registry.hpp"
#include "drivers/routing/model.hpp"
#include "drivers/routing/router.hpp"
#include "host/lapack.hpp"

namespace lapwing::api {
namespace {

namespace routing = drivers::routing;

// A call on square matrices, whose arrays are never touched.
class Example {
 public:
  Example(const std::string& name, std::string_view letters, int order) : order_(order) {
    const auto routines = all_routines();
    const Routine& routine = **std::ranges::find(routines, name, &Routine::name);
    std::array<const void*, max_arguments> addresses{};
    for (std::size_t i = 0; const Parameter& parameter : routine.signature.parameters) {
      const void*& address = addresses[i++];
      address = std::string_view(parameter.name) == "nrhs" ? &one_ : &order_;
      if (parameter.role == Role::scalar) address = scalar(parameter, routine.precision);
      if (parameter.role != Role::option) continue;
      address = letters.data();
      letters.remove_prefix(1);
    }
    call_.emplace(routine, Arguments{addresses.data(), sizeof(int)});
  }
  Example(const Example&) = delete;
  Example& operator=(const Example&) = delete;

  bool favours(const device::Device& gpu) const {
    const drivers::Workload workload = workload_of(*call_);
    return workload.flops >= routing::smallest_flops() &&
           estimate(workload, routing::this_machine(&gpu)).favours_gpu();
  }

  bool pays_for_start() const {
    routing::History history{};
    const auto rehearsal = [&](double factor, Index order) {
      return rehearse(*call_, [&] { return host::routine(call_->routine().name); }, factor, order);
    };
    return routing::pays_for_start(workload_of(*call_), rehearsal, history);
  }

 private:
  // alpha is 1, and beta is 0.
  static const void* scalar(const Parameter& parameter, Precision precision) {
    static constexpr float single_one = 1;
    static constexpr double double_one = 1;
    if (std::string_view(parameter.name) != "alpha") return &zero;
    return is_single(precision) ? static_cast<const void*>(&single_one) : &double_one;
  }

  static constexpr double zero = 0;
  int order_;
  int one_ = 1;
  std::optional<Call> call_;
};

// To within a few per cent.
std::optional<int> least_order(FunctionRef<bool(int)> suffices) {
  constexpr int step = 16;
  int too_small = 0;
  int enough = 65536;
  if (!suffices(enough)) return std::nullopt;
  while (enough - too_small > max(step, enough / 32)) {
    const int middle = (too_small + enough) / 2 / step * step;
    (suffices(middle) ? enough : too_small) = middle;
  }
  return enough;
}

std::vector<Survey::Crossover> crossovers_on(const device::Device& gpu) {
  std::vector<Survey::Crossover> crossovers;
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
    crossovers.push_back({example.first,
                          {least('d', true), least('s', true)},
                          {least('d', false), least('s', false)}});
  }
  return crossovers;
}

Survey::Cuda cuda_versions() {
  const device::Versions versions = device::registry::platform().versions();
  const auto cuda = [](int number) { return concat(number / 1000, '.', number % 1000 / 10); };
  const auto library = [](int number) {
    return concat(number / 10000, '.', number / 100 % 100, '.', number % 100);
  };
  return {cuda(versions.driver), cuda(versions.runtime), library(versions.blas),
          library(versions.solver)};
}

std::string json_or_null(std::optional<int> value) { return value ? concat(*value) : "null"; }
std::string json_or_null(const std::string& text) {
  return text.empty() ? "null" : json_string(text);
}

std::string json_of(const host::LibraryDescription& library) {
  return json_object({{"path", json_string(library.path)},
                      {"configuration", json_or_null(library.configuration)},
                      {"kernels", json_or_null(library.core)},
                      {"threads", library.threads > 0 ? concat(library.threads) : "null"}});
}

std::string json_of(const Survey::Cuda& cuda) {
  return json_object({{"driver", json_string(cuda.driver)},
                      {"runtime", json_string(cuda.runtime)},
                      {"cublas", json_string(cuda.blas)},
                      {"cusolver", json_string(cuda.solver)}});
}

std::string json_of(const device::Properties& gpu) {
  return json_object({{"number", concat(gpu.ordinal)},
                      {"name", json_string(gpu.name)},
                      {"compute_capability", concat(gpu.compute_capability)},
                      {"memory_bytes", concat(gpu.memory_bytes)},
                      {"single_flops", json_number(gpu.fp32_flops)},
                      {"double_flops", json_number(gpu.fp64_flops)},
                      {"exclusive", gpu.exclusive ? "true" : "false"}});
}

std::string json_of(const Survey::Crossover& crossover) {
  const auto orders = [](const Survey::Orders& least) {
    return json_object(
        {{"double", json_or_null(least.in_double)}, {"single", json_or_null(least.in_single)}});
  };
  return json_object({{"routine", json_string(crossover.routine)},
                      {"started", orders(crossover.started)},
                      {"first_call", orders(crossover.first_call)}});
}

template <class Item>
std::string json_list_of(const std::vector<Item>& items) {
  std::vector<std::string> texts(items.size());
  std::ranges::transform(items, texts.begin(), [](const Item& item) { return json_of(item); });
  return json_array(texts);
}

}  // namespace

Survey survey() {
  settings::check();
  Survey found;
  try {
    found.cpu_library = host::describe_library();
  } catch (const host::LibraryError& error) {
    found.why_no_cpu_library = error.what();
  }
  try {
    found.cuda = cuda_versions();
    found.gpus = device::registry::gpus();
    if (settings::route() == Route::cpu) return found;
    const device::Device& gpu = device::registry::start();
    found.gpu_in_use = gpu.properties().ordinal;
    if (settings::route() == Route::gpu) return found;
    found.link_rate = gpu.link_rate();
    found.crossovers = crossovers_on(gpu);
  } catch (const DeviceError& error) {
    found.gpu_in_use.reset();
    found.why_no_gpu = error.what();
  }
  return found;
}

std::string as_json(const Survey& survey) {
  constexpr std::array routes{"auto", "gpu", "cpu"};
  return json_object(
      {{"format", "1"},
       {"route", json_string(routes.at(static_cast<std::size_t>(settings::route())))},
       {"cpu_library", survey.cpu_library ? json_of(*survey.cpu_library) : "null"},
       {"why_no_cpu_library", json_or_null(survey.why_no_cpu_library)},
       {"cuda", survey.cuda ? json_of(*survey.cuda) : "null"},
       {"gpus", json_list_of(survey.gpus)},
       {"using_gpu", json_or_null(survey.gpu_in_use)},
       {"why_no_gpu", json_or_null(survey.why_no_gpu)},
       {"link_bytes_per_second", survey.link_rate > 0 ? json_number(survey.link_rate) : "null"},
       {"crossovers", json_list_of(survey.crossovers)}});
}

}  // namespace lapwing::api
