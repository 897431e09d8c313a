// One open GPU with its streams, memory pool and transfer engine. It serves one call at a time,
// which bounds device memory however many threads call.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>

#include "device/backend.hpp"
#include "device/memory/memory_pool.hpp"
#include "device/stream.hpp"
#include "os/threads.hpp"

namespace lapwing::device {

class TransferEngine;

struct Limits {
  std::size_t memory_bytes = 0;  // 0 for no limit.
  int staging_threads = 0;       // 0 to choose from the job's CPUs.

  static Limits as_set();
};

class Device {
 public:
  // Exclusive use of the device. Its end waits for all work and takes back all scratch memory.
  class Lease {
   public:
    Lease(Device& device, const Limits& limits);
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease();

   private:
    os::Uncancellable uncancellable_;
    Device& device_;
    std::scoped_lock<std::mutex> lock_;
  };

  // The urgent stream, for submitting work that is soon done. Unlike urgent_stream(), it leaves the
  // call's later products free to plan on the whole GPU.
  class Loan {
   public:
    explicit Loan(Stream& main)
        : device_(main.device_), was_in_use_(device_.is_urgent_in_use_), stream_(main.urgent()) {}
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { device_.is_urgent_in_use_ = was_in_use_; }

    Stream& stream() const { return stream_; }

   private:
    Device& device_;
    bool was_in_use_;
    Stream& stream_;
  };

  Device(Platform& platform, Properties properties);
  ~Device();

  const Properties& properties() const { return properties_; }
  Platform& platform() { return platform_; }
  Backend& backend() { return *backend_; }
  // Whether the device has failed for good.
  bool lost() const { return lost_; }
  // Releases all device memory and the staging buffers, once the running call has ended.
  void free_buffers();
  // The same for one resident block.
  void evict(const std::weak_ptr<MemoryPool::Resident>& resident);
  // Starts the staging threads and times the link, the first time only.
  void prepare_link();
  // Bytes a second from pinned memory; 0 until it has been timed.
  double link_rate() const { return link_rate_; }
  // The most that stays taken between calls unasked. The program and its neighbours may want the
  // GPU too, and allocating is cheap beside a large call.
  std::size_t spare_bytes() const { return properties_.memory_bytes / 8; }

  // These need a lease.
  Stream& stream() { return *main_; }
  Stream& urgent_stream() {
    is_urgent_in_use_ = true;
    return *urgent_;
  }
  // From the first request for that stream until the call ends.
  bool is_urgent_in_use() const { return is_urgent_in_use_; }
  MemoryPool& pool() { return pool_; }
  TransferEngine& transfers() { return *transfers_; }

 private:
  void make_streams();
  void begin_call();
  void end_call() noexcept;

  Platform& platform_;
  Properties properties_;
  std::unique_ptr<Backend> backend_;
  MemoryPool pool_;
  std::optional<Stream> main_;
  std::optional<Stream> urgent_;
  bool is_urgent_in_use_ = false;
  std::unique_ptr<TransferEngine> transfers_;
  std::mutex mutex_;
  std::atomic<bool> lost_{false};
  std::atomic<double> link_rate_{0};
};

}  // namespace lapwing::device
