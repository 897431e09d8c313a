// A ring of stages in shared memory, which the TMA fills and some warps read in order.
#pragma once

#include "tma.cuh"
#include "warp.cuh"

namespace lapwing::kernels {

template <class Stage, int capacity_bytes>
class Ring {
  static constexpr unsigned length = capacity_bytes / sizeof(Stage);

 public:
  struct Position {
    unsigned slot = 0;
    unsigned lap = 0;

    __device__ Position next() const {
      return slot + 1 == length ? Position{0, lap + 1} : Position{slot + 1, lap};
    }
  };

  // For the whole block.
  __device__ void set_up(int reading_warps) {
    if (threadIdx.x < length) {
      filled_[threadIdx.x].set_up(1);
      reached_[threadIdx.x].set_up(reading_warps);
      fence_with_copy_engine();
    }
    __syncthreads();
  }

  // For one warp. Calls start_copies(stage, barrier) in one lane, when the stage's last contents
  // are spent.
  template <class Start>
  __device__ void fill(Position position, Start start_copies) {
    // The first lap waits for the phase before the first, which counts as ended.
    reached_[position.next().slot].await(position.next().lap - 1);
    if (!is_elected_lane()) return;
    fence_with_copy_engine();
    filled_[position.slot].arrive_and_expect(sizeof(Stage));
    start_copies(stages_[position.slot], filled_[position.slot]);
  }

  __device__ void await(Position position) { filled_[position.slot].await(position.lap); }
  __device__ const Stage& operator[](Position position) const { return stages_[position.slot]; }

  // Frees the stage before this one, all of whose reads the warp must have used. An arrival can
  // overtake a read that is still in flight, and a fence against that costs 2% of a product's time.
  __device__ void reach(Position position) {
    __syncwarp();
    if (lane_index() == 0) reached_[position.slot].arrive();
  }

 private:
  Stage stages_[length];
  Barrier filled_[length];
  Barrier reached_[length];
};

}  // namespace lapwing::kernels
