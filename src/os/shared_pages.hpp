// Memory that one process makes, and that others on the same machine join by its key.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace lapwing::os {

class SharedPages {
 public:
  // Each is empty if it fails, as joining does on another machine.
  static SharedPages make(std::uint64_t key, std::size_t bytes);
  static SharedPages join(std::uint64_t key, std::size_t bytes);
  // Lets no one else join. The memory then goes when its last user does.
  static void close(std::uint64_t key);

  std::byte* first() const { return first_.get(); }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(std::byte* first) const;
  };

  std::unique_ptr<std::byte, Unmap> first_{nullptr, Unmap{0}};
};

}  // namespace lapwing::os
