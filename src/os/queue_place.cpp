#include "os/queue_place.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace lapwing::os {
namespace {

constexpr off_t first_byte = 0x4c'61'70'00'00'00;  // "Lap", far from any other program's locks.
constexpr int queue_length = 256;

bool set_lock(int file, short type, off_t start, off_t length) {
  struct flock lock{
      .l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length, .l_pid = 0};
  return fcntl(file, F_OFD_SETLK, &lock) == 0;
}

}  // namespace

// A place is a lock on one byte of a file that every user may write.
QueuePlace::QueuePlace(int queue) : file_(open("/dev/null", O_WRONLY | O_CLOEXEC)) {
  const off_t first = first_byte + off_t{queue} * queue_length;
  while (others_ahead_ < queue_length && !set_lock(file_, F_WRLCK, first + others_ahead_, 1) &&
         errno == EAGAIN) {
    ++others_ahead_;
  }
}

// Closing would not be enough, if a forked child had the file too.
QueuePlace::~QueuePlace() {
  set_lock(file_, F_UNLCK, 0, 0);
  close(file_);
}

}  // namespace lapwing::os
