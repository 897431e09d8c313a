#include "device/module.hpp"

#include <dlfcn.h>
#include <glob.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdlib>
#include <future>

#include "core/cpus.hpp"
#include "core/error.hpp"
#include "core/settings.hpp"
#include "core/signals_blocked.hpp"
#include "core/text.hpp"

namespace lapwing::device {
namespace {

constinit std::array<char, PATH_MAX> runtime_path{};

// The loader's name for this library may be relative, so it is resolved before any chdir.
[[gnu::constructor]] void find_runtime() {
  Dl_info info{};
  if (dladdr(&runtime_path, &info) == 0 ||
      realpath(info.dli_fname, runtime_path.data()) == nullptr) {
    runtime_path[0] = '\0';
  }
}

[[noreturn]] void refuse(const std::string& cause) {
  throw DeviceError(DeviceError::Kind::unavailable, cause);
}

// NOLINTNEXTLINE(concurrency-mt-unsafe): glibc and musl keep the message for each thread.
const char* loader_error() { return dlerror(); }

// Asks the driver alone, so that a machine with no GPU never maps cuBLAS and cuSOLVER.
void* require_driver_and_gpu() {
  void* const driver = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
  if (driver == nullptr) {
    refuse(concat("no NVIDIA driver was found (", loader_error(),
                  "); install one, or start the container with its GPUs"));
  }
  const auto initialise = reinterpret_cast<int (*)(unsigned)>(dlsym(driver, "cuInit"));
  if (initialise == nullptr) refuse("libcuda.so.1 is not an NVIDIA driver; reinstall the driver");

  constexpr int stub_library = 34;
  constexpr int no_device = 100;
  switch (const int status = initialise(0)) {
    case 0: return driver;
    case stub_library:
      refuse("libcuda.so.1 is the toolkit's stub; take its folder out of LD_LIBRARY_PATH");
    case no_device:
      refuse("the NVIDIA driver sees no GPU; check nvidia-smi and CUDA_VISIBLE_DEVICES");
    default:
      refuse(concat("the NVIDIA driver did not start (cuInit gave error ", status,
                    "); check nvidia-smi"));
  }
}

// The module later finds the context there, or meets the same failure and explains it.
std::future<void> create_context(void* driver, int wanted) {
  const auto count = reinterpret_cast<int (*)(int*)>(dlsym(driver, "cuDeviceGetCount"));
  const auto retain =
      reinterpret_cast<int (*)(void**, int)>(dlsym(driver, "cuDevicePrimaryCtxRetain"));
  if (count == nullptr || retain == nullptr) return {};
  const SignalsBlocked blocked;
  return std::async(std::launch::async | std::launch::deferred, [=] {
    confine_thread(0, job_cpus().numbers);
    void* context = nullptr;
    if (int gpus = 0; count(&gpus) == 0 && gpus > 0) retain(&context, wanted % gpus);
  });
}

Platform& load(const std::string& path, std::string_view remedy) {
  void* const module = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* const entry = module != nullptr ? dlsym(module, "lapwing_module_platform") : nullptr;
  if (entry == nullptr) {
    refuse(concat("the device module did not load (", loader_error(), "); ", remedy));
  }
  return *reinterpret_cast<decltype(&lapwing_module_platform)>(entry)();
}

}  // namespace

std::string runtime_folder() {
  const std::string path = runtime_path.data();
  return path.substr(0, path.rfind('/'));
}

bool may_find_gpu() {
  // The second is the driver's file under Windows Subsystem for Linux.
  return *settings::device_module() != '\0' || access("/dev/nvidiactl", F_OK) == 0 ||
         access("/dev/dxg", F_OK) == 0;
}

int likely_gpus() {
  glob_t files{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): only its expansion of ~ is not.
  const bool found = glob("/dev/nvidia[0-9]*", GLOB_NOSORT, nullptr, &files) == 0;
  const auto count = static_cast<int>(found ? files.gl_pathc : 1);
  globfree(&files);
  return count;
}

void start_driver() {
  if (*settings::device_module() == '\0') require_driver_and_gpu();
}

Platform& load_module(std::optional<int> wanted) {
  if (const char* const named = settings::device_module(); *named != '\0') {
    return load(named, "correct or unset LAPWING_DEVICE_MODULE");
  }
  const std::string path = runtime_folder() + "/liblapwing_cuda.so";
  if (access(path.c_str(), F_OK) != 0) {
    refuse("this Lapwing was built without CUDA; install CUDA Toolkit 12 or later and rebuild");
  }
  void* const driver = require_driver_and_gpu();
  // The module takes the loader's lock for 60 ms, which cuInit needs and the context does not.
  const auto context = wanted ? create_context(driver, *wanted) : std::future<void>();
  return load(path, "install that library, or add its folder to LD_LIBRARY_PATH");
}

}  // namespace lapwing::device
