// Apart from kept.hpp, so that the drop-in's thunks need include no more.
#pragma once

#include <atomic>

namespace lapwing::kept {

extern std::atomic<bool> any_arrays;

// Whether calls must be watched for writes to kept arrays. Takes no lock.
inline bool any() { return any_arrays.load(std::memory_order_relaxed); }

}  // namespace lapwing::kept
