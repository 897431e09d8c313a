// Memory from the kernel.
#pragma once

#include <cstddef>
#include <memory>

namespace lapwing::os {

// Has the kernel map the pages for writing, without changing them. Before Linux 5.14 it does
// nothing.
void fault_in(void* first, std::size_t bytes);

// Zeroed and mapped, in huge pages where possible, and not inherited by a forked child. Throws
// std::bad_alloc.
void* map_unshared(std::size_t bytes);
void unmap(void* memory, std::size_t bytes);

// The same, owned, and mapped only as it is written.
class Pages {
 public:
  Pages() = default;
  explicit Pages(std::size_t bytes);

  std::byte* first() const { return first_.get(); }
  std::size_t bytes() const { return first_ ? first_.get_deleter().bytes : 0; }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(std::byte* first) const { unmap(first, bytes); }
  };

  std::unique_ptr<std::byte, Unmap> first_{nullptr, Unmap{0}};
};

// A file of exactly that size, shared with every process that maps it. Null if there is none.
void* map_file(const char* path, std::size_t bytes);

// Up to 256 bytes. Throws std::system_error.
void fill_at_random(void* first, std::size_t bytes);

}  // namespace lapwing::os
