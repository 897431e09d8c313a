#include "device/transfer/thread_pinning.hpp"

#include <algorithm>
#include <utility>

#include "core/cpus.hpp"
#include "os/threads.hpp"

namespace lapwing::device {

ThreadPinning::ThreadPinning(std::vector<int> threads) : owners_(std::move(threads)) {
  const Cpus& cpus = job_cpus();
  const std::size_t count = owners_.size() + 1;
  if (cpus.shared_with_ranks || cpus.numbers.size() < count) {
    for (const int thread : owners_) os::confine(thread, cpus.numbers);
    return;
  }
  // Dealt out in turn, so that on a large machine each group has a core near any memory.
  groups_.resize(count);
  for (std::size_t i = 0; i < cpus.numbers.size(); ++i)
    groups_[i % count].push_back(cpus.numbers[i]);
  for (std::size_t i = 0; i < owners_.size(); ++i) os::confine(owners_[i], groups_[i]);
  callers_group_ = owners_.size();
  owners_.push_back(0);
}

void ThreadPinning::make_room_for_caller() {
  const int here = os::current_cpu();
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    if (group == callers_group_ || std::ranges::count(groups_[group], here) == 0) continue;
    os::confine(owners_[group], groups_[callers_group_]);
    std::swap(owners_[group], owners_[std::exchange(callers_group_, group)]);
    return;
  }
}

}  // namespace lapwing::device
