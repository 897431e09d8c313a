// What an algorithm sees of the GPU: a stream of operations, and scratch memory that follows it.
#pragma once

#include <cstddef>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "core/function_ref.hpp"
#include "core/view.hpp"
#include "device/backend.hpp"
#include "device/memory/memory_pool.hpp"
#include "device/memory/pinned_buffer.hpp"
#include "device/operation.hpp"
#include "device/operations/blas.hpp"
#include "device/transfer/transfer_spec.hpp"

namespace lapwing::device {

class Device;
class Stream;

// Owns device memory. It may go out of scope while work on its stream still uses it, because only
// later work on that stream can receive the same memory. Another stream's use must be joined first.
class Buffer {
 public:
  Buffer() = default;
  Buffer(Stream& stream, std::size_t bytes);
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Buffer();

  void* memory() const { return block_.memory; }
  std::size_t bytes() const { return block_.bytes; }
  // Hands the memory to the pool, to outlast the call.
  std::shared_ptr<MemoryPool::Resident> make_resident(bool is_kept) &&;

 private:
  void swap(Buffer& other) noexcept {
    std::swap(stream_, other.stream_);
    std::swap(block_, other.block_);
  }

  Stream* stream_ = nullptr;
  MemoryPool::Block block_;
};

// An uninitialised matrix that owns its memory, and is its own view.
template <class T>
class Scratch : public DeviceView<T> {
 public:
  Scratch() = default;
  Scratch(Stream& stream, Index row_count, Index col_count = 1)
      : DeviceView<T>(nullptr, row_count, col_count, aligned_stride(row_count)),
        buffer_(stream, this->empty() ? 0 : this->ld * col_count * sizeof(T)) {
    this->data = static_cast<T*>(buffer_.memory());
  }

  DeviceView<T> view() const { return *this; }
  Buffer release() && { return std::move(buffer_); }

 private:
  // Long columns start on 128-byte lines; short ones are not padded, which could double the size.
  static Index aligned_stride(Index length) {
    constexpr Index line = 128 / std::gcd(128, sizeof(T));  // The fewest entries in whole lines.
    return length >= 8 * line ? round_up(length, line) : max(length, 1);
  }

  Buffer buffer_;
};

class Stream final : private Workspace {
 public:
  Stream(Device& device, Priority priority);

  template <class Operation>
  void submit(const Operation& operation) {
    queue_->submit(key_of<Operation>(), &operation, *this);
  }
  // Goes to the vendor, to our own kernel or to emulation, whichever is fastest. Emulation waits
  // for the stream.
  template <class T>
  void submit(const op::Gemm<T>& product);
  // The same for the entries in a region. Returns false, having done nothing, if it is the
  // vendor's.
  template <class T>
  bool try_submit(const op::Gemm<T>& product, Region region);
  // Never emulates.
  template <class T>
  void submit_native(const op::Gemm<T>& product);

  // Marks the work submitted so far. The event is valid until the call ends.
  Event& record();
  void wait(Event& event) { queue_->wait(event); }
  void wait(Stream& other) { wait(other.record()); }
  void synchronize() { queue_->synchronize(); }

  // Copies between the device and host memory, in order with the stream's work. Both return when
  // the host memory is free again; download() therefore waits for the stream.
  template <class T>
  void upload(HostInput<T> source, DeviceView<T> target) {
    carry(TransferSpec::upload(source, target));
  }
  template <class T>
  void download(DeviceInput<T> source, HostView<T> target) {
    carry(TransferSpec::download(source, target));
  }

  // The entries of a view, column after column. What `meanwhile` submits keeps the device busy
  // while they travel, and is not waited for.
  template <class T>
  std::vector<std::remove_const_t<T>> read(
      DeviceView<T> source, FunctionRef<void()> meanwhile = [] {}) {
    using Entry = std::remove_const_t<T>;
    std::vector<Entry> entries(source.size());
    const HostView<Entry> target{entries.data(), source.rows, source.cols, max(source.rows, 1)};
    carry(TransferSpec::download(DeviceView<const Entry>{source}, target), meanwhile);
    return entries;
  }

  // Names a stage of an algorithm in a profile, for as long as the result lives.
  [[nodiscard]] ProfiledSpan stage(const char* name) const;

  // A second stream, whose work goes ahead of this one's: for panels during look-ahead.
  Stream& urgent();
  const Properties& properties() const;

 private:
  friend class Buffer;
  friend class Device;
  friend class TransferEngine;

  void* on_device(std::size_t bytes) override;
  void* on_host(std::size_t bytes) override;
  void carry(const TransferSpec& spec, FunctionRef<void()> meanwhile = [] {});
  void end_call() noexcept;
  template <class T>
  bool try_emulation(const op::Gemm<T>& product, Region region);
  bool reserve_for_emulation(std::size_t bytes, std::size_t most);

  Device& device_;
  std::unique_ptr<Queue> queue_;
  bool is_urgent_;
  std::vector<std::unique_ptr<Event>> events_;
  std::size_t events_in_use_ = 0;
  Buffer device_workspace_;
  Buffer emulation_workspace_;
  PinnedBuffer host_workspace_;
};

}  // namespace lapwing::device

namespace lapwing {
using device::Scratch;
using device::Stream;
}  // namespace lapwing
