#include "api/surfaces/scalapack/roll_call.hpp"

#include <atomic>
#include <thread>

#include "core/tunable.hpp"

namespace lapwing::cluster {
namespace {

// A rank that is merely late would have been waited for anyway, so this costs only a job in which
// some ranks lack Lapwing, and only once.
LAPWING_TUNABLE patience_ms{"cluster.patience_ms", 10'000};
constexpr double share_after_failure = 0.01;

constinit std::atomic<bool> has_waited_in_vain{false};

}  // namespace

bool RollCall::attempt() {
  ++attempts_;
  waiting_ = {};
  const bool all_are_here = ranks_.rank() == 0 ? as_first_rank() : as_other_rank();
  if (!all_are_here) has_waited_in_vain = true;
  return all_are_here;
}

bool RollCall::as_first_rank() {
  for (int rank = 1; attempts_ == 1 && rank < ranks_.size(); ++rank) say(rank, true);
  bool verdict = true;
  for (int rank = 1; rank < ranks_.size(); ++rank) verdict = hear(rank, attempts_) && verdict;
  for (int rank = 1; rank < ranks_.size(); ++rank) say(rank, verdict);
  return verdict;
}

bool RollCall::as_other_rank() {
  const bool was_greeted = hear(0, 1);
  say(0, was_greeted);
  return was_greeted && hear(0, 1 + attempts_);
}

// MPI sends a message this short without waiting for its receiver.
void RollCall::say(int to, bool yes) const { ranks_.send(to, &yes, sizeof yes); }

bool RollCall::hear(int from, int count) {
  const double patience =
      1e-3 * static_cast<double>(patience_ms()) * (has_waited_in_vain ? share_after_failure : 1);
  while (heard_[from] == 0 && !ranks_.has_message(from)) {
    if (waiting_.seconds() > patience) return false;
    std::this_thread::yield();
  }
  bool yes = true;
  for (; heard_[from] < count; ++heard_[from]) ranks_.receive(from, &yes, sizeof yes);
  return yes;
}

}  // namespace lapwing::cluster
