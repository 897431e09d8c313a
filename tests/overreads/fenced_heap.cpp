// A malloc whose blocks end where unreadable pages begin. A read past the end of an array then
// crashes every time, even in code that no sanitizer sees. Link it or preload it.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>

extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void __libc_free(void* block);
}

namespace {

// Smaller blocks are too many for the kernel's limit on mappings.
constexpr std::size_t smallest_fenced = 512;
// Wider than any column in the tests, so that a strided read cannot step over it.
constexpr std::size_t fence_bytes = 1 << 20;
// glibc keeps a size in the word before each of its own blocks, and no size is this.
constexpr std::size_t fenced_mark = ~std::size_t{0};

struct alignas(std::max_align_t) Header {
  std::size_t size;
  std::size_t mark;
};

std::size_t round_up(std::size_t x, std::size_t unit) { return (x + unit - 1) / unit * unit; }

std::size_t readable_bytes(std::size_t size) {
  return round_up(sizeof(Header) + size, getpagesize());
}

Header& header_of(void* block) { return static_cast<Header*>(block)[-1]; }

bool is_fenced(void* block) { return block != nullptr && header_of(block).mark == fenced_mark; }

}  // namespace

extern "C" void* malloc(std::size_t size) noexcept {
  if (size < smallest_fenced) return __libc_malloc(size);
  size = round_up(size, alignof(Header));
  const std::size_t readable = readable_bytes(size);
  void* const pages =
      mmap(nullptr, readable + fence_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED || mprotect(pages, readable, PROT_READ | PROT_WRITE) != 0) return nullptr;
  void* const block = static_cast<std::byte*>(pages) + readable - size;
  header_of(block) = {size, fenced_mark};
  return block;
}

extern "C" void free(void* ptr) noexcept {
  if (!is_fenced(ptr)) return __libc_free(ptr);
  const std::size_t size = header_of(ptr).size;
  const std::size_t readable = readable_bytes(size);
  munmap(static_cast<std::byte*>(ptr) + size - readable, readable + fence_bytes);
}

extern "C" void* realloc(void* ptr, std::size_t size) noexcept {
  if (!is_fenced(ptr)) return __libc_realloc(ptr, size);
  void* const moved = malloc(size);
  if (moved == nullptr) return nullptr;
  std::memcpy(moved, ptr, std::min(size, header_of(ptr).size));
  free(ptr);
  return moved;
}
