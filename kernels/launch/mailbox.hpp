// Room in device memory for one value that a thread sends to threads of other blocks.
#pragma once

#include "messages.cuh"
#include "warp.cuh"

namespace lapwing::kernels {

template <class Value>
class Mailbox {
 public:
  __device__ void post(const Value& value, unsigned tag) {
    const Words<Value> words(value);
#pragma unroll
    for (int k = 0; k < count; k += 2) {
      packets_[k / 2].post({words.word[k], words.word[min(k + 1, count - 1)]}, tag);
    }
  }

  // Returns whether the value is that of a message with this tag.
  __device__ bool read(Value& value, unsigned tag) const {
    Words<Value> words;
    bool has_arrived = true;
#pragma unroll
    for (int k = 0; k < count; k += 2) {
      uint2 pair;
      has_arrived &= packets_[k / 2].read(pair, tag);
      words.word[k] = pair.x;
      if (k + 1 < count) words.word[k + 1] = pair.y;
    }
    value = words.value();
    return has_arrived;
  }

 private:
  static constexpr int count = Words<Value>::count;

  Packet packets_[(count + 1) / 2];
};

}  // namespace lapwing::kernels
