// XXH3's 128-bit hash (https://xxhash.com), keyed with a secret that each process draws at random.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace lapwing::device {

using Digest = std::array<std::uint64_t, 2>;

// The digest depends on the sequence of bytes, and not on how it was divided among calls of add().
class Hash {
 public:
  Hash();
  void add(const void* data, std::size_t bytes);
  Digest digest() const;

 private:
  alignas(64) std::array<std::byte, 576> state_;  // xxHash's header is slow to compile.
};

}  // namespace lapwing::device
