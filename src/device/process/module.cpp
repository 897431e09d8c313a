#include "device/process/module.hpp"

#include <atomic>
#include <future>

#include "core/cpus.hpp"
#include "core/error.hpp"
#include "core/log.hpp"
#include "core/made_once.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "os/files.hpp"
#include "os/shared_library.hpp"
#include "os/signals_blocked.hpp"

namespace lapwing::device {
namespace {

using os::SharedLibrary;

constinit std::atomic<bool> announces_failure{false};

const std::string& runtime_path() {
  static const char anchor = 0;
  return made_once([] { return SharedLibrary::path_of(&anchor); });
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

// The user's folders, and then NVIDIA's wheels for CUDA 13 and 12 if this is a wheel beside them.
std::string cublas_folders() {
  const char* const chosen = os::environment("LAPWING_CUDA_PATH");
  const std::string wheels = runtime_folder() + "/../../../nvidia/";
  return concat(chosen == nullptr ? "" : chosen, ':', wheels, "cu", LAPWING_CUDA_MAJOR,
                "/lib:", wheels, "cublas/lib");
}

// The loader would search only the module's own folders. A cuBLAS that the process has already,
// such as PyTorch's, meets the module's need by its name.
void load_chosen_cublas() {
  const std::string suffix = concat(".so.", LAPWING_CUDA_MAJOR);
  if (SharedLibrary::find("libcublas" + suffix)) return;
  const std::string folders = cublas_folders();
  for (std::string_view rest = folders; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    rest.remove_prefix(min(folder.size() + 1, rest.size()));
    const std::string cublas = concat(folder, "/libcublas", suffix);
    if (folder.empty() || !os::exists(cublas)) continue;
    // Its other half comes first, or LD_LIBRARY_PATH might supply one of another release.
    if (!SharedLibrary::find("libcublasLt" + suffix)) {
      SharedLibrary::load(concat(folder, "/libcublasLt", suffix));
    }
    if (SharedLibrary::load(cublas)) return;
  }
}

Platform& load(const std::string& path, std::string_view remedy) {
  auto module = SharedLibrary::load(path);
  auto* const entry = module.function<decltype(lapwing_module_platform)>("lapwing_module_platform");
  if (entry == nullptr) {
    refuse(concat("the device module did not load (", module.failure(), "); ", remedy));
  }
  return *entry();
}

Platform& find_and_load(std::optional<int> wanted) {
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
  load_chosen_cublas();
  return load(path, concat("install that library (with pip, Lapwing's extra cu", LAPWING_CUDA_MAJOR,
                           "), or add its folder to LD_LIBRARY_PATH"));
}

}  // namespace

std::string runtime_folder() { return runtime_path().substr(0, runtime_path().rfind('/')); }

bool may_find_gpu() {
  // The second is the driver's file under Windows Subsystem for Linux.
  const bool has_driver =
      made_once([] { return os::exists("/dev/nvidiactl") || os::exists("/dev/dxg"); });
  return has_driver || *settings::device_module() != '\0';
}

int likely_gpus() { return max(os::count_matching("/dev/nvidia[0-9]*"), 1); }

void start_driver() {
  if (*settings::device_module() == '\0') require_driver_and_gpu();
}

Platform& load_module(std::optional<int> wanted) {
  try {
    return find_and_load(wanted);
  } catch (const DeviceError& error) {
    if (announces_failure && settings::route() == Route::automatic) {
      log::warn_once(concat("calls stay on the CPU, since ", error.what()));
    }
    throw;
  }
}

void announce_failure_to_load() { announces_failure = true; }

}  // namespace lapwing::device
