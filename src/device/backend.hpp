// What a device module implements: CUDA in the product, the simulated device in the tests.
// A module makes no decisions. Every failure is a DeviceError, and every method may be called from
// any thread without disturbing that thread's own use of CUDA.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/scalar.hpp"

namespace lapwing::device {

struct Properties {
  int ordinal = 0;
  std::string name;
  int compute_capability = 0;  // 90 for sm_90.
  std::size_t memory_bytes = 0;
  int multiprocessors = 0;
  std::size_t shared_bytes_per_block = 0;
  double clock_hertz = 0;
  int fp64_slowdown = 1;        // Of plain arithmetic, beside FP32.
  double memory_bandwidth = 0;  // Bytes a second.
  double fp32_flops = 0;        // Peak rates of matrix multiplication, per second.
  double fp64_flops = 0;
  double int8_operations = 0;
  bool exclusive = false;     // Only one process at a time may use it.
  bool is_pretended = false;  // Its limits are below the hardware's, so nothing else enforces them.

  // What the GPU has, and the module has code for.
  bool has_clusters = false;
  bool has_fp64_tensor_kernels = false;
};

// A point in a queue's work.
class Event {
 public:
  virtual ~Event() = default;
  // Blocks until the work before the latest record is done. Returns at once if never recorded.
  virtual void synchronize() = 0;
};

// Temporary memory for one operation. Each call replaces what the previous one gave.
class Workspace {
 public:
  virtual void* on_device(std::size_t bytes) = 0;
  virtual void* on_host(std::size_t bytes) = 0;

 protected:
  ~Workspace() = default;
};

// `count` runs of `width` bytes, as in cudaMemcpy2D. The host side is always pinned.
struct Copy {
  enum class Direction : char { to_device, to_host };

  Direction direction;
  const void* source;
  std::size_t source_pitch;
  void* target;
  std::size_t target_pitch;
  std::size_t width;
  std::size_t count;
  // A kernel makes it, since the copy engine would first finish all that another queue gives it.
  // Only for whole 4-byte words, on their way to staging memory.
  bool overtakes = false;
};

// Work that runs in order, at some time before the host waits for it. Several threads may copy and
// record on one queue at once; only one submits.
class Queue {
 public:
  virtual ~Queue() = default;
  // `operation` points to one of the structs in device/operations/, which `key` identifies.
  virtual void submit(std::string_view key, const void* operation, Workspace& workspace) = 0;
  virtual void copy(const Copy& copy) = 0;
  virtual void record(Event& event) = 0;
  // Later work on this queue waits for the event's latest record.
  virtual void wait(Event& event) = 0;
  virtual void synchronize() = 0;
  // A block from the pool has a new owner on this queue, who may use its first `bytes` and must not
  // count on their contents. Only the simulated device cares.
  virtual void adopt(void* /*block*/, std::size_t /*bytes*/) noexcept {}
};

// An urgent queue's kernels go ahead of those waiting on other queues.
enum class Priority : char { normal, urgent };

// One open GPU.
class Backend {
 public:
  virtual ~Backend() = default;
  virtual void* allocate(std::size_t bytes) = 0;
  virtual void release(void* memory) noexcept = 0;
  virtual void* allocate_pinned(std::size_t bytes) = 0;
  virtual void release_pinned(void* memory) noexcept = 0;
  // Pinned memory for Lapwing's own use, which a forked child does not inherit.
  virtual void* allocate_staging(std::size_t bytes) { return allocate_pinned(bytes); }
  virtual void release_staging(void* memory, std::size_t /*bytes*/) noexcept {
    release_pinned(memory);
  }
  virtual std::size_t free_bytes() = 0;
  virtual std::unique_ptr<Queue> make_queue(Priority priority) = 0;
  virtual std::unique_ptr<Event> make_event() = 0;
  // Waits for all work on the device, the calling program's included.
  virtual void synchronize() = 0;

  // Has the vendor's library load its products in that precision, which is most of what a first
  // call waits for once the GPU is open. Calls may run meanwhile.
  virtual void load_products(Precision /*precision*/) {}

  // Whether the program has reset the GPU, which destroys all that was made here. From then until
  // resume(), releasing or destroying any of that leaves the GPU alone.
  virtual bool was_reset() = 0;
  virtual void resume() = 0;
};

struct Location {
  enum class Kind : char { pageable, pinned, device };

  Kind kind = Kind::pageable;
  int ordinal = 0;  // Which GPU, for device memory.
};

// As CUDA reports them: 13000 for CUDA 13.0, and 130100 for cuBLAS 13.1.0.
struct Versions {
  int driver = 0;
  int runtime = 0;
  int blas = 0;
  int solver = 0;
};

// cuBLAS's pedantic mode, or its default one with emulation made too slow to be chosen.
enum class DoubleProducts : char { pedantic, fastest_exact };

class Platform {
 public:
  virtual Versions versions() = 0;
  // Opens none of them.
  virtual std::vector<Properties> devices() = 0;
  // Throws DeviceError::Kind::busy if another process holds the device, and unavailable if the
  // module has no code for it. Launches keep within the given properties.
  virtual std::unique_ptr<Backend> open(const Properties& gpu, DoubleProducts products) = 0;
  // Where a range of bytes lies. It counts as pinned or device memory only if all of it is.
  virtual Location locate(const void* first, std::size_t bytes) = 0;
  // Named spans of the calling thread's time, for a profiler. They nest.
  virtual void begin_span(const char* name) = 0;
  virtual void end_span() = 0;
  // The key of every operation that the module implements.
  virtual std::vector<std::string_view> operations() = 0;

 protected:
  ~Platform() = default;
};

// Shows its own lifetime in a profile, as an NVTX range.
class ProfiledSpan {
 public:
  ProfiledSpan(Platform& platform, const char* name) : platform_(platform) {
    platform.begin_span(name);
  }
  ProfiledSpan(const ProfiledSpan&) = delete;
  ProfiledSpan& operator=(const ProfiledSpan&) = delete;
  ~ProfiledSpan() { platform_.end_span(); }

 private:
  Platform& platform_;
};

}  // namespace lapwing::device

// A module's entry point. The platform is never destroyed.
extern "C" lapwing::device::Platform* lapwing_module_platform();
