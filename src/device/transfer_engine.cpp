#include "device/transfer_engine.hpp"

#include <sched.h>

#include <algorithm>
#include <exception>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/signals_blocked.hpp"
#include "core/text.hpp"
#include "core/tunable.hpp"
#include "device/staging_lane.hpp"
#include "device/stream.hpp"

namespace lapwing::device {
namespace {

constexpr Tunable slot_size{"transfer.slot_bytes", 4 << 20};
// Below this, waking other threads costs more than they save.
constexpr Tunable shared_from{"transfer.shared_from_bytes", 512 << 10};
constexpr Tunable most_threads{"transfer.threads", 15};
// Bounds the ring, and so the host memory that a call adds, whatever LAPWING_THREADS says.
constexpr Index largest_ring_bytes = 128 << 20;

int default_thread_count() {
  cpu_set_t mask;
  const int cores = sched_getaffinity(0, sizeof mask, &mask) == 0 ? CPU_COUNT(&mask) : 1;
  // One core is left to the calling thread, which launches kernels meanwhile.
  return max(min(cores - 1, static_cast<int>(most_threads())), 1);
}

// Runs `action` with the lock released, and returns what it throws.
template <class Action>
std::exception_ptr attempt_unlocked(std::unique_lock<std::mutex>& lock, Action action) {
  std::exception_ptr failure;
  lock.unlock();
  try {
    action();
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  return failure;
}

}  // namespace

// Guarded by the engine's mutex.
struct TransferState {
  enum class Phase : char { queued, opening, open, closed };

  Shipment shipment;
  PieceCutter cutter;
  Event* ready;
  std::unique_ptr<Event> arrived = nullptr;  // Follows an upload's last copy.
  Phase phase = Phase::queued;
  int unfinished_pieces = 0;
  double largest = 0;
  std::exception_ptr failure = nullptr;

  bool done() const { return phase == Phase::closed && unfinished_pieces == 0; }
};

Transfer::Transfer(TransferEngine& engine, std::unique_ptr<TransferState> state)
    : engine_(engine), state_(std::move(state)) {}

Transfer::Transfer(Transfer&& other) noexcept = default;

Transfer::~Transfer() {
  if (!state_) return;
  std::unique_lock lock(engine_.mutex_);
  engine_.close(*state_);
  engine_.transfer_done_.wait(lock, [this] { return state_->done(); });
}

double Transfer::wait(Stream& stream) {
  std::unique_lock lock(engine_.mutex_);
  engine_.transfer_done_.wait(lock, [this] { return state_->done(); });
  lock.unlock();
  if (state_->failure) std::rethrow_exception(state_->failure);
  if (state_->arrived) stream.wait(*state_->arrived);
  return state_->largest;
}

TransferEngine::TransferEngine(Backend& backend)
    : backend_(backend),
      up_(backend.make_queue(Priority::normal)),
      down_(backend.make_queue(Priority::normal)) {}

TransferEngine::~TransferEngine() { release(); }

void TransferEngine::set_threads(int count) {
  if (count == 0) count = default_thread_count();
  constexpr Index smallest_slot = 256;
  const Index slot_bytes =
      max(min(slot_size(), largest_ring_bytes / (2 * (Index{count} + 1))), smallest_slot);
  if (count != wanted_threads_ || slot_bytes != slot_bytes_) release();
  wanted_threads_ = count;
  slot_bytes_ = slot_bytes;
}

void TransferEngine::reserve() {
  if (!own_lane_) own_lane_ = std::make_unique<StagingLane>(backend_, slot_bytes_);
  if (std::ssize(threads_) == wanted_threads_) return;
  while (std::ssize(lanes_) < wanted_threads_) {
    lanes_.push_back(std::make_unique<StagingLane>(backend_, slot_bytes_));
  }
  const SignalsBlocked blocked;
  try {
    while (threads_.size() < lanes_.size()) {
      threads_.emplace_back([this, &lane = *lanes_[threads_.size()]] { work(lane); });
    }
  } catch (const std::system_error& error) {
    throw DeviceError(DeviceError::Kind::failed,
                      concat("a staging thread could not start: ", error.what()));
  }
}

void TransferEngine::release() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  work_waiting_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  stopping_ = false;
  threads_.clear();
  lanes_.clear();
  own_lane_.reset();
}

bool TransferEngine::is_shared(const Shipment& shipment) {
  return shipment.bytes() >= shared_from();
}

Transfer TransferEngine::start(const Shipment& shipment, Event& ready) {
  reserve();
  queues_used_ = true;
  // Smaller pieces give every thread a share of a mid-sized shipment.
  constexpr Index smallest_piece = 256 << 10;
  const Index piece_bytes =
      min(max(shipment.bytes() / wanted_threads_, smallest_piece), slot_bytes_);
  auto state = std::make_unique<TransferState>(
      TransferState{shipment, PieceCutter(shipment, piece_bytes), &ready});
  if (shipment.task == Shipment::Task::upload) state->arrived = backend_.make_event();

  const std::scoped_lock lock(mutex_);
  waiting_.push_back(state.get());
  work_waiting_.notify_one();
  return {*this, std::move(state)};
}

double TransferEngine::carry(const Shipment& shipment, Stream& stream) {
  if (is_shared(shipment)) return start(shipment, stream.record()).wait(stream);

  if (!own_lane_) own_lane_ = std::make_unique<StagingLane>(backend_, slot_bytes_);
  own_lane_->abandon();
  double largest = 0;
  PieceCutter cutter(shipment, slot_bytes_);
  while (const auto piece = cutter.next()) {
    largest = max(largest, own_lane_->carry(*piece, *stream.queue_));
  }
  own_lane_->drain();
  return largest;
}

void TransferEngine::synchronize() {
  if (!std::exchange(queues_used_, false)) return;
  up_->synchronize();
  down_->synchronize();
}

void TransferEngine::work(StagingLane& lane) {
  using Phase = TransferState::Phase;
  std::unique_lock lock(mutex_);
  TransferState* arriving = nullptr;  // Whose download the lane has yet to unpack.
  while (!stopping_) {
    TransferState* state = waiting_.empty() ? nullptr : waiting_.front();
    std::optional<Shipment> piece;
    if (state != nullptr && state->phase == Phase::open) {
      piece = state->cutter.next();
      if (!piece) {
        close(*state);
        continue;
      }
      ++state->unfinished_pieces;
    } else if (arriving != nullptr) {
      state = nullptr;
    } else if (state != nullptr && state->phase == Phase::queued) {
      open(*state, lock);
      continue;
    } else {
      work_waiting_.wait(lock);
      continue;
    }

    double largest = 0;
    const std::exception_ptr failure = attempt_unlocked(lock, [&] {
      if (piece) {
        largest = lane.carry(*piece, queue_for(*piece));
      } else {
        lane.drain();
      }
    });
    if (failure) lane.abandon();
    if (state != nullptr) state->largest = max(state->largest, largest);
    const bool deferred = !failure && piece && piece->task == Shipment::Task::download;
    for (TransferState* finished : {arriving, deferred ? nullptr : state}) {
      if (finished == nullptr) continue;
      if (failure) {
        finished->failure = failure;
        close(*finished);
      }
      finish_piece(*finished);
    }
    arriving = deferred ? state : nullptr;
  }
}

// One thread waits for the GPU while the others sleep: waiting for an event keeps a core busy.
void TransferEngine::open(TransferState& state, std::unique_lock<std::mutex>& lock) {
  state.phase = TransferState::Phase::opening;
  ++state.unfinished_pieces;
  state.failure = attempt_unlocked(lock, [&] { state.ready->synchronize(); });
  if (state.failure) close(state);
  if (state.phase == TransferState::Phase::opening) state.phase = TransferState::Phase::open;
  finish_piece(state);
  work_waiting_.notify_all();
}

void TransferEngine::finish_piece(TransferState& state) {
  --state.unfinished_pieces;
  if (!state.done()) return;
  if (state.arrived && !state.failure) {
    try {
      up_->record(*state.arrived);
    } catch (...) {
      state.failure = std::current_exception();
    }
  }
  transfer_done_.notify_all();
}

// No further piece of the transfer will begin.
void TransferEngine::close(TransferState& state) {
  if (state.phase == TransferState::Phase::closed) return;
  state.phase = TransferState::Phase::closed;
  waiting_.erase(std::find(waiting_.begin(), waiting_.end(), &state));
  ++state.unfinished_pieces;
  finish_piece(state);
  work_waiting_.notify_one();
}

Queue& TransferEngine::queue_for(const Shipment& shipment) {
  return shipment.task == Shipment::Task::download ? *down_ : *up_;
}

}  // namespace lapwing::device
