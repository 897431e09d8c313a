#include "device/process/module.hpp"

#include <future>

#include "core/cpus.hpp"
#include "core/error.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "os/files.hpp"
#include "os/shared_library.hpp"
#include "os/signals_blocked.hpp"

namespace lapwing::device {
namespace {

using os::SharedLibrary;

const std::string& runtime_path() {
  static const char anchor = 0;
  static const auto* const path = new std::string(SharedLibrary::path_of(&anchor));
  return *path;
}

// The loader's name for this library may be relative, so it is resolved before any chdir.
[[gnu::constructor]] void find_runtime() { runtime_path(); }

[[noreturn]] void refuse(const std::string& cause) {
  throw DeviceError(DeviceError::Kind::unavailable, cause);
}

// Asks the driver alone, so that a machine with no GPU never maps cuBLAS.
SharedLibrary require_driver_and_gpu() {
  auto driver = SharedLibrary::load("libcuda.so.1");
  if (!driver) {
    refuse(concat("no NVIDIA driver was found (", driver.failure(),
                  "); install one, or start the container with its GPUs"));
  }
  auto* const initialise = driver.function<int(unsigned)>("cuInit");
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
std::future<void> create_context(SharedLibrary& driver, int wanted) {
  auto* const count = driver.function<int(int*)>("cuDeviceGetCount");
  auto* const retain = driver.function<int(void**, int)>("cuDevicePrimaryCtxRetain");
  if (count == nullptr || retain == nullptr) return {};
  const os::SignalsBlocked blocked;
  return std::async(std::launch::async | std::launch::deferred, [=] {
    use_all_job_cpus();
    void* context = nullptr;
    if (int gpus = 0; count(&gpus) == 0 && gpus > 0) retain(&context, wanted % gpus);
  });
}

Platform& load(const std::string& path, std::string_view remedy) {
  auto module = SharedLibrary::load(path);
  auto* const entry = module.function<decltype(lapwing_module_platform)>("lapwing_module_platform");
  if (entry == nullptr) {
    refuse(concat("the device module did not load (", module.failure(), "); ", remedy));
  }
  return *entry();
}

}  // namespace

std::string runtime_folder() { return runtime_path().substr(0, runtime_path().rfind('/')); }

bool may_find_gpu() {
  // The second is the driver's file under Windows Subsystem for Linux.
  static const bool has_driver = os::exists("/dev/nvidiactl") || os::exists("/dev/dxg");
  return has_driver || *settings::device_module() != '\0';
}

int likely_gpus() { return max(os::count_matching("/dev/nvidia[0-9]*"), 1); }

void start_driver() {
  if (*settings::device_module() == '\0') require_driver_and_gpu();
}

Platform& load_module(std::optional<int> wanted) {
  if (const char* const named = settings::device_module(); *named != '\0') {
    return load(named, "correct or unset LAPWING_DEVICE_MODULE");
  }
  const std::string path = runtime_folder() + "/liblapwing_cuda.so";
  if (!os::exists(path)) {
    refuse("this Lapwing was built without CUDA; install CUDA Toolkit 12 or later and rebuild");
  }
  SharedLibrary driver = require_driver_and_gpu();
  // The module takes the loader's lock for 60 ms, which cuInit needs and the context does not.
  [[maybe_unused]] const auto context =
      wanted ? create_context(driver, *wanted) : std::future<void>();
  return load(path, "install that library, or add its folder to LD_LIBRARY_PATH");
}

}  // namespace lapwing::device
