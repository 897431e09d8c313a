// Hopper's barrier, which counts bytes as they arrive in shared memory as well as threads.
#pragma once

#include <cstdint>

namespace lapwing::kernels {

__device__ inline unsigned shared_address(const void* pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}

// Lives in shared memory. A phase ends when all its arrivals and all its expected bytes are in.
class Barrier {
 public:
  __device__ void set_up(int arrivals) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(address()), "r"(arrivals)
                 : "memory");
  }

  __device__ void arrive() {
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(address()) : "memory");
  }
  __device__ void arrive_and_expect(int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(address()),
                 "r"(bytes)
                 : "memory");
  }

  // Waits for the end of the current phase or the one before, whichever has this number's parity.
  __device__ void await(unsigned phase) {
    for (unsigned has_ended = 0; has_ended == 0;) {
      asm volatile(
          "{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2;"
          " selp.u32 %0, 1, 0, p; }"
          : "=r"(has_ended)
          : "r"(address()), "r"(phase % 2)
          : "memory");
    }
  }

  __device__ unsigned address() const { return shared_address(&state_); }

 private:
  std::uint64_t state_;
};

}  // namespace lapwing::kernels
