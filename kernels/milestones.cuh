// Progress counters that need no clearing, by which the warps of a cooperative kernel tell each
// other how far they have come. They lie in the message buffer. Each starts below zero, since every
// earlier message has a lower tag.
#pragma once

#include "launch.hpp"
#include "progress.hpp"
#include "warp.cuh"

namespace lapwing::kernels {

class Milestones {
 public:
  // The room must have a tag for each value that a counter will take.
  __device__ Milestones(cuda::MessageBuffer room, int first_counter)
      : words_(static_cast<unsigned long long*>(room.memory) + first_counter),
        first_tag_(room.first_tag) {}

  // For a whole warp, whose earlier writes become visible to those who await the value.
  __device__ void pass(int counter, int value) const {
    __syncwarp();
    if (lane_index() == 0) progress::publish(words_[counter], word(value));
  }
  // For a whole warp too, whose lanes may name different counters.
  __device__ void await(int counter, int value) const {
    while (__any_sync(all_lanes, progress::peek(words_[counter]) < word(value))) {
    }
  }

 private:
  __device__ unsigned long long word(int value) const {
    return static_cast<unsigned long long>(first_tag_ + value) << 32;
  }

  unsigned long long* words_;
  unsigned first_tag_;
};

}  // namespace lapwing::kernels
