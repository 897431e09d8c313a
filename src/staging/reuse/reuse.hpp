// One call's use of what is on its GPU already: cached copies, and the images of kept arrays.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "device/transfer/transfer_engine.hpp"
#include "staging/placement.hpp"
#include "staging/reuse/kept.hpp"
#include "staging/reuse/recent.hpp"

namespace lapwing {

class Reuse {
 public:
  explicit Reuse(device::Device& device) : device_(device) {}

  // Each points the placement's upload at memory that has the operand, or returns false. An image
  // is first brought up to date, unless the operand is to be overwritten.
  bool find_kept(Placement& placement, Use use);
  // For an operand that is only read. If there is no copy, this call may leave one.
  bool find_cached(Placement& placement);

  // Spares later calls the search of a kept operand.
  void note_largest(const Placement& placement) const;

  // Waits for the checks of the cached copies. Throws StaleCopy.
  void confirm();
  bool is_confirmed() const { return checks_.empty(); }

  // Where a result must be written besides the host, if it is part of an image.
  std::optional<device::TransferSpec> image_to_update(const device::TransferSpec& result);
  bool has_updated(kept::Span span) const;
  bool holds_images() const { return holds_images_; }

  // For a result that is about to go home in blocks, and when all of it has.
  void expect_result(Placement& placement);
  void finish_result(Placement& placement);

  // Leaves the call's inputs and results in the cache. The placements lose their memory.
  void commit();

 private:
  struct Check {
    recent::Fingerprint fingerprint;
    recent::Copy copy;
    device::Transfer transfer;
  };

  std::byte* lock_image(const kept::Image& image, kept::Span array, bool may_allocate);
  void refresh(const kept::Image& image, const device::TransferSpec& operand);
  bool fits_the_cache(const Placement& placement) const;
  int gpu() const;

  device::Device& device_;
  std::vector<std::shared_ptr<device::MemoryPool::Resident>> locked_;
  std::vector<Check> checks_;
  std::vector<std::pair<recent::Fingerprint, Placement*>> to_cache_;
  std::vector<kept::Span> updated_;
  bool holds_images_ = false;
};

}  // namespace lapwing
