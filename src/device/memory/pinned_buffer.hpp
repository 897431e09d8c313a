// Owns page-locked host memory, which the GPU can copy to and from directly.
#pragma once

#include <cstddef>
#include <memory>

#include "device/backend.hpp"

namespace lapwing::device {

class PinnedBuffer {
 public:
  PinnedBuffer() = default;
  PinnedBuffer(Backend& backend, std::size_t bytes)
      : memory_(static_cast<std::byte*>(backend.allocate_staging(bytes)),
                Release{&backend, bytes}) {}

  std::byte* memory() const { return memory_.get(); }
  std::size_t bytes() const { return memory_.get_deleter().bytes; }

 private:
  struct Release {
    Backend* backend;
    std::size_t bytes;
    void operator()(std::byte* memory) const { backend->release_staging(memory, bytes); }
  };

  std::unique_ptr<std::byte, Release> memory_{nullptr, Release{nullptr, 0}};
};

}  // namespace lapwing::device
