#include "os/pages.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <new>
#include <system_error>

namespace lapwing::os {
namespace {

void* reserve(std::size_t bytes) {
  void* const memory =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  madvise(memory, bytes, MADV_HUGEPAGE);
  madvise(memory, bytes, MADV_DONTFORK);
  return memory;
}

}  // namespace

void fault_in(void* first, std::size_t bytes) {
  constexpr int populate_for_writing = 23;  // The headers of older systems lack its name.
  const std::uintptr_t into_page = reinterpret_cast<std::uintptr_t>(first) % getpagesize();
  madvise(static_cast<std::byte*>(first) - into_page, into_page + bytes, populate_for_writing);
}

void* map_unshared(std::size_t bytes) {
  void* const memory = reserve(bytes);
  fault_in(memory, bytes);
  return memory;
}

Pages::Pages(std::size_t bytes) : first_(static_cast<std::byte*>(reserve(bytes)), Unmap{bytes}) {}

void unmap(void* memory, std::size_t bytes) { munmap(memory, bytes); }

void* map_file(const char* path, std::size_t bytes) {
  const int file = open(path, O_RDWR | O_CLOEXEC);
  if (file < 0) return nullptr;
  struct stat status{};
  void* memory = MAP_FAILED;
  if (fstat(file, &status) == 0 && static_cast<std::size_t>(status.st_size) == bytes) {
    memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  }
  close(file);
  return memory == MAP_FAILED ? nullptr : memory;
}

void fill_at_random(void* first, std::size_t bytes) {
  if (getentropy(first, bytes) != 0) {
    throw std::system_error(errno, std::generic_category(), "getentropy");
  }
}

}  // namespace lapwing::os
