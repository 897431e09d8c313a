#include "device/transfer/transfer_engine.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <exception>
#include <system_error>
#include <utility>

#include "core/cpus.hpp"
#include "core/error.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "core/tunable.hpp"
#include "device/stream.hpp"
#include "device/transfer/download_order.hpp"
#include "device/transfer/staging_lane.hpp"
#include "os/signals_blocked.hpp"
#include "os/threads.hpp"

namespace lapwing::device {
namespace {

LAPWING_TUNABLE slot_size{"transfer.slot_bytes", 4 << 20};
// Each copy costs the link some microseconds, so smaller pieces would not fill it.
LAPWING_TUNABLE smallest_piece{"transfer.piece_bytes", 512 << 10};
// Below this, waking other threads costs more than they save.
LAPWING_TUNABLE shared_from{"transfer.shared_from_bytes", 512 << 10};
LAPWING_TUNABLE most_threads{"transfer.threads", 15};
// Long enough to bridge the arithmetic of a call so short that waking the threads again would show.
LAPWING_TUNABLE spin_microseconds{"transfer.spin_microseconds", 300};
// Bounds the ring, and so the host memory that a call adds, whatever LAPWING_THREADS says.
constexpr Index largest_ring_bytes = 128 << 20;

const char* name_of(TransferSpec::Task task) {
  constexpr std::array names{"upload",   "download",          "scan",
                             "fault in", "check cached copy", "work on the host"};
  return names.at(static_cast<std::size_t>(task));
}

// Runs `action` with the lock released, and returns what it throws.
template <class Action>
std::exception_ptr attempt_unlocked(std::unique_lock<SpinLock>& lock, Action action) {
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

// Guarded by the engine's lock.
struct TransferState {
  enum class Phase : char { queued, opening, open, closed };

  TransferSpec spec;
  PieceCutter cutter;
  Event* ready;
  int sharers;  // How many threads it can keep busy.
  Phase phase = Phase::queued;
  int unfinished_pieces = 0;
  double largest = 0;
  std::exception_ptr failure = nullptr;
  std::unique_ptr<Event> arrived = nullptr;  // Follows an upload's last copy.

  bool done() const { return phase == Phase::closed && unfinished_pieces == 0; }
};

struct TransferEngine::Worker {
  StagingLane& lane;
  TransferState* arriving = nullptr;  // Whose download the lane has yet to unpack.
};

Transfer::Transfer(TransferEngine& engine, std::unique_ptr<TransferState> state)
    : engine_(engine), state_(std::move(state)) {}

Transfer::Transfer(Transfer&& other) noexcept = default;

Transfer::~Transfer() {
  if (!state_) return;
  std::unique_lock lock(engine_.lock_);
  engine_.close(*state_);
  while (!state_->done()) engine_.sleep_on(engine_.progress_, lock);
}

double Transfer::wait(Stream& stream) {
  engine_.help_until_done(*state_);
  if (state_->failure) std::rethrow_exception(state_->failure);
  if (state_->arrived) stream.wait(*state_->arrived);
  return state_->largest;
}

TransferEngine::TransferEngine(Platform& platform, Backend& backend)
    : platform_(platform),
      backend_(backend),
      up_(backend.make_queue(Priority::normal)),
      down_(backend.make_queue(Priority::normal)) {}

TransferEngine::~TransferEngine() { release(); }

// One core is left to the calling thread, which launches kernels meanwhile.
int TransferEngine::thread_count(int setting) {
  if (setting > 0) return setting;
  return max(min(job_cpus().usable - 1, static_cast<int>(most_threads())), 1);
}

void TransferEngine::set_threads(int setting) {
  const int count = thread_count(setting);
  constexpr Index smallest_slot = 256;
  const Index slot_bytes =
      max(min(slot_size(), largest_ring_bytes / (2 * (Index{count} + 1))), smallest_slot);
  if (count != wanted_threads_ || slot_bytes != slot_bytes_) release();
  wanted_threads_ = count;
  slot_bytes_ = slot_bytes;
  pinning_.make_room_for_caller();
  const bool has_cores_to_spin_on = count < job_cpus().usable;
  const std::scoped_lock lock(lock_);
  spin_seconds_ = has_cores_to_spin_on ? 1e-6 * static_cast<double>(spin_microseconds()) : 0;
}

StagingLane& TransferEngine::own_lane() {
  if (!own_lane_) own_lane_ = std::make_unique<StagingLane>(backend_, slot_bytes_);
  return *own_lane_;
}

void TransferEngine::reserve() {
  if (!threads_.empty()) return;
  try {
    std::vector<std::future<int>> starts;
    for (const os::SignalsBlocked blocked; std::ssize(threads_) < wanted_threads_;) {
      std::promise<int> started;
      starts.push_back(started.get_future());
      threads_.emplace_back(&TransferEngine::serve, this, std::move(started));
    }
    own_lane();
    std::vector<int> ids(starts.size());
    std::ranges::transform(starts, ids.begin(), [](auto& start) { return start.get(); });
    pinning_ = ThreadPinning(ids);
    pinning_.make_room_for_caller();
  } catch (const std::system_error& error) {
    release();
    throw DeviceError(DeviceError::Kind::failed,
                      concat("a staging thread could not start: ", error.what()));
  } catch (...) {
    release();
    throw;
  }
}

void TransferEngine::release() {
  {
    const std::scoped_lock lock(lock_);
    stopping_ = true;
  }
  work_waiting_.raise(INT_MAX);
  for (std::thread& thread : threads_) thread.join();
  stopping_ = false;
  threads_.clear();
  pinning_ = {};
  own_lane_.reset();
  spare_pages_ = {};
}

bool TransferEngine::is_shared(const TransferSpec& spec) { return spec.bytes() >= shared_from(); }

Transfer TransferEngine::start(const TransferSpec& spec, Event* ready) {
  reserve();
  queues_used_ = true;
  if (spec.task == TransferSpec::Task::download) has_started_download_ = true;
  // Smaller pieces give every thread a share of a mid-sized transfer.
  const Index piece_bytes =
      min(max(ceil_div(spec.bytes(), wanted_threads_ + 1), smallest_piece()), slot_bytes_);
  const auto sharers = static_cast<int>(min(spec.bytes() / piece_bytes, Index{INT_MAX}));
  auto state = std::make_unique<TransferState>(
      TransferState{spec, PieceCutter(spec, piece_bytes), ready, sharers});
  if (spec.task == TransferSpec::Task::upload) state->arrived = backend_.make_event();
  {
    const std::scoped_lock lock(lock_);
    line_for(spec).push_back(state.get());
  }
  work_waiting_.raise(1);
  return {*this, std::move(state)};
}

double TransferEngine::carry(const TransferSpec& spec, Stream& stream,
                             FunctionRef<void()> meanwhile) {
  if (is_shared(spec)) {
    const double largest = start(spec, &stream.record()).wait(stream);
    meanwhile();
    return largest;
  }

  const ProfiledSpan span(platform_, name_of(spec.task));
  StagingLane& lane = own_lane();
  double largest = 0;
  PieceCutter cutter(spec, slot_bytes_);
  try {
    while (auto piece = cutter.next()) {
      if (spec.order != nullptr) spec.order->number(*piece);
      // The device may be idle until the host has read this, while results are on their way home.
      piece->overtakes = has_started_download_ && !spec.pinned && spec.entry_bytes % 4 == 0;
      largest = max(largest, lane.carry(*piece, *stream.queue_));
    }
    meanwhile();
    lane.drain();
  } catch (...) {
    if (spec.order != nullptr) spec.order->break_off();
    lane.abandon();
    throw;
  }
  return largest;
}

void TransferEngine::synchronize() {
  if (!std::exchange(queues_used_, false)) return;
  has_started_download_ = false;
  up_->synchronize();
  down_->synchronize();
}

double TransferEngine::measure_link(Stream& stream) {
  const Buffer target(stream, slot_bytes_);
  return own_lane().measure_link(target.memory(), *stream.queue_);
}

double TransferEngine::take_callers_seconds() { return std::exchange(callers_seconds_, 0); }

// Each thread makes its own lane, so that their pages are cleared and pinned side by side.
void TransferEngine::serve(std::promise<int> started) {
  use_all_job_cpus();
  std::optional<StagingLane> lane;
  try {
    lane.emplace(backend_, slot_bytes_);
  } catch (...) {
    return started.set_exception(std::current_exception());
  }
  started.set_value(os::thread_id());

  Worker worker{*lane};
  Lock lock(lock_);
  while (!stopping_) {
    const bool has_move = !moves_.empty() && moves_.front()->phase != TransferState::Phase::opening;
    if (!step(worker, has_move ? &moves_ : &chores_, lock)) sleep_on(work_waiting_, lock);
  }
}

// The caller takes no piece that comes after the transfer, since it has kernels to launch then.
void TransferEngine::help_until_done(TransferState& awaited) {
  const Stopwatch waiting;
  Worker worker{own_lane()};
  Lock lock(lock_);
  while (!awaited.done() || worker.arriving != nullptr) {
    const bool is_closed = awaited.phase == TransferState::Phase::closed;
    if (!step(worker, is_closed ? nullptr : &line_for(awaited.spec), lock)) {
      sleep_on(progress_, lock);
    }
  }
  callers_seconds_ += waiting.seconds();
}

// Does one thing for the first transfer in the line, or else finishes the worker's download.
// Returns false, without having released the lock, if there is nothing to do.
bool TransferEngine::step(Worker& worker, Line* line, Lock& lock) {
  using Phase = TransferState::Phase;
  TransferState* state = line == nullptr || line->empty() ? nullptr : line->front();
  std::optional<TransferSpec> piece;
  if (state != nullptr && state->phase == Phase::open) {
    piece = state->cutter.next();
    if (!piece) {
      close(*state);
      return true;
    }
    ++state->unfinished_pieces;
    if (piece->order != nullptr) piece->order->admit(*piece);
  } else if (worker.arriving != nullptr) {
    state = nullptr;
  } else if (state != nullptr && state->phase == Phase::queued) {
    open(*state, lock);
    return true;
  } else {
    return false;
  }

  double largest = 0;
  const std::exception_ptr failure = attempt_unlocked(lock, [&] {
    const ProfiledSpan span(platform_, name_of(piece ? piece->task : TransferSpec::Task::download));
    if (piece) {
      largest = worker.lane.carry(*piece, queue_for(*piece));
    } else {
      worker.lane.drain();
    }
  });
  if (failure) worker.lane.abandon();
  if (state != nullptr) state->largest = max(state->largest, largest);
  const bool deferred = !failure && piece && piece->task == TransferSpec::Task::download;
  for (TransferState* finished : {worker.arriving, deferred ? nullptr : state}) {
    if (finished == nullptr) continue;
    if (failure) fail(*finished, failure);
    if (finished->spec.order != nullptr) finished->spec.order->dismiss();
    finish_piece(*finished);
  }
  worker.arriving = deferred ? state : nullptr;
  return true;
}

// One thread waits for the GPU while the others sleep: waiting for an event keeps a core busy.
void TransferEngine::open(TransferState& state, Lock& lock) {
  state.phase = TransferState::Phase::opening;
  ++state.unfinished_pieces;
  const bool follows_series =
      state.spec.task == TransferSpec::Task::work && state.spec.order != nullptr;
  if (state.ready != nullptr || follows_series) {
    const std::exception_ptr failure = attempt_unlocked(lock, [&] {
      follows_series ? state.spec.order->wait_for_admitted() : state.ready->synchronize();
    });
    if (failure) fail(state, failure);
  }
  if (state.phase == TransferState::Phase::opening) state.phase = TransferState::Phase::open;
  const int sharers = state.sharers;
  finish_piece(state);
  attempt_unlocked(lock, [&] {
    progress_.raise(1);
    work_waiting_.raise(sharers);
  });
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
  progress_.raise(1);
}

void TransferEngine::fail(TransferState& state, const std::exception_ptr& failure) {
  state.failure = failure;
  if (state.spec.order != nullptr) state.spec.order->break_off();
  close(state);
}

// No further piece of the transfer will begin.
void TransferEngine::close(TransferState& state) {
  if (state.phase == TransferState::Phase::closed) return;
  if (state.spec.order != nullptr && !state.cutter.is_finished()) state.spec.order->break_off();
  state.phase = TransferState::Phase::closed;
  Line& line = line_for(state.spec);
  line.erase(std::ranges::find(line, &state));
  ++state.unfinished_pieces;
  finish_piece(state);
  if (!line.empty()) work_waiting_.raise(1);
}

void TransferEngine::sleep_on(Signal& signal, Lock& lock) const {
  const Signal::Count seen = signal.count();
  const double spin_seconds = spin_seconds_;
  lock.unlock();
  signal.wait(seen, spin_seconds);
  lock.lock();
}

TransferEngine::Line& TransferEngine::line_for(const TransferSpec& spec) {
  const bool is_lone_work = spec.task == TransferSpec::Task::work && spec.order == nullptr;
  return spec.task == TransferSpec::Task::check || is_lone_work ? chores_ : moves_;
}

Queue& TransferEngine::queue_for(const TransferSpec& spec) {
  return spec.task == TransferSpec::Task::download ? *down_ : *up_;
}

}  // namespace lapwing::device
