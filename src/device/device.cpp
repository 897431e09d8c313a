#include "device/device.hpp"

#include <limits>
#include <utility>

#include "core/settings.hpp"
#include "device/gpu_rates.hpp"
#include "device/transfer/transfer_engine.hpp"

namespace lapwing::device {

Limits Limits::as_set() { return {settings::memory_limit(), settings::threads()}; }

Device::Lease::Lease(Device& device, const Limits& limits) : device_(device), lock_(device.mutex_) {
  device.begin_call();
  std::size_t limit =
      limits.memory_bytes == 0 ? std::numeric_limits<std::size_t>::max() : limits.memory_bytes;
  if (device.properties_.is_pretended) limit = min(limit, device.properties_.memory_bytes);
  device.pool_.set_limit(limit);
  device.pool_.shrink(device.spare_bytes());
  device.transfers_->set_threads(limits.staging_threads);
}

Device::Lease::~Lease() { device_.end_call(); }

Device::Device(Platform& platform, Properties properties)
    : platform_(platform),
      properties_(std::move(properties)),
      backend_(platform.open(properties_, double_products_for(properties_))),
      pool_(*backend_) {
  make_streams();
}

void Device::make_streams() {
  main_.emplace(*this, Priority::normal);
  urgent_.emplace(*this, Priority::urgent);
  transfers_ = std::make_unique<TransferEngine>(platform_, *backend_);
}

void Device::begin_call() {
  if (backend_->was_reset()) {
    transfers_.reset();
    main_.reset();
    urgent_.reset();
    pool_.clear();
    backend_->resume();
  }
  if (!transfers_) make_streams();
}

Device::~Device() = default;

void Device::free_buffers() {
  const os::Uncancellable uncancellable;
  const std::scoped_lock lock(mutex_);
  if (!lost_) begin_call();
  pool_.clear();
  transfers_->release();
  main_->host_workspace_ = {};
  urgent_->host_workspace_ = {};
}

void Device::evict(const std::weak_ptr<MemoryPool::Resident>& resident) {
  const Lease lease(*this, Limits::as_set());
  MemoryPool::retire(resident);
}

void Device::prepare_link() {
  if (link_rate_ > 0) return;
  const Lease lease(*this, Limits::as_set());
  transfers_->reserve();
  link_rate_ = transfers_->measure_link(*main_);
}

void Device::end_call() noexcept {
  try {
    main_->synchronize();
    urgent_->synchronize();
    transfers_->synchronize();
  } catch (...) {
    // Work that cannot be waited for may still touch any block, so none is handed out again.
    lost_ = true;
  }
  main_->end_call();
  urgent_->end_call();
  is_urgent_in_use_ = false;
  pool_.settle();
  lost_ ? pool_.clear() : pool_.shrink(spare_bytes());
}

}  // namespace lapwing::device
