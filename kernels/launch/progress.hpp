// How a kernel's thread blocks wait for each other's writes: by counters in device memory that
// only grow. With a barrier on each side, a block's writes before publish() are seen after await().
//
// A block may wait only for one that is sure to be running. So either the launch is cooperative, or
// the blocks take their work in order by ticket, and wait only for earlier tickets.
#pragma once

#include <cuda/atomic>

namespace lapwing::kernels::progress {

template <class Word>
using Counter = ::cuda::atomic_ref<Word, ::cuda::thread_scope_device>;

__device__ inline int take_ticket(int& tickets) { return atomicAdd(&tickets, 1); }

template <class Word>
__device__ void publish(Word& counter, Word value) {
  Counter<Word>(counter).store(value, ::cuda::memory_order_release);
}

template <class Word>
__device__ Word peek(Word& counter) {
  return Counter<Word>(counter).load(::cuda::memory_order_acquire);
}

// Returns the value that was seen.
template <class Word>
__device__ Word await(Word& counter, Word least) {
  Word seen;
  do {
    seen = peek(counter);
  } while (seen < least);
  return seen;
}

}  // namespace lapwing::kernels::progress
