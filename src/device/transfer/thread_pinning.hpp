// Keeps the staging threads on different processors, and off the calling thread's.
//
// Left alone they would inherit the caller's mask, which OpenMP may have narrowed to one core. And
// while the CPU library's idle threads spin, the kernel sees no free core, and wakes several of
// ours on the same one.
#pragma once

#include <cstddef>
#include <vector>

namespace lapwing::device {

class ThreadPinning {
 public:
  ThreadPinning() = default;
  // For threads with those numbers in the kernel.
  explicit ThreadPinning(std::vector<int> threads);

  // If the calling thread has moved to where a staging thread sits, they change places.
  void make_room_for_caller();

 private:
  // One more than the threads, or none if those must share their processors.
  std::vector<std::vector<int>> groups_;
  std::vector<int> owners_;
  std::size_t callers_group_ = 0;
};

}  // namespace lapwing::device
