// Keeps fork and exit away from a thread that is loading or starting CUDA, and remembers in a child
// process that its parent had done so.
#pragma once

#include <functional>

#include "os/queue_place.hpp"
#include "os/threads.hpp"

namespace lapwing::device {

// Marks the loading of the module or the opening of a GPU. While one lives, other threads' fork and
// exit wait: a child would inherit half-loaded libraries, and exit would destroy them while in use.
class StartUp {
 public:
  StartUp();
  StartUp(const StartUp&) = delete;
  StartUp& operator=(const StartUp&) = delete;
  ~StartUp();

  // Runs `start` as a start-up on a thread of its own, unless another is under way.
  static void in_background(std::function<void()> start);
  // The driver opens a GPU for one process at a time. A process holds a place in this queue from
  // when it decides to start until it has, so that a crowd of them need not all wait.
  static os::QueuePlace join_queue();
  static bool under_way();
  // Since the latest one began.
  static double seconds_so_far();
  static bool is_awaited_by_exit();
  // Whether this process was forked from one that had begun a start-up.
  static bool inherited();

 private:
  os::Uncancellable uncancellable_;
};

}  // namespace lapwing::device
