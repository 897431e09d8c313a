// Copies of the inputs that a call overwrites, so that the CPU can rerun it even if the GPU fails
// while the results are on their way home. Idle staging threads make them while the GPU computes.
#pragma once

#include <deque>
#include <optional>
#include <span>

#include "device/stream.hpp"
#include "device/transfer/transfer_engine.hpp"

namespace lapwing {

class Undo {
 public:
  Undo(device::TransferEngine& engine, std::span<const device::TransferSpec> inputs);
  Undo(const Undo&) = delete;
  Undo& operator=(const Undo&) = delete;
  ~Undo();

  // Starts on the input at that address, if there is one.
  void begin_saving(const std::byte* first);
  // Finishes them all. Returns false if the host is too short of memory.
  bool save(Stream& stream);
  void restore() const;

 private:
  struct Copy final : device::HostWork {
    Copy(const device::TransferSpec& original, std::size_t offset);
    void work_on(const device::TransferSpec& piece) override;

    device::TransferSpec input;
    std::size_t place;
    std::byte* memory = nullptr;
    std::optional<device::Transfer> saving;
  };

  bool find_room();

  device::TransferEngine& engine_;
  std::deque<Copy> copies_;
  std::size_t bytes_ = 0;
  std::optional<bool> has_room_;
};

}  // namespace lapwing
