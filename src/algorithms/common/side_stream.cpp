#include "algorithms/common/side_stream.hpp"

#include <exception>

#include "device/device.hpp"

namespace lapwing::algorithms {

// Only a call that is being given up leaves work unjoined, and that already has its cause.
SideStream::~SideStream() {
  try {
    join();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
  }
}

void SideStream::fork(FunctionRef<void(Stream&)> submit, bool is_worthwhile) {
  if (!is_worthwhile) return submit(main_);
  const device::Device::Loan loan(main_);
  side_ = &loan.stream();
  side_->wait(main_);
  submit(*side_);
}

void SideStream::join() {
  if (side_ != nullptr) main_.wait(*side_);
  side_ = nullptr;
}

}  // namespace lapwing::algorithms
