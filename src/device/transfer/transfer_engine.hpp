// Moves matrices between ordinary host memory and the device at the speed of the link.
//
// One thread cannot copy fast enough to fill the link, so a pool of them cuts each transfer into
// pieces and passes those through pinned slots. A caller that waits joins in. Transfers are served
// in the order they are started, except that checks, and work outside a series, take only the time
// that is left over.
#pragma once

#include <deque>
#include <exception>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "core/function_ref.hpp"
#include "core/spinning.hpp"
#include "device/backend.hpp"
#include "device/transfer/thread_pinning.hpp"
#include "device/transfer/transfer_spec.hpp"
#include "os/pages.hpp"

namespace lapwing::device {

class StagingLane;
class Stream;
class TransferEngine;
struct TransferState;

// A transfer under way. Destroying it cancels the rest, and waits for the pieces already begun.
class Transfer {
 public:
  Transfer(TransferEngine& engine, std::unique_ptr<TransferState> state);
  Transfer(Transfer&& other) noexcept;
  Transfer& operator=(Transfer&&) = delete;
  ~Transfer();

  // Blocks until the host's part is done, and returns the largest entry if the transfer is scanned.
  // A download is then complete. After an upload, the stream's later work sees the data.
  double wait(Stream& stream);

 private:
  TransferEngine& engine_;
  std::unique_ptr<TransferState> state_;
};

// Only the thread that holds the device's lease calls these methods.
class TransferEngine {
 public:
  TransferEngine(Platform& platform, Backend& backend);
  ~TransferEngine();

  // The threads that share a large transfer with the caller, for that value of LAPWING_THREADS.
  static int thread_count(int setting);
  // Threads and slots are made on first need.
  void set_threads(int setting);
  // Makes them now, so that no later transfer can fail for want of them.
  void reserve();
  void release();

  // Whether a transfer is large enough to be worth the threads.
  static bool is_shared(const TransferSpec& spec);
  // Begins when the work before `ready` is done, or without one as soon as its turn comes.
  Transfer start(const TransferSpec& spec, Event* ready = nullptr);
  // start() and wait(), in order with the stream. A small transfer stays on the calling thread.
  // What `meanwhile` submits follows the transfer, and a small one does not wait for it.
  double carry(const TransferSpec& spec, Stream& stream, FunctionRef<void()> meanwhile = [] {});
  // Waits for every copy on the engine's queues.
  void synchronize();

  // Host memory that a call may leave for the next, until release().
  os::Pages& spare_pages() { return spare_pages_; }

  // Bytes a second from pinned memory to the device.
  double measure_link(Stream& stream);
  // The time that the calling thread has spent on transfers since this was last asked.
  double take_callers_seconds();

 private:
  friend class Transfer;
  using Lock = std::unique_lock<SpinLock>;
  using Line = std::deque<TransferState*>;
  struct Worker;

  StagingLane& own_lane();
  void serve(std::promise<int> started);
  void help_until_done(TransferState& awaited);
  bool step(Worker& worker, Line* line, Lock& lock);
  void open(TransferState& state, Lock& lock);
  void finish_piece(TransferState& state);
  void fail(TransferState& state, const std::exception_ptr& failure);
  void close(TransferState& state);
  void sleep_on(Signal& signal, Lock& lock) const;
  Line& line_for(const TransferSpec& spec);
  Queue& queue_for(const TransferSpec& spec);

  Platform& platform_;
  Backend& backend_;
  std::unique_ptr<Queue> up_;
  std::unique_ptr<Queue> down_;
  int wanted_threads_ = 0;
  Index slot_bytes_ = 0;
  bool queues_used_ = false;
  bool has_started_download_ = false;
  double callers_seconds_ = 0;
  std::unique_ptr<StagingLane> own_lane_;
  std::vector<std::thread> threads_;
  ThreadPinning pinning_;
  os::Pages spare_pages_;

  SpinLock lock_;
  Signal work_waiting_;
  Signal progress_;  // A transfer has opened or ended.
  Line moves_;
  Line chores_;
  double spin_seconds_ = 0;
  bool stopping_ = false;
};

}  // namespace lapwing::device
