// Loops over all the cores that this process may use.
#pragma once

#include <functional>

namespace lapwing::matrices {

int core_count();

// Calls body(first, last) on pieces that together cover [0, count). `cost` is the number of matrix
// entries behind each index: a loop over few entries stays on the calling thread.
void parallel_for(int count, double cost, const std::function<void(int, int)>& body);

}  // namespace lapwing::matrices
