#include "device/transfer/seating.hpp"

#include <algorithm>
#include <utility>

#include "core/cpus.hpp"
#include "os/threads.hpp"

namespace lapwing::device {

Seating::Seating(std::vector<int> threads) : occupants_(std::move(threads)) {
  const Cpus& cpus = job_cpus();
  const std::size_t count = occupants_.size() + 1;
  if (cpus.shared_with_ranks || cpus.numbers.size() < count) {
    for (const int thread : occupants_) os::confine(thread, cpus.numbers);
    return;
  }
  // Dealt out in turn, so that on a large machine each seat has a core near any memory.
  seats_.resize(count);
  for (std::size_t i = 0; i < cpus.numbers.size(); ++i)
    seats_[i % count].push_back(cpus.numbers[i]);
  for (std::size_t i = 0; i < occupants_.size(); ++i) os::confine(occupants_[i], seats_[i]);
  callers_seat_ = occupants_.size();
  occupants_.push_back(0);
}

void Seating::make_room_for_caller() {
  const int here = os::current_cpu();
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    if (seat == callers_seat_ || std::ranges::count(seats_[seat], here) == 0) continue;
    os::confine(occupants_[seat], seats_[callers_seat_]);
    std::swap(occupants_[seat], occupants_[std::exchange(callers_seat_, seat)]);
    return;
  }
}

}  // namespace lapwing::device
