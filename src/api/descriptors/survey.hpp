// What Lapwing finds on this machine, and what it will make of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "device/backend.hpp"
#include "host/library.hpp"

namespace lapwing::api {

struct Survey {
  // The least orders at which the automatic route tries the GPU. Empty if it never does.
  struct Orders {
    std::optional<int> in_double;
    std::optional<int> in_single;
  };
  struct Crossover {
    std::string routine;
    Orders started;
    Orders first_call;
  };
  struct Cuda {
    std::string driver;
    std::string runtime;
    std::string blas;
    std::string solver;
  };

  std::optional<host::LibraryDescription> cpu_library;
  std::string why_no_cpu_library;
  std::optional<Cuda> cuda;
  std::vector<device::Properties> gpus;
  std::optional<int> gpu_in_use;
  std::string why_no_gpu;  // Empty if the route is cpu, and there are GPUs.
  // These two only on the automatic route.
  double link_rate = 0;
  std::vector<Crossover> crossovers;
};

// Starts the GPU, unless the route is cpu. Throws SettingError.
Survey survey();
std::string as_json(const Survey& survey);

}  // namespace lapwing::api
