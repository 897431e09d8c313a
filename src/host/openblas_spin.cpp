#include "host/openblas_spin.hpp"

#include <atomic>
#include <bit>
#include <cstdlib>
#include <string>
#include <vector>

#include "binding/loaded_object.hpp"
#include "binding/private_variable.hpp"
#include "core/text.hpp"
#include "os/files.hpp"
#include "os/shared_library.hpp"
#include "os/threads.hpp"

namespace lapwing::host {
namespace {

// 2^22 cycles are about 2 ms, which is still long beside waking a thread.
constexpr int log2_spin_cycles = 22;

// The threads of one copy of OpenBLAS, as its driver/others/blas_server.c keeps them.
class ThreadPool {
 public:
  explicit ThreadPool(const std::string& path) {
    auto library = os::SharedLibrary::find(path);
    is_running_ = library.function<int>("blas_server_avail");
    size_ = library.function<int>("blas_num_threads");
    read_environment_ = library.function<void()>("openblas_read_env");
    stop_ = library.function<int()>("blas_thread_shutdown_");
    start_ = library.function<int()>("blas_thread_init");
  }

  // Not counting the caller's.
  int threads() const {
    return is_running_ != nullptr && size_ != nullptr && *is_running_ != 0 ? *size_ - 1 : 0;
  }

  // The threads only read this word, so it can change while they work. Stripped files hide it.
  bool set_spin_in_place() const {
    auto* const cycles = static_cast<unsigned*>(binding::private_variable(
        reinterpret_cast<const void*>(start_), "thread_timeout", sizeof(unsigned)));
    if (cycles == nullptr || !std::has_single_bit(*cycles)) return false;
    std::atomic_ref(*cycles).store(1U << log2_spin_cycles);
    return true;
  }

  // As OpenBLAS does around a fork. No other thread may be in the library.
  void restart() const {
    if (read_environment_ == nullptr || stop_ == nullptr || start_ == nullptr) return;
    read_environment_();
    if (threads() == 0) return;
    stop_();
    start_();
  }

 private:
  const int* is_running_;
  const int* size_;
  void (*read_environment_)();
  int (*stop_)();
  int (*start_)();
};

// The builds on OpenMP have the same names, but start no threads of their own.
bool has_thread_pool(const binding::LoadedObject& object) {
  if (!object.defines("blas_thread_init")) return false;
  bool starts_threads = false;
  object.for_each_import([&](const binding::Import& import) {
    starts_threads = starts_threads || import.symbol == "pthread_create";
  });
  return starts_threads;
}

std::vector<ThreadPool> loaded_pools() {
  std::vector<std::string> paths;
  binding::LoadedObject::find([&](const binding::LoadedObject& object) {
    if (has_thread_pool(object)) paths.emplace_back(object.path());
    return false;
  });
  return {paths.begin(), paths.end()};
}

// Then nothing can enter OpenBLAS, or start a thread that would.
bool is_alone_with(const std::vector<ThreadPool>& pools) {
  std::size_t known = 1;
  for (const ThreadPool& pool : pools) known += pool.threads();
  return os::exists("/proc/self/task") && os::thread_ids().size() == known;
}

}  // namespace

void shorten_openblas_spin() {
  constexpr const char* variable = "OPENBLAS_THREAD_TIMEOUT";
  if (os::environment(variable) != nullptr) return;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): OpenBLAS takes this setting in no other way.
  setenv(variable, concat(log2_spin_cycles).c_str(), 0);
  const std::vector<ThreadPool> pools = loaded_pools();
  const bool may_restart = is_alone_with(pools);
  for (const ThreadPool& pool : pools) {
    if (!pool.set_spin_in_place() && may_restart) pool.restart();
  }
}

}  // namespace lapwing::host
