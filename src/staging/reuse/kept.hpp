// The arrays that the program has asked to keep on the GPU.
//
// A GPU that needs part of one gets an image of all its bytes, so that any block lies at the same
// offset in both. The host always has the current values, and the image knows where it lags behind.
// Any thread may call these functions.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/range.hpp"
#include "device/memory/memory_pool.hpp"
#include "device/transfer/transfer_spec.hpp"
#include "staging/reuse/any_kept.hpp"

namespace lapwing::kept {

// Addresses, from the first byte to the end of the last.
using Span = Range;
Span span_of(const void* first, Index bytes);
Span span_of(const device::TransferSpec& operand);

struct BadRange : std::runtime_error {
  BadRange(int position, const std::string& cause) : runtime_error(cause), argument(position) {}
  int argument;
};

// These throw BadRange.
void keep(const void* first, std::size_t bytes);
void changed(const void* first);
void release(const void* first);

// The kept array that holds all of the operand, in a position where a GPU can address its entries.
std::optional<Span> array_of(const device::TransferSpec& operand);

// Whether a kept array holds that address.
bool holds(const void* address);

constexpr int no_gpu = -1;
// The host's bytes have changed, or are about to. The image on one GPU may have had the same write.
void note_write(Span written, int gpu_in_step = no_gpu);
// For a write of unknown extent, which may be anywhere in the kept array that holds that address.
void note_write_at(const void* address);
void note_write_to_all();

// One GPU's image of an array, for the holder of that GPU's lease.
class Image {
 public:
  Image(Span array, int gpu) : array_(array), gpu_(gpu) {}

  // Expired if there is none, or it has been evicted.
  std::weak_ptr<device::MemoryPool::Resident> memory() const;
  // All of it then lags behind.
  void set_memory(const std::weak_ptr<device::MemoryPool::Resident>& memory) const;
  // The parts of the span that lag behind, which the caller undertakes to bring up to date.
  std::vector<Span> take_stale(Span wanted) const;

  // The largest entries of a few operands are remembered until they are written.
  std::optional<double> largest(const device::TransferSpec& operand) const;
  void set_largest(const device::TransferSpec& operand, double value) const;

 private:
  Span array_;
  int gpu_;
};

}  // namespace lapwing::kept
