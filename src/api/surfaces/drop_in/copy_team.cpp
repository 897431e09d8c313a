#include "api/surfaces/drop_in/copy_team.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <thread>

#include "core/cpus.hpp"
#include "core/settings.hpp"
#include "core/tunable.hpp"
#include "device/process/module.hpp"
#include "device/process/registry.hpp"
#include "drivers/routing/model.hpp"
#include "os/signals_blocked.hpp"

namespace lapwing::api {
namespace {

using Clock = std::chrono::steady_clock;

// The time for which each way of copying is tried before it is judged.
LAPWING_TUNABLE trial_microseconds{"copy.trial_microseconds", 4000};
// A longer pause ends a run of copies.
LAPWING_TUNABLE pause_microseconds{"copy.pause_microseconds", 500};
constexpr int most_threads = 16;

std::chrono::microseconds longest_pause() {
  return std::chrono::microseconds(pause_microseconds());
}

// Helpers spin, since a copy takes less time than waking a thread. Each has its own share of every
// copy, whose pages then stay in its TLB. The caller takes any share that has not been begun, so a
// helper that is slow to start, or missing after a fork, holds nothing up.
class Helpers {
 public:
  bool all_present() const { return count_ > 0 && present_ == count_; }
  bool all_gone() const { return present_ == 0; }
  void dismiss() { dismissed_ = true; }

  void start(int count, const std::atomic<bool>& copying) {
    dismissed_ = false;
    for (Share& share : shares_) share.begun = job_.load();
    const os::SignalsBlocked blocked;
    for (count_ = 0; count_ < count; ++count_) {
      ++present_;
      try {
        std::thread([this, share = count_ + 1, &copying] { help(share, copying); }).detach();
      } catch (const std::exception&) {
        --present_;
        return;
      }
    }
  }

  void share_out(Index entries, FunctionRef<void(Range)> part) {
    entries_ = entries;
    part_ = &part;
    unfinished_ = count_ + 1;
    const std::uint64_t job = ++job_;
    for (int share = 0; share <= count_; ++share) try_share(share, job);
    while (unfinished_ > 0) std::this_thread::yield();
  }

 private:
  struct alignas(64) Share {
    std::atomic<std::uint64_t> begun = 0;  // The latest job of which it has been taken.
  };

  bool try_share(int share, std::uint64_t job) {
    std::uint64_t previous = job - 1;
    std::atomic<std::uint64_t>& begun = shares_[share].begun;
    if (begun != previous || !begun.compare_exchange_strong(previous, job)) return false;
    (*part_)({entries_ * share / (count_ + 1), entries_ * (share + 1) / (count_ + 1)});
    --unfinished_;
    return true;
  }

  void help(int share, const std::atomic<bool>& copying) {
    use_all_job_cpus();
    for (auto needed = Clock::now(); !dismissed_ && Clock::now() - needed < longest_pause();) {
      if (!try_share(share, job_)) std::this_thread::yield();
      if (copying) needed = Clock::now();
    }
    --present_;
  }

  std::array<Share, most_threads> shares_{};
  alignas(64) std::atomic<int> unfinished_ = 0;
  alignas(64) std::atomic<std::uint64_t> job_ = 0;
  Index entries_ = 0;
  const FunctionRef<void(Range)>* part_ = nullptr;
  int count_ = 0;
  std::atomic<int> present_ = 0;
  std::atomic<bool> dismissed_ = false;
};

struct Tally {
  std::chrono::duration<double> time{};
  double entries = 0;

  double rate() const { return entries / time.count(); }
};

// Where the GPU is not wanted or not there, the program runs as it would without Lapwing.
int helpers_allowed() {
  if (settings::route() == Route::cpu || device::registry::hopeless() || !device::may_find_gpu()) {
    return 0;
  }
  const int threads = settings::threads();
  return min(threads > 0 ? threads : drivers::routing::cpu_library_threads(), most_threads) - 1;
}

class Team {
 public:
  void copy(Index count, FunctionRef<void()> whole, FunctionRef<void(Range)> part) {
    if (copying_.exchange(true)) return whole();
    const auto start = Clock::now();
    if (start - last_end_ > longest_pause()) alone_ = {};
    const bool shared = is_shared_ && helpers_.all_present();
    shared ? helpers_.share_out(count, part) : whole();
    Tally& tally = shared ? shared_ : alone_;
    tally.time += Clock::now() - start;
    tally.entries += static_cast<double>(count);
    shared ? judge_helpers() : consider_helpers();
    last_end_ = Clock::now();
    copying_ = false;
  }

 private:
  static std::chrono::microseconds trial() {
    return std::chrono::microseconds(trial_microseconds());
  }

  void consider_helpers() {
    is_shared_ = false;
    helpers_.dismiss();
    if (alone_.time < trial() * reluctance_ || !helpers_.all_gone()) return;
    rate_to_beat_ = alone_.rate();
    alone_ = shared_ = {};
    helpers_.start(helpers_allowed(), copying_);
    is_shared_ = true;
  }

  // On busy cores helpers lose. Each loss doubles the wait for their next trial.
  void judge_helpers() {
    if (shared_.time < trial()) return;
    is_shared_ = shared_.rate() > rate_to_beat_;
    constexpr int most_reluctance = 1024;
    reluctance_ = is_shared_ ? max(reluctance_ / 2, 1) : min(2 * reluctance_, most_reluctance);
    shared_ = {};
  }

  Helpers helpers_;
  std::atomic<bool> copying_ = false;  // Guards the rest: one thread at a time has the team.
  bool is_shared_ = false;
  int reluctance_ = 1;
  double rate_to_beat_ = 0;
  Tally alone_;
  Tally shared_;
  Clock::time_point last_end_;
};

constinit Team team;

}  // namespace

void copy_alone_or_shared(Index count, FunctionRef<void()> whole, FunctionRef<void(Range)> part) {
  team.copy(count, whole, part);
}

}  // namespace lapwing::api
