#include "staging/reuse/kept.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <tuple>

#include "core/fork_safe.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "device/device.hpp"
#include "device/process/registry.hpp"
#include "staging/reuse/span_set.hpp"

namespace lapwing::kept {

constinit std::atomic<bool> any_arrays{false};

namespace {

using Resident = device::MemoryPool::Resident;

struct Screened {
  device::TransferSpec operand;
  double largest;
};

auto identity_of(const device::TransferSpec& x) {
  return std::tuple(x.host, x.host_ld, x.rows, x.cols, x.entry_bytes, x.numbers, x.region.below,
                    x.region.above, x.region.real_diagonal);
}

struct ImageState {
  std::weak_ptr<Resident> memory;
  SpanSet stale;
  std::vector<Screened> screened;
};

struct Array {
  Span span;
  std::map<int, ImageState> images{};  // By GPU.

  void note_write(Span written, int gpu_in_step) {
    written = overlap(written, span);
    if (written.empty()) return;
    for (auto& [gpu, image] : images) {
      if (gpu != gpu_in_step) image.stale.add(written);
      std::erase_if(image.screened, [&](const Screened& known) {
        return !overlap(span_of(known.operand), written).empty();
      });
    }
  }
};

struct Arrays {
  std::map<Index, Array> by_end;

  Array* holding(Index address) {
    const auto next = by_end.upper_bound(address);
    return next != by_end.end() && next->second.span.first <= address ? &next->second : nullptr;
  }

  Array& starting_at(const void* first) {
    if (first == nullptr) throw BadRange(1, "argument 1 (first) is null");
    const Index address = span_of(first, 0).first;
    Array* const array = holding(address);
    if (array == nullptr) throw BadRange(1, "argument 1 (first) is in no kept array");
    if (array->span.first == address) return *array;
    throw BadRange(1, concat("argument 1 (first) is ", address - array->span.first,
                             " bytes into a kept array, but must be its start"));
  }

  // Releasing an array during a call that uses it is the program's mistake.
  ImageState& image(Span array, int gpu) { return by_end.at(array.end).images[gpu]; }
};

void note_count(const Arrays& arrays) {
  any_arrays = !arrays.by_end.empty();
  settings::note_change();
}

}  // namespace

Span span_of(const void* first, Index bytes) {
  const auto address = static_cast<Index>(reinterpret_cast<std::intptr_t>(first));
  return {address, address + bytes};
}

Span span_of(const device::TransferSpec& operand) {
  return span_of(operand.host, operand.host_span());
}

void keep(const void* first, std::size_t bytes) {
  if (first == nullptr) throw BadRange(1, "argument 1 (first) is null");
  if (bytes == 0 || bytes >= std::size_t{1} << 56) {
    throw BadRange(2, concat("argument 2 (bytes) is ", bytes, ", which no array has"));
  }
  const Span span = span_of(first, static_cast<Index>(bytes));
  const ForkSafe<Arrays> arrays;
  const auto next = arrays->by_end.upper_bound(span.first);
  if (next != arrays->by_end.end() && next->second.span.first < span.end) {
    throw BadRange(1, concat("argument 1 (first) begins a range that overlaps a kept array of ",
                             next->second.span.count(), " bytes; release that first"));
  }
  arrays->by_end.emplace(span.end, Array{span});
  note_count(*arrays);
}

void changed(const void* first) {
  const ForkSafe<Arrays> arrays;
  Array& array = arrays->starting_at(first);
  array.note_write(array.span, no_gpu);
}

void release(const void* first) {
  std::map<int, ImageState> images;
  {
    const ForkSafe<Arrays> arrays;
    const Index end = arrays->starting_at(first).span.end;
    images = std::move(arrays->by_end.extract(end).mapped().images);
    note_count(*arrays);
  }
  if (device::registry::hopeless()) return;
  for (const auto& [gpu, image] : images) {
    if (!image.memory.expired()) device::registry::open(gpu).evict(image.memory);
  }
}

std::optional<Span> array_of(const device::TransferSpec& operand) {
  if (!any() || operand.bytes() == 0) return std::nullopt;
  const Span span = span_of(operand);
  const ForkSafe<Arrays> arrays;
  const Array* const array = arrays->holding(span.first);
  if (array == nullptr || span.end > array->span.end) return std::nullopt;
  if ((span.first - array->span.first) % operand.entry_bytes != 0) return std::nullopt;
  return array->span;
}

bool holds(const void* address) {
  return any() && ForkSafe<Arrays>()->holding(span_of(address, 0).first) != nullptr;
}

void note_write(Span written, int gpu_in_step) {
  if (!any()) return;
  const ForkSafe<Arrays> arrays;
  for (auto next = arrays->by_end.upper_bound(written.first);
       next != arrays->by_end.end() && next->second.span.first < written.end; ++next) {
    next->second.note_write(written, gpu_in_step);
  }
}

void note_write_at(const void* address) {
  if (!any()) return;
  const ForkSafe<Arrays> arrays;
  if (Array* const array = arrays->holding(span_of(address, 0).first)) {
    array->note_write(array->span, no_gpu);
  }
}

void note_write_to_all() { note_write({0, std::numeric_limits<Index>::max()}); }

std::weak_ptr<Resident> Image::memory() const {
  return ForkSafe<Arrays>()->image(array_, gpu_).memory;
}

void Image::set_memory(const std::weak_ptr<Resident>& memory) const {
  const ForkSafe<Arrays> arrays;
  ImageState& image = arrays->image(array_, gpu_);
  image.memory = memory;
  image.stale.add(array_);
}

std::vector<Span> Image::take_stale(Span wanted) const {
  return ForkSafe<Arrays>()->image(array_, gpu_).stale.take(wanted);
}

std::optional<double> Image::largest(const device::TransferSpec& operand) const {
  const ForkSafe<Arrays> arrays;
  for (const Screened& known : arrays->image(array_, gpu_).screened) {
    if (identity_of(known.operand) == identity_of(operand)) return known.largest;
  }
  return std::nullopt;
}

void Image::set_largest(const device::TransferSpec& operand, double value) const {
  constexpr std::size_t most_remembered = 16;
  const ForkSafe<Arrays> arrays;
  std::vector<Screened>& screened = arrays->image(array_, gpu_).screened;
  if (screened.size() == most_remembered) screened.erase(screened.begin());
  screened.push_back({operand, value});
}

}  // namespace lapwing::kept
