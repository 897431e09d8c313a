#include "device/device.hpp"

#include <limits>
#include <utility>

#include "device/transfer_engine.hpp"

namespace lapwing::device {

Device::Lease::Lease(Device& device, const Limits& limits) : device_(device), lock_(device.mutex_) {
  const std::size_t limit =
      limits.memory_bytes == 0 ? std::numeric_limits<std::size_t>::max() : limits.memory_bytes;
  device.pool_.set_limit(limit);
  device.pool_.trim(limit);
  device.transfers_->set_threads(limits.staging_threads);
}

Device::Lease::~Lease() { device_.end_call(); }

Device::Device(Platform& platform, Properties properties)
    : platform_(platform),
      properties_(std::move(properties)),
      backend_(platform.open(properties_.ordinal)),
      pool_(*backend_),
      main_(*this, Priority::normal),
      urgent_(*this, Priority::urgent),
      transfers_(std::make_unique<TransferEngine>(*backend_)) {}

Device::~Device() = default;

void Device::free_buffers() {
  const std::scoped_lock lock(mutex_);
  pool_.trim(0);
  transfers_->release();
  main_.host_workspace_ = {};
  urgent_.host_workspace_ = {};
}

void Device::end_call() noexcept {
  try {
    main_.synchronize();
    urgent_.synchronize();
    transfers_->synchronize();
  } catch (...) {
    // Work that cannot be waited for may still touch any block, so none is handed out again.
    lost_ = true;
  }
  main_.end_call();
  urgent_.end_call();
  is_urgent_in_use_ = false;
  pool_.settle();
  // The program and its neighbours may want the GPU too, and allocating is cheap beside a large
  // call.
  pool_.trim(lost_ ? 0 : properties_.memory_bytes / 8);
}

}  // namespace lapwing::device
