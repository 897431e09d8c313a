#include "device/stream.hpp"

#include "device/device.hpp"
#include "device/emulation/plan.hpp"
#include "device/transfer/transfer_engine.hpp"

namespace lapwing::device {

Buffer::Buffer(Stream& stream, std::size_t bytes) {
  if (bytes == 0) return;
  block_ = stream.device_.pool().take(bytes, *stream.queue_);
  stream_ = &stream;
  stream.queue_->adopt(block_.memory, bytes);
}

Buffer::~Buffer() {
  if (stream_ != nullptr) stream_->device_.pool().give_back(block_, *stream_->queue_);
}

std::shared_ptr<MemoryPool::Resident> Buffer::make_resident(bool is_kept) && {
  auto resident = stream_->device_.pool().make_resident(block_, is_kept);
  stream_ = nullptr;
  return resident;
}

Stream::Stream(Device& device, Priority priority)
    : device_(device),
      queue_(device.backend().make_queue(priority)),
      is_urgent_(priority == Priority::urgent) {}

Event& Stream::record() {
  if (events_in_use_ == events_.size()) events_.push_back(device_.backend().make_event());
  Event& event = *events_[events_in_use_++];
  queue_->record(event);
  return event;
}

ProfiledSpan Stream::stage(const char* name) const { return {device_.platform(), name}; }

Stream& Stream::urgent() {
  // From now on the two streams share the budget.
  const auto share = static_cast<std::size_t>(emulation_budget(properties(), Claim::main));
  if (emulation_workspace_.bytes() > share) emulation_workspace_ = {};
  return device_.urgent_stream();
}

const Properties& Stream::properties() const { return device_.properties(); }

void* Stream::on_device(std::size_t bytes) {
  if (bytes > device_workspace_.bytes()) {
    device_workspace_ = {};
    device_workspace_ = {*this, bytes};
  }
  return device_workspace_.memory();
}

void* Stream::on_host(std::size_t bytes) {
  if (bytes > host_workspace_.bytes()) {
    synchronize();
    host_workspace_ = {};
    host_workspace_ = {device_.backend(), bytes};
  }
  return host_workspace_.memory();
}

void Stream::carry(const TransferSpec& spec, FunctionRef<void()> meanwhile) {
  device_.transfers().carry(spec, *this, meanwhile);
}

void Stream::end_call() noexcept {
  // Pinning is slow, so the host workspace is kept unless it is large.
  constexpr std::size_t largest_kept_bytes = 512 << 20;
  if (host_workspace_.bytes() > largest_kept_bytes) host_workspace_ = {};
  device_workspace_ = {};
  emulation_workspace_ = {};
  events_in_use_ = 0;
}

}  // namespace lapwing::device
