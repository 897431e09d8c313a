// The root's part of a call: our routine on whole matrices in device memory.
//
// The other ranks cannot be left waiting, so nothing here throws. After a failure, every later step
// does nothing, until the ranks next ask how the root is faring.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "api/surfaces/scalapack/problem.hpp"
#include "core/log.hpp"
#include "device/device.hpp"

namespace lapwing::cluster {

class GpuSide {
 public:
  // Opens the GPU whose turn it is, unless one is open, and takes the matrices' memory.
  GpuSide(const Problem& problem, int turn);

  // Of our routine's array with that index.
  void upload(int index, Region region, Range columns, std::byte* piece);
  void download(int index, Region region, Range columns, std::byte* piece);
  std::vector<int>& integers(int index) { return integers_[index]; }
  void compute();

  log::Reason failure() const { return failure_; }
  const std::string& cause() const { return cause_; }
  int ordinal() const { return gpu_->properties().ordinal; }
  double start_up_seconds() const { return start_up_seconds_; }

 private:
  void attempt(FunctionRef<void()> step);
  void carry(device::TransferSpec::Task task, int index, Region region, Range columns,
             std::byte* piece);

  api::Call call_;
  device::Device* gpu_ = nullptr;
  std::optional<device::Device::Lease> lease_;
  std::vector<device::Buffer> buffers_;
  std::array<std::vector<int>, api::max_arguments> integers_;
  log::Reason failure_ = log::Reason::none;
  std::string cause_;
  double start_up_seconds_ = 0;
};

}  // namespace lapwing::cluster
