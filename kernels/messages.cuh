// Messages between the blocks of a cooperative kernel, through the message buffer.
//
// Every 32 bits of a message travel with a tag in one 64-bit word, which is written and read whole.
// So there is no flag to wait for and no fence, and a message costs one trip through the L2 cache
// (the "LL" protocol of NVIDIA's NCCL).
#pragma once

#include "launch.hpp"

namespace lapwing::kernels {

// Room for eight bytes of a message.
class alignas(16) Packet {
 public:
  __device__ void post(uint2 content, unsigned tag) {
    const auto high = static_cast<unsigned long long>(tag) << 32;
    asm volatile("st.relaxed.gpu.global.v2.u64 [%0], {%1, %2};" ::"l"(this), "l"(high | content.x),
                 "l"(high | content.y));
  }

  // Returns whether the content is that of a message with this tag.
  __device__ bool read(uint2& content, unsigned tag) const {
    unsigned long long first;
    unsigned long long second;
    asm volatile("ld.relaxed.gpu.global.v2.u64 {%0, %1}, [%2];"
                 : "=l"(first), "=l"(second)
                 : "l"(this));
    content = {static_cast<unsigned>(first), static_cast<unsigned>(second)};
    return (first >> 32 == tag) & (second >> 32 == tag);
  }

 private:
  [[maybe_unused]] unsigned long long words_[2];
};

}  // namespace lapwing::kernels
