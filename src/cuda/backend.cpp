#include "backend.hpp"

#include <atomic>
#include <limits>
#include <tuple>
#include <unordered_map>

#include "core/error.hpp"
#include "core/precision.hpp"
#include "core/text.hpp"
#include "current_device.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "os/pages.hpp"
#include "probe.hpp"
#include "vendor.hpp"

namespace lapwing::cuda {
namespace {

// Never destroyed, because calls may come from atexit handlers.
std::unordered_map<std::string_view, Handler>& handlers() {
  static auto* const table = new std::unordered_map<std::string_view, Handler>;
  return *table;
}

struct Gpu {
  int ordinal;
  device::Properties properties;
  device::DoubleProducts products;
  std::atomic<bool> was_reset = false;
};

// For clean-up, which has nothing to do if the device is gone, or all that was on it.
template <class Action>
void if_reachable(const Gpu& gpu, Action action) noexcept {
  if (gpu.was_reset) return;
  try {
    const CurrentDevice current(gpu.ordinal);
    action();
    cudaGetLastError();
  } catch (const DeviceError&) {  // NOLINT(bugprone-empty-catch)
  }
}

class Event final : public device::Event {
 public:
  explicit Event(const Gpu& gpu) : gpu_(gpu) {
    const CurrentDevice current(gpu_.ordinal);
    check(cudaEventCreateWithFlags(&event_, cudaEventDisableTiming), "cudaEventCreate");
  }
  ~Event() override {
    if_reachable(gpu_, [this] { cudaEventDestroy(event_); });
  }

  void synchronize() override {
    const CurrentDevice current(gpu_.ordinal);
    check(cudaEventSynchronize(event_), "work on the GPU");
  }

  static cudaEvent_t handle(device::Event& event) { return static_cast<Event&>(event).event_; }

 private:
  const Gpu& gpu_;
  cudaEvent_t event_ = nullptr;
};

class Queue final : public device::Queue, private Context {
 public:
  Queue(const Gpu& gpu, device::Priority priority) : gpu_(gpu) {
    const CurrentDevice current(gpu_.ordinal);
    int least = 0;
    int greatest = 0;
    check(cudaDeviceGetStreamPriorityRange(&least, &greatest), "cudaDeviceGetStreamPriorityRange");
    check(cudaStreamCreateWithPriority(&stream_, cudaStreamNonBlocking,
                                       priority == device::Priority::urgent ? greatest : least),
          "cudaStreamCreate");
    properties_ = &gpu.properties;
    vendor_ = std::make_unique<VendorHandles>(stream_, gpu.products);
  }
  ~Queue() override {
    // The handles' host memory cannot be freed without their device memory.
    if (gpu_.was_reset) std::ignore = vendor_.release();
    if_reachable(gpu_, [this] {
      vendor_.reset();
      cudaFree(message_buffer_);
      cudaStreamDestroy(stream_);
    });
  }

  void submit(std::string_view key, const void* operation, device::Workspace& workspace) override {
    workspace_ = &workspace;
    run(key, operation);
  }

  // For an operation that needs no workspace.
  template <class Operation>
  void run(const Operation& operation) {
    run(device::key_of<Operation>(), &operation);
  }

  void copy(const device::Copy& copy) override {
    const CurrentDevice current(gpu_.ordinal);
    if (copy.overtakes) return copy_by_kernel(copy);
    const cudaMemcpyKind kind = copy.direction == device::Copy::Direction::to_device
                                    ? cudaMemcpyHostToDevice
                                    : cudaMemcpyDeviceToHost;
    if (copy.count == 1 || (copy.source_pitch == copy.width && copy.target_pitch == copy.width)) {
      check(cudaMemcpyAsync(copy.target, copy.source, copy.width * copy.count, kind, stream_),
            "cudaMemcpyAsync");
    } else {
      check(cudaMemcpy2DAsync(copy.target, copy.target_pitch, copy.source, copy.source_pitch,
                              copy.width, copy.count, kind, stream_),
            "cudaMemcpy2DAsync");
    }
  }

  void record(device::Event& event) override {
    const CurrentDevice current(gpu_.ordinal);
    check(cudaEventRecord(Event::handle(event), stream_), "cudaEventRecord");
  }

  void wait(device::Event& event) override {
    const CurrentDevice current(gpu_.ordinal);
    check(cudaStreamWaitEvent(stream_, Event::handle(event)), "cudaStreamWaitEvent");
  }

  void synchronize() override {
    const CurrentDevice current(gpu_.ordinal);
    check(cudaStreamSynchronize(stream_), "work on the GPU");
  }

 private:
  void copy_by_kernel(const device::Copy& copy) {
    void* target = nullptr;
    check(cudaHostGetDevicePointer(&target, copy.target, 0), "cudaHostGetDevicePointer");
    const auto words = [](std::size_t bytes) { return static_cast<Index>(bytes / sizeof(float)); };
    const auto count = static_cast<Index>(copy.count);
    run(op::Copy<float>{
        {static_cast<const float*>(copy.source), words(copy.width), count,
         words(copy.source_pitch)},
        {static_cast<float*>(target), words(copy.width), count, words(copy.target_pitch)}});
  }

  void run(std::string_view key, const void* operation) {
    const auto entry = handlers().find(key);
    if (entry == handlers().end()) {
      throw DeviceError(DeviceError::Kind::failed, concat("the CUDA module lacks operation ", key));
    }
    const CurrentDevice current(gpu_.ordinal);
    entry->second(*this, operation);
  }

  VendorHandles& vendor() override { return *vendor_; }

  MessageBuffer message_buffer(unsigned tags) override {
    if (message_buffer_ == nullptr)
      check(cudaMalloc(&message_buffer_, MessageBuffer::bytes), "cudaMalloc");
    if (last_tag_ > std::numeric_limits<unsigned>::max() - tags) {
      check(cudaMemsetAsync(message_buffer_, 0, MessageBuffer::bytes, stream_), "cudaMemsetAsync");
      last_tag_ = 0;
    }
    const MessageBuffer room{message_buffer_, last_tag_ + 1};
    last_tag_ += tags;
    return room;
  }

  const Gpu& gpu_;
  std::unique_ptr<VendorHandles> vendor_;
  void* message_buffer_ = nullptr;
  // Starts exhausted, so that the first use clears the room.
  unsigned last_tag_ = std::numeric_limits<unsigned>::max();
};

class Backend final : public device::Backend {
 public:
  // The first cudaSetDevice creates the context, and so finds out whether the device is busy.
  Backend(const device::Properties& gpu, device::DoubleProducts products)
      : gpu_{gpu.ordinal, gpu, products} {
    context_ = context_id();
    const CurrentDevice current(gpu.ordinal);
    if (has_kernels_for_current_gpu()) return;
    throw DeviceError(DeviceError::Kind::unavailable,
                      concat("this build has no code that the driver can run on the ", gpu.name,
                             "; update the driver, or rebuild with -DCMAKE_CUDA_ARCHITECTURES=",
                             gpu.compute_capability));
  }

  void* allocate(std::size_t bytes) override {
    const CurrentDevice current(gpu_.ordinal);
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes), "cudaMalloc");
    return memory;
  }

  void release(void* memory) noexcept override {
    if_reachable(gpu_, [memory] { cudaFree(memory); });
  }

  void* allocate_pinned(std::size_t bytes) override {
    const CurrentDevice current(gpu_.ordinal);
    void* memory = nullptr;
    check(cudaHostAlloc(&memory, bytes, cudaHostAllocPortable), "cudaHostAlloc");
    return memory;
  }

  void release_pinned(void* memory) noexcept override {
    if_reachable(gpu_, [memory] { cudaFreeHost(memory); });
  }

  // Pinning huge pages of our own takes half as long as cudaHostAlloc, and all but a tenth of that
  // is outside the driver's lock, so threads can do it side by side.
  void* allocate_staging(std::size_t bytes) override {
    const CurrentDevice current(gpu_.ordinal);
    void* const memory = os::map_unshared(bytes);
    const cudaError_t status =
        cudaHostRegister(memory, bytes, cudaHostRegisterPortable | cudaHostRegisterMapped);
    if (status != cudaSuccess) os::unmap(memory, bytes);
    check(status, "cudaHostRegister");
    return memory;
  }

  // Unlike cudaFreeHost, cudaHostUnregister does not promise to wait for copies.
  void release_staging(void* memory, std::size_t bytes) noexcept override {
    if_reachable(gpu_, [memory] {
      cudaDeviceSynchronize();
      cudaHostUnregister(memory);
    });
    os::unmap(memory, bytes);
  }

  std::size_t free_bytes() override {
    const CurrentDevice current(gpu_.ordinal);
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "cudaMemGetInfo");
    return free;
  }

  std::unique_ptr<device::Queue> make_queue(device::Priority priority) override {
    return std::make_unique<Queue>(gpu_, priority);
  }

  std::unique_ptr<device::Event> make_event() override { return std::make_unique<Event>(gpu_); }

  void synchronize() override {
    const CurrentDevice current(gpu_.ordinal);
    check(cudaDeviceSynchronize(), "earlier work on the GPU");
  }

  void load_products(Precision precision) override {
    constexpr Index order = 256;
    const auto give_back = [this](void* memory) { release(memory); };
    const std::unique_ptr<void, decltype(give_back)> memory(
        allocate(2 * order * order * sizeof(ComplexDouble)), give_back);
    Queue queue(gpu_, device::Priority::normal);
    with_type(precision, [&]<class T>(T) {
      const DeviceView<T> both(static_cast<T*>(memory.get()), order, 2 * order, order);
      const auto a = both.col_range(0, order);
      queue.run(op::Gemm<T>{Op::none, Op::none, T(1), a, a, T(0), both.from(0, order)});
    });
  }

  bool was_reset() override { return gpu_.was_reset = context_id() != context_; }

  void resume() override {
    context_ = context_id();
    gpu_.was_reset = false;
  }

 private:
  unsigned long long context_id() const {
    static const auto get = reinterpret_cast<decltype(&cuCtxGetId)>(driver_function("cuCtxGetId"));
    const CurrentDevice current(gpu_.ordinal);
    unsigned long long id = 0;
    return get(nullptr, &id) == CUDA_SUCCESS ? id : context_;
  }

  Gpu gpu_;
  unsigned long long context_ = 0;
};

}  // namespace

void register_handler(std::string_view key, Handler handler) { handlers().emplace(key, handler); }

std::vector<std::string_view> registered_operations() {
  std::vector<std::string_view> keys;
  for (const auto& [key, handler] : handlers()) keys.push_back(key);
  return keys;
}

std::unique_ptr<device::Backend> open_backend(const device::Properties& gpu,
                                              device::DoubleProducts products) {
  return std::make_unique<Backend>(gpu, products);
}

}  // namespace lapwing::cuda
