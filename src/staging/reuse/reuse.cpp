#include "staging/reuse/reuse.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "device/device.hpp"

namespace lapwing {

using device::MemoryPool;
using device::TransferSpec;

int Reuse::gpu() const { return device_.properties().ordinal; }

// Null if there is no image, and none can be had.
std::byte* Reuse::lock_image(const kept::Image& image, kept::Span array, bool may_allocate) {
  auto memory = device_.pool().use(image.memory());
  if (!memory && !may_allocate) return nullptr;
  if (!memory) {
    try {
      memory = device::Buffer(device_.stream(), array.count()).make_resident(true);
    } catch (const DeviceError& error) {
      if (error.kind() != DeviceError::Kind::out_of_memory) throw;
      return nullptr;
    }
    image.set_memory(memory);
  }
  holds_images_ = true;
  return static_cast<std::byte*>(locked_.emplace_back(std::move(memory))->block.memory);
}

void Reuse::refresh(const kept::Image& image, const TransferSpec& operand) {
  const kept::Span wanted = kept::span_of(operand);
  try {
    for (const kept::Span stale : image.take_stale(wanted)) {
      const Index offset = stale.first - wanted.first;
      device_.stream().upload<std::byte>({operand.host + offset, stale.count()},
                                         {operand.device + offset, stale.count()});
    }
  } catch (...) {
    kept::note_write(wanted);
    throw;
  }
}

bool Reuse::find_kept(Placement& placement, Use use) {
  TransferSpec& whole = placement.whole;
  const std::optional<kept::Span> array = kept::array_of(whole);
  if (!array) return false;
  const kept::Image image(*array, gpu());
  std::byte* const memory = lock_image(image, *array, true);
  if (memory == nullptr || use == Use::overwrite) return false;
  whole.device = memory + (kept::span_of(whole).first - array->first);
  whole.device_ld = whole.host_ld;
  refresh(image, whole);
  placement.source = Placement::Source::kept_array;
  placement.largest = image.largest(whole);
  return true;
}

void Reuse::note_largest(const Placement& placement) const {
  kept::Image(*kept::array_of(placement.whole), gpu())
      .set_largest(placement.whole, *placement.largest);
}

std::optional<TransferSpec> Reuse::image_to_update(const TransferSpec& result) {
  const std::optional<kept::Span> array = kept::array_of(result);
  if (!array) return std::nullopt;
  const kept::Image image(*array, gpu());
  std::byte* const memory = lock_image(image, *array, false);
  if (memory == nullptr) return std::nullopt;
  const kept::Span span = updated_.emplace_back(kept::span_of(result));
  if (result.entries() * result.entry_bytes == span.count()) image.take_stale(span);
  TransferSpec in_image = result;
  in_image.device = memory + (span.first - array->first);
  in_image.device_ld = result.host_ld;
  return in_image;
}

bool Reuse::has_updated(kept::Span span) const {
  return std::ranges::any_of(updated_, [span](kept::Span known) {
    return known.first == span.first && known.end == span.end;
  });
}

bool Reuse::fits_the_cache(const Placement& placement) const {
  return static_cast<std::size_t>(placement.whole.bytes()) <=
         MemoryPool::room_for_unasked(device_.spare_bytes());
}

bool Reuse::find_cached(Placement& placement) {
  TransferSpec& whole = placement.whole;
  const auto fingerprint = recent::fingerprint_of(whole);
  if (!fingerprint) return false;
  const auto [copy, is_worth_a_copy] = recent::note_on_gpu(*fingerprint, gpu());
  auto memory = device_.pool().use(copy.memory);
  if (!memory) {
    if (is_worth_a_copy && !fits_the_cache(placement)) {
      recent::distrust(*fingerprint);
    } else if (is_worth_a_copy) {
      placement.checksums = std::make_shared<device::Checksums>();
      whole.checksums = placement.checksums.get();
      to_cache_.emplace_back(*fingerprint, &placement);
    }
    return false;
  }
  whole.device = static_cast<std::byte*>(locked_.emplace_back(std::move(memory))->block.memory);
  whole.device_ld = copy.ld;
  placement.source = Placement::Source::cached_copy;
  placement.largest = copy.checksums->largest();

  TransferSpec check = whole;
  check.task = TransferSpec::Task::check;
  check.checksums = copy.checksums.get();
  checks_.push_back({*fingerprint, copy, device_.transfers().start(check)});
  return true;
}

void Reuse::confirm() {
  bool is_stale = false;
  for (Check& check : checks_) {
    try {
      check.transfer.wait(device_.stream());
    } catch (const device::StaleCopy&) {
      recent::distrust(check.fingerprint);
      MemoryPool::retire(check.copy.memory);
      is_stale = true;
    }
  }
  if (is_stale) throw device::StaleCopy{};
  checks_.clear();
}

void Reuse::expect_result(Placement& placement) {
  if (!recent::may_be_reused(placement.whole) || kept::array_of(placement.whole)) return;
  if (fits_the_cache(placement) && recent::result_is_worth_a_copy()) {
    placement.checksums = std::make_shared<device::Checksums>();
  }
}

void Reuse::finish_result(Placement& placement) {
  const auto fingerprint = recent::fingerprint_of(placement.whole);
  if (!fingerprint) return;
  recent::note_result(*fingerprint);
  if (placement.checksums) to_cache_.emplace_back(*fingerprint, &placement);
}

void Reuse::commit() {
  confirm();
  for (const auto& [fingerprint, placement] : std::exchange(to_cache_, {})) {
    const device::Checksums& checksums = *placement->checksums;
    if (!checksums.covers(placement->whole) || !std::isfinite(checksums.largest())) continue;
    const recent::Copy copy{gpu(), std::move(placement->buffer).make_resident(false),
                            placement->whole.device_ld, placement->checksums};
    const recent::Copy replaced = recent::remember(fingerprint, copy);
    if (replaced.gpu == gpu()) MemoryPool::retire(replaced.memory);
  }
}

}  // namespace lapwing
