// Submits an operation whose thread blocks each work on a copy of one matrix.
#pragma once

#include "device/stream.hpp"

namespace lapwing::algorithms {

bool fits_in_shared_memory(const device::Properties& gpu, std::size_t bytes);

// See device/operations/batch.hpp.
template <template <class> class Operation, class T>
void submit_with_room(Stream& stream, Operation<T> operation, Index count) {
  Scratch<T> spill;
  if (!fits_in_shared_memory(stream.properties(), operation.room() * sizeof(T))) {
    operation.spill = (spill = {stream, operation.room(), count}).view();
  }
  stream.submit(operation);
}

}  // namespace lapwing::algorithms
