// Lapwing's use of a GPU, hidden from a calling thread that uses CUDA itself.
#pragma once

#include <cuda.h>

namespace lapwing::cuda {

// Makes a GPU current on this thread, and then restores whatever was current: another device, a
// context of the program's own, or nothing. cudaSetDevice could not restore the last two.
class CurrentDevice {
 public:
  explicit CurrentDevice(int ordinal);
  CurrentDevice(const CurrentDevice&) = delete;
  CurrentDevice& operator=(const CurrentDevice&) = delete;
  ~CurrentDevice();

 private:
  CUcontext previous_ = nullptr;
};

}  // namespace lapwing::cuda
