#include "os/shared_pages.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <string>

#include "os/pages.hpp"

namespace lapwing::os {
namespace {

// Where shm_open would put it, which older systems have only in another library.
std::string shared_path(std::uint64_t key) { return "/dev/shm/lapwing-" + std::to_string(key); }

}  // namespace

SharedPages SharedPages::make(std::uint64_t key, std::size_t bytes) {
  const int file = open(shared_path(key).c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (file < 0) return {};
  // Taken in full now, since a file system that filled up later would fault the program.
  const bool has_room = posix_fallocate(file, 0, static_cast<off_t>(bytes)) == 0;
  ::close(file);
  SharedPages pages = has_room ? join(key, bytes) : SharedPages();
  if (pages.first() == nullptr) close(key);
  return pages;
}

SharedPages SharedPages::join(std::uint64_t key, std::size_t bytes) {
  SharedPages pages;
  pages.first_ = {static_cast<std::byte*>(map_file(shared_path(key).c_str(), bytes)), Unmap{bytes}};
  return pages;
}

void SharedPages::close(std::uint64_t key) { unlink(shared_path(key).c_str()); }

void SharedPages::Unmap::operator()(std::byte* first) const { unmap(first, bytes); }

}  // namespace lapwing::os
