// Warp-wide exchanges of any small trivially copyable type. All 32 lanes take part in each.
#pragma once

#include <cstring>

namespace lapwing::kernels {

inline constexpr int warp_size = 32;
inline constexpr unsigned all_lanes = 0xffffffff;

__device__ inline int lane_index() { return threadIdx.x % warp_size; }
__device__ inline int warp_index() { return threadIdx.x / warp_size; }

// A value as the 32-bit words in which it travels.
template <class Value>
struct Words {
  static_assert(sizeof(Value) % sizeof(unsigned) == 0);
  static constexpr int count = sizeof(Value) / sizeof(unsigned);

  unsigned word[count];

  Words() = default;
  __device__ explicit Words(const Value& value) { memcpy(word, &value, sizeof(Value)); }
  __device__ Value value() const {
    Value result;
    memcpy(&result, word, sizeof(Value));
    return result;
  }
};

template <class Value>
__device__ Value broadcast(const Value& value, int from_lane) {
  Words<Value> words(value);
#pragma unroll
  for (unsigned& word : words.word) word = __shfl_sync(all_lanes, word, from_lane);
  return words.value();
}

// From one lane, which tells the compiler that a branch on it keeps the warp together.
__device__ inline int uniform_warp_index() { return broadcast(warp_index(), 0); }

// The value of the lane whose index differs in the given bits.
template <class Value>
__device__ Value from_partner(const Value& value, int bits) {
  Words<Value> words(value);
#pragma unroll
  for (unsigned& word : words.word) word = __shfl_xor_sync(all_lanes, word, bits);
  return words.value();
}

// Every lane receives the result.
template <class Value, class Combine>
__device__ Value warp_reduce(Value value, Combine combine) {
#pragma unroll
  for (int bits = warp_size / 2; bits > 0; bits /= 2) {
    value = combine(value, from_partner(value, bits));
  }
  return value;
}

__device__ inline unsigned warp_max(unsigned value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(all_lanes, value);
#else
  return warp_reduce(value, [](unsigned x, unsigned y) { return x < y ? y : x; });
#endif
}

}  // namespace lapwing::kernels
